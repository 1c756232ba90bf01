#include <gmock/gmock.h>

#include <fstream>

#include "server/host/host_commands.hpp"
#include "world/play/commands/command_set.hpp"

namespace riffle::test {

/// Returns how many words the file has.
static int check_abbreviations_of(const std::string& release) {
  const world::CommandSet commands{server::HostCommands::declarations()};
  std::ifstream kept{"tests/releases/" + release + "/abbreviations.txt"};
  int words = 0;
  for (std::string word; kept >> word; ++words) {
    const world::Command* command = commands.named(word);
    EXPECT_NE(command, nullptr) << word;
    for (const world::Role role : {world::Role::player, world::Role::builder, world::Role::admin}) {
      std::string shortest;
      kept >> shortest;
      for (std::size_t length = shortest.size(); length <= word.size(); ++length)
        EXPECT_EQ(commands.meant_by(word.substr(0, length), role), command) << word.substr(0, length);
    }
  }
  return words;
}

TEST(Abbreviations, OfTheFirstReleaseMeanWhatTheyDid) { EXPECT_EQ(check_abbreviations_of("0.1.0"), 127); }

TEST(Abbreviations, OfTheSecondReleaseMeanWhatTheyDid) { EXPECT_EQ(check_abbreviations_of("0.2.0"), 196); }

}  // namespace riffle::test

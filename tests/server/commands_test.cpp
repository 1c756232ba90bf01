#include <gmock/gmock.h>

#include <fstream>

#include "server/host/host_commands.hpp"
#include "world/play/commands/command_set.hpp"

namespace riffle::test {

TEST(Abbreviations, OfTheFirstReleaseMeanWhatTheyDid) {
  const world::CommandSet commands{server::HostCommands::declarations()};
  std::ifstream kept{"tests/releases/0.1.0/abbreviations.txt"};
  int words = 0;
  for (std::string word; kept >> word; ++words) {
    const world::Command* command = commands.named(word);
    ASSERT_NE(command, nullptr) << word;
    for (const world::Role role : {world::Role::player, world::Role::builder, world::Role::admin}) {
      std::string shortest;
      kept >> shortest;
      for (std::size_t length = shortest.size(); length <= word.size(); ++length)
        EXPECT_EQ(commands.meant_by(word.substr(0, length), role), command) << word.substr(0, length);
    }
  }
  EXPECT_EQ(words, 127);
}

}  // namespace riffle::test

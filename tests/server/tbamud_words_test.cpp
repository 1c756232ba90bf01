// Each of tbaMUD's command words, as tests/fixtures/trials/implementor.txt has it recorded. Some are the
// server's commands, which a world by itself lacks.

#include <gmock/gmock.h>

#include <fstream>

#include "server/host/host_commands.hpp"
#include "tests/support/circle_worlds.hpp"
#include "world/engine/state/world.hpp"
#include "world/play/commands/command_set.hpp"
#include "world/rulesets/circle/commands/staff_words.hpp"

namespace riffle::test {

class TbaMudWords : public testing::Test {
 protected:
  TbaMudWords() {
    game_.join("Ada").does("class warrior");
    game_.order("grant ada admin");
    std::ifstream file{"tests/fixtures/trials/implementor.txt"};
    for (std::string word; file >> word;) file >> shortest_by_word[word];
  }

  /// For an admin.
  world::Intent meaning_of(const std::string& line) {
    const world::World& world = game_.game().world();
    return commands_.interpret_typed(world, *world.online.begin()->second, line);
  }

  std::map<std::string, std::string> shortest_by_word;

 private:
  Scenario game_{market_zones(), {}};
  world::CommandSet commands_{server::HostCommands::declarations()};
};

TEST_F(TbaMudWords, AreAllKnownToAnAdmin) {
  ASSERT_EQ(shortest_by_word.size(), 274);
  std::vector<std::string> unknown;
  for (const auto& [word, shortest] : shortest_by_word) {
    if (meaning_of(word).command == nullptr) unknown.push_back(word);
  }
  // In tbaMUD too, these two only ask for the whole word.
  EXPECT_THAT(unknown, testing::ElementsAre("qui", "shutdow"));
  EXPECT_THAT(meaning_of("qui").objection, testing::HasSubstr("\"quit\" in full"));
  EXPECT_THAT(meaning_of("shutdow").objection, testing::HasSubstr("\"shutdown\" in full"));
}

TEST_F(TbaMudWords, OfTheStaffKeepTheirAbbreviationsThatPlayersHaveNoUseFor) {
  std::vector<std::string> taken;
  for (const std::string_view name : world::circle::staff_words()) {
    const std::string word{name};
    const world::Command* command = meaning_of(word + " 800").command;
    ASSERT_NE(command, nullptr) << word;
    for (std::size_t length = shortest_by_word.at(word).size(); length < word.size(); ++length) {
      const world::Intent meant = meaning_of(word.substr(0, length) + " 800");
      const bool asks_for_the_word = meant.objection.find(word + "\" in full") != std::string::npos;
      if (meant.command != command && !asks_for_the_word) taken.push_back(word.substr(0, length));
    }
  }
  EXPECT_THAT(taken, testing::UnorderedElementsAre("a", "att", "atta", "attac", "f", "fo", "im", "link", "q",
                                                   "skills"));
}

}  // namespace riffle::test

// Each command of tbaMUD's players, as tests/fixtures/trials/commands.txt has it recorded.

#include <fstream>

#include "tests/world/circle/market.hpp"
#include "world/play/commands/command_set.hpp"
#include "world/rulesets/circle/commands/vocabulary.hpp"
#include "world/rulesets/circle/ruleset.hpp"

namespace riffle::test {
namespace {

struct RecordedWord {
  std::string word;
  std::string shortest;
  std::string least_position;
};

std::vector<RecordedWord> recorded_words() {
  std::vector<RecordedWord> words;
  std::ifstream file{"tests/fixtures/trials/commands.txt"};
  for (RecordedWord one; file >> one.word >> one.shortest >> one.least_position;) words.push_back(one);
  EXPECT_EQ(words.size(), 168);
  return words;
}

TEST(RecordedCommands, AreAbbreviatedAsInTbaMud) {
  const world::CommandSet commands{{}};
  const world::CommandTable table{commands.all(), world::circle::ruleset().dialect};
  for (const auto& [word, shortest, position] : recorded_words()) {
    for (std::size_t length = shortest.size(); length <= word.size(); ++length) {
      const world::CommandTable::Entry* meant =
          table.abbreviated(word.substr(0, length), world::Role::player);
      ASSERT_NE(meant, nullptr) << word;
      EXPECT_EQ(meant->word, word);
    }
  }
}

TEST(RecordedCommands, NeedThePositionThatTheyDoInTbaMud) {
  for (const auto& [word, shortest, position] : recorded_words())
    EXPECT_EQ(world::enum_name(world::circle::word_abbreviated_by(shortest)->needs), position) << word;
}

TEST_F(Market, EachRecordedCommandIsKnown) {
  for (const RecordedWord& recorded : recorded_words()) {
    if (recorded.word == "quit") continue;
    EXPECT_THAT(ada.does(recorded.word), testing::Not(testing::HasSubstr("There is no command")))
        << recorded.word;
    ada.does_all({"wake", "stand"});
  }
  EXPECT_THAT(ada.does("xyzzy"), testing::HasSubstr("There is no command"));
}

}  // namespace
}  // namespace riffle::test

#include <gmock/gmock.h>

#include "tests/support/scenario.hpp"

namespace riffle::test {

using testing::HasSubstr;

TEST(TheDescentInSpanish, LoadsWithNoWarningAndHasItsOwnTitles) {
  const world::LoadedZones loaded =
      load(with_packs({{"yard.toml", "[words]\nlanguage = 'es'\n[rooms.gate]\n"}}, {"descent"}));
  for (const world::Diagnostic& one : loaded.diagnostics) ADD_FAILURE() << to_string(one);
  EXPECT_EQ(loaded.defs->zone("descent")->run->titles.front().name, "el Apostador");
}

TEST(WordsOfSkills, OnlyASkillHasOneAndItIsASingleWord) {
  for (const std::string table : {"[skills.jab]\nword = 'jab hard'\n", "[spells.jab]\nword = 'jab'\n"}) {
    const world::LoadedZones loaded = load({{"yard.toml", "[rooms.gate]\n" + table}});
    ASSERT_FALSE(loaded.ok());
    EXPECT_THAT(to_string(loaded.diagnostics.front()), HasSubstr("it is a single word"));
  }
}

}  // namespace riffle::test

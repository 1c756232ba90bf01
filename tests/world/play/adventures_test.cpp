#include "tests/support/bots.hpp"
#include "tests/support/oracle.hpp"
#include "tests/world/play/play.hpp"

namespace riffle::test {

TEST(Arena, EndsOnEverySeedAndFightsAcrossOneCell) {
  const auto defs = defs_of(zones_in("conf/zones"));
  for (std::uint64_t seed = 0; seed < 4; ++seed) {
    const Lines show = watch_arena(defs, {seed});
    EXPECT_THAT(show, Contains("{}.............(^)...................."));
    EXPECT_GT(times(show, "{}-(^)"), 0);
    EXPECT_EQ(times(show, "{}(^)") + times(show, "(^){}"), 0);
    EXPECT_EQ(times(show, "The show is over"), 1) << seed;
  }
}

TEST(Adventures, ACarefulBotThatReadsOnlyWordsWinsMoreThanACarelessOne) {
  const auto defs = defs_of(zones_in("conf/zones"));
  for (const std::string& adventure : kAdventures) {
    int lead = 0;
    for (std::uint64_t seed = 1; seed <= 2; ++seed)
      lead += (bot_wins(defs, adventure, {seed}, Care::careful) ? 1 : 0) -
              (bot_wins(defs, adventure, {seed}, Care::careless) ? 1 : 0);
    EXPECT_GT(lead, 0) << adventure;
  }
}

TEST(Adventures, TheGamebookHasAGoodEndingAndABadOne) {
  Scenario game{zones_in("conf/zones"), {.start = "lighthouse"}};
  auto ada = game.join("Ada");
  ada.does_all({"turn to 4", "7", "23"});
  EXPECT_THAT(ada.answer_to("31"), Contains("You have won!"));
  auto bram = game.join("Bram");
  bram.does("9");
  EXPECT_THAT(bram.answer_to("15"), Contains(StartsWith("You have lost")));
}

TEST(Adventures, EveryDealCanBeWon) {
  const auto defs = defs_of(zones_in("conf/zones"));
  for (const std::string& adventure : kAdventures) {
    for (std::uint64_t seed = 1; seed <= 3; ++seed)
      EXPECT_EQ(obstacle_to_goal(defs, adventure, {seed}), "") << adventure << ' ' << seed;
  }
}

TEST(Adventures, TheOracleSeesAWallALockAndATrapInTheWay) {
  const auto obstacle = [](const std::string& map) {
    const std::string rest = R"(goal.kind = "clear"
legend = { R.monster = "rat", k.item = "key", t.item = "trap", "=".door.key = "key" }
monsters.rat = {}
items = { key = {}, trap = { fixed = true, effects = [{ on = "entered", teleport = "x0y0" }] } })";
    return obstacle_to_goal(defs_of({{"a.toml", "map = '" + map + "'\n" + rest}}), "a", {});
  };
  EXPECT_EQ(obstacle("k<.=.R"), "");
  for (const char* map : {"<.|.R", "<.=kR", "<.t.R"})
    EXPECT_EQ(obstacle(map), "only 0 of 1 monsters can be reached") << map;
}

}  // namespace riffle::test

#include "tests/world/circle/parlor.hpp"

namespace riffle::test {
namespace {

using testing::Contains;
using testing::HasSubstr;

using PlayersAge = Parlor;

TEST_F(PlayersAge, BeginsAtSeventeenOnABirthday) {
  EXPECT_THAT(ada.does("score"),
              HasSubstr("Age: 17 (today is your birthday)   Played: 0 hours and 0 minutes"));
}

TEST_F(PlayersAge, IsChangedByGear) {
  ada.does_all({"do item 903", "wear wig"});
  EXPECT_EQ(ada.does("do age"), "45");
  ada.does("remove wig");
  EXPECT_EQ(ada.does("do age"), "17");
}

TEST_F(PlayersAge, DecidesWhatAnHourBringsBack) {
  ada.does_all({"do item 903", "wear wig", "do mana -100"});
  game.advance(world::seconds(75));
  EXPECT_THAT(ada.does("score"), HasSubstr("Mana: 16/")) << "a warrior of 45";
  ada.does_all({"remove wig", "do mana -16"});
  game.advance(world::seconds(75));
  EXPECT_THAT(ada.does("score"), HasSubstr("Mana: 8/")) << "a warrior of 17";
}

TEST_F(PlayersAge, TimePlayedLeavesOutTimeAwayAndOutlastsARestart) {
  game.advance(world::seconds(130));
  ada.does("quit");
  game.advance(world::seconds(300));
  game.restart();
  ada = game.join("Ada");
  game.advance(world::seconds(60));
  EXPECT_THAT(ada.does("score"), HasSubstr("Played: 0 hours and 3 minutes"));
}

TEST(PlayersBirthday, ComesAfterAYearOfTheGameEvenForOneWhoIsAway) {
  Zones zones = parlor_zones();
  zones["rules.toml"] = world::replaced(zones["rules.toml"], R"(day = "30m")", R"(day = "1m")");
  Scenario game{zones, {}};
  game.join("Ada").does("quit");
  game.advance(world::seconds(595 * 60 - 30));
  Scenario::Player ada = game.join("Ada");
  EXPECT_THAT(ada.does("score"), HasSubstr("Age: 17   "));
  game.advance(world::seconds(40));
  EXPECT_THAT(ada.reads(), Contains("It is your birthday. You are 18 today."));
  game.restart();
  EXPECT_THAT(game.join("Ada").does("score"), HasSubstr("Age: 18 (today is your birthday)"));
}

}  // namespace
}  // namespace riffle::test

#include "tests/world/play/play.hpp"

namespace riffle::test {

TEST(Resets, WarnThoseInsideAndNeverPileUp) {
  Scenario game;
  auto ada = game.join("Ada");
  ada.does("well");
  game.advance(seconds(56));
  EXPECT_THAT(ada.reads(),
              AllOf(Contains(HasSubstr("about to be dealt anew")), Not(Contains(HasSubstr("walls change")))));
  game.advance(seconds(5));
  EXPECT_THAT(ada.reads(), Contains(HasSubstr("the walls change around you")));
  EXPECT_THAT(ada.does("track magpie"), HasSubstr("No trail"));
  game.advance(seconds(6000));
  EXPECT_EQ(game.count("village:helm"), 4);
  EXPECT_EQ(game.count("knot:magpie"), 2);
  EXPECT_EQ(game.count("knot:teleporter"), 2);
}

TEST(Resets, AnEmptyTimerWaitsForTheLastPlayerToLeave) {
  Zones zones = fixture_zones();
  zones["knot.toml"] =
      "back = 'village'\nreset = { every = '1m', when = 'empty' }\nmaze = { shape = 'square', size = [1, 1] "
      "}";
  Scenario game{zones};
  auto ada = game.join("Ada");
  ada.does("well");
  const std::uint64_t before = game.game().counts().resets;
  game.advance(seconds(600));
  EXPECT_EQ(game.game().counts().resets, before);
  ada.does("back");
  EXPECT_EQ(game.game().counts().resets, before + 1);
}

TEST(Resets, MoveWhatANewWallWouldBuryAndTellClientsThatTheMapIsStale) {
  Scenario game{
      Zones{
          {"a.toml",
           "kind = 'grid'\nmaze = { shape = 'square', size = [8, 8] }\nspawn = [{ gold = 1, count = 60 }]"}},
      {.start = "a:*"}};
  auto ada = game.join("Ada", {.topics = {.room = true}});
  for (int deal = 0; deal < 20; ++deal) {
    game.order("reset a");
    ASSERT_THAT(game.game().broken_invariants(), IsEmpty());
  }
  EXPECT_EQ(
      std::ranges::count_if(ada.deliveries(),
                            [](const world::Delivery& one) { return one.message.is<world::MapStale>(); }),
      20);
}

TEST(Resets, ARestartIsNotOne) {
  Scenario game{fixture_zones(), {.start = "village:forge"}};
  game.join("Ada").does_all({"get sword", "get key", "s", "drop sword", "open gate"});
  game.advance(seconds(40));
  const std::string timers = game.order("zones");
  game.restart();
  auto ada = game.join("Ada");
  EXPECT_EQ(game.order("zones"), timers);
  EXPECT_THAT(ada.does("look"), AllOf(HasSubstr("sword"), Not(HasSubstr("closed"))));
  EXPECT_EQ(game.count("village:sword"), 1);
  game.order("reset village");
  EXPECT_THAT(ada.does("look"), HasSubstr("east (closed)"));
  EXPECT_EQ(game.count("village:sword"), 2);
}

TEST(Resets, WipeTheMapsOfThoseWhoWereAway) {
  Scenario game = zone_of("kind = 'grid'\nmaze = { shape = 'square', size = [6, 4] }");
  game.order("reset a --seed 3");
  auto ada = game.join("Ada");
  const std::string fresh = ada.does("look");
  ada.does_all({"explore", "travel <"});
  EXPECT_NE(ada.does("look"), fresh);
  ada.does("quit");
  game.order("reset a --seed 3");
  EXPECT_EQ(game.join("Ada").does("look"), fresh);
}

}  // namespace riffle::test

#include "tests/world/play/play.hpp"

namespace riffle::test {

TEST(Instances, AreOwnedByAGroupSurviveARestartAndReturnWhatIsLeft) {
  Scenario game{fixture_zones(), {.start = "village", .instances = 1}};
  auto ada = game.join("Ada");
  auto bram = game.join("Bram");
  ada.does_all({"n", "get sword", "s", "group bram"});
  EXPECT_THAT(ada.does("quest"), HasSubstr("Goal: Slay them. Progress: 0 of 2"));
  EXPECT_THAT(bram.does("quest"), HasSubstr("Too many adventures"));
  bram.does_all({"group ada", "quest"});
  EXPECT_THAT(bram.does("scan"), HasSubstr("Ada: here"));
  bram.does("<");
  ada.does("drop sword");
  game.restart();
  ada = game.join("Ada");
  EXPECT_THAT(ada.does("<"), AllOf(HasSubstr("You have lost"), HasSubstr("Ada's lost property")));
  EXPECT_EQ(game.game().counts().instances, 0);
  EXPECT_THAT(ada.does("get all from property"), HasSubstr("You take a sword"));
}

TEST(Goals, AFollowerWhoIsLedOutWinsARescueAndExperienceIsShared) {
  Scenario game =
      corridor("<..hR",
               "back = 'home'\ngoal = { kind = 'rescue', monster = 'hostage' }\nlegend = { h.monster = "
               "'hostage', R.monster = 'rat' }\n"
               "monsters = { hostage.behavior = 'follow', rat = { hostile = false, experience = 10 } }");
  auto ada = game.join("Ada");
  auto bram = game.join("Bram");
  ada.does("group bram");
  bram.does("group ada");
  EXPECT_THAT(ada.answer_to("lll"), Contains("The hostage now follows you."));
  ada.does_all({"kill rat", "hhh"});
  EXPECT_THAT(bram.does("score"), HasSubstr("Experience: 5/20"));
  EXPECT_THAT(ada.answer_to("<"), Contains("You have won!"));
  EXPECT_EQ(game.count("a:hostage"), 0);
}

TEST(Goals, OnlyGoldThatWasCollectedInsideCounts) {
  const Zones zones{{"home.toml", "spawn = [{ gold = 100 }]\nrooms.home.exits.in = 'a'"},
                    {"a.toml",
                     "private = true\nback = 'home'\ngoal = { kind = 'gold', gold = 10 }\n"
                     "spawn = [{ gold = 6 }]\nrooms.a = {}"}};
  Scenario game{zones, {.start = "home"}};
  auto ada = game.join("Ada");
  ada.does_all({"get gold", "in", "drop 50 gold", "get all", "drop 6 gold", "get all"});
  EXPECT_THAT(ada.does("goal"), HasSubstr("Progress: 6 of 10 gold"));
  EXPECT_THAT(ada.answer_to("recall"), Contains(StartsWith("You have lost")));
}

TEST(Instances, EachHasItsOwnDealAndACorpseIsBroughtOutOfOneThatEnds) {
  const Zones zones{{"home.toml", "spawn = [{ item = 'cup' }]\nitems.cup = {}\nrooms.home.exits.in = 'a'"},
                    {"a.toml",
                     "private = true\nback = 'home'\nmaze = { shape = 'square', size = [5, 5] }\n"
                     "rooms.x0y0.exits.jump = 'x4y4'\nrooms.x4y4.effects = [{ damage = 99 }]"}};
  Scenario game{zones, {.start = "home"}};
  auto ada = game.join("Ada");
  auto bram = game.join("Bram");
  game.order("grant ada builder");
  game.order("grant bram builder");
  ada.does_all({"get cup", "in"});
  EXPECT_THAT(bram.does("in"), Not(HasSubstr("Ada")));
  EXPECT_NE(ada.answer_to("stat").at(1), bram.answer_to("stat").at(1));
  ada.does("jump");
  EXPECT_EQ(game.game().counts().instances, 1);
  EXPECT_THAT(ada.does("get all from corpse"), HasSubstr("a cup"));
}

}  // namespace riffle::test

#include "tests/world/play/play.hpp"

namespace riffle::test {
namespace {

/// One lit corridor, in which every blow lands.
Scenario corridor(const std::string& map, const std::string& rest) {
  return Scenario{Zones{{"a.toml", "map = '" + map + "'\n" + rest}, {"home.toml", "[rooms.home]"}},
                  {.start = "a", .home = "home", .player_hittability = 100}};
}

}  // namespace

TEST(Ranged, ShotsNeedAmmunitionAndAClearLine) {
  const std::string bow =
      "legend = { b.item = 'bow', a.item = 'arrows', T.monster = 'target' }\nmonsters.target.hp = 99\n"
      "items = { bow = { damage = 1, range = 5, ammunition = 'arrows', treasure = true, light = 9 }, arrows "
      "= { stack = 2, treasure = true } }";
  Scenario open = corridor("<ba...T", bow);
  auto ada = open.join("Ada");
  ada.does_all({"ll", "wield bow"});
  EXPECT_THAT(ada.answer_to("shoot"), Contains("You hit the target."));
  EXPECT_THAT(ada.answer_to("shoot"), Contains("That was your last shot."));
  EXPECT_EQ(ada.does("shoot"), "You have no ammunition for the bow.");
  Scenario walled = corridor("<ba.|.T", bow);
  auto bram = walled.join("Bram");
  bram.does_all({"ll", "wield bow"});
  EXPECT_THAT(bram.does("shoot target"), StartsWith("You see no"));
}

TEST(Traps, AreHiddenUntilSprungOrFoundAndWalksAvoidThem) {
  const std::string trap =
      "legend.t.item = 'pit'\nitems.pit = { fixed = true, hidden = true, effects = [{ on = 'entered', damage "
      "= 3 }] }";
  Scenario game = corridor("<.t.>", trap);
  auto ada = game.join("Ada");
  EXPECT_THAT(ada.answer_to("look"), Contains("@...>"));
  EXPECT_THAT(ada.answer_to("search"), AllOf(Contains("@.^.>"), Contains("You find a pit: 2 east!")));
  EXPECT_THAT(ada.does("travel >"), StartsWith("You know no way"));
  EXPECT_THAT(ada.answer_to("lll"), AllOf(Contains("<.@.>"), Contains("You are hurt by a pit.")));
  EXPECT_THAT(ada.does("score"), HasSubstr("Health: 17/20"));
}

TEST(Lights, WidenSightUntilTheyBurnDown) {
  Scenario game = corridor(
      "<t########",
      "lit = false\nlegend.t.item = 'torch'\nitems.torch = { light = 3, burns = 3, treasure = true }");
  auto ada = game.join("Ada");
  EXPECT_THAT(ada.answer_to("l"), Contains("<@###"));
  EXPECT_THAT(ada.answer_to("ll"), AllOf(Contains("The torch goes out."), Contains("< #@###")));
}

TEST(Spells, CostManaAndAreCastByMonstersToo) {
  Scenario game = corridor("<...W",
                           "legend.W.monster = 'witch'\nmonsters.witch = { hp = 50, spells = ['zap'] "
                           "}\nspells.zap = { level = 1, cost = 6, range = 6, effects = [{ damage = 2 }] }");
  auto ada = game.join("Ada");
  Lines seen = ada.answer_to("cast zap");
  EXPECT_THAT(seen, Contains("You cast zap at the witch."));
  EXPECT_EQ(ada.does("cast zap at witch"), "That takes 6 mana, and you have 4.");
  for (int turn = 0; turn < 30; ++turn) std::ranges::move(ada.answer_to("wait"), std::back_inserter(seen));
  EXPECT_EQ(times(seen, "The witch casts zap at you."), 1);
}

TEST(Monsters, AHunterComesAndAFlitterWaitsUntilHungry) {
  Scenario hunt = corridor("<...O", "legend.O.monster = 'orc'\nmonsters.orc.behavior = 'hunt'");
  auto ada = hunt.join("Ada");
  ada.does_all({".", "."});
  EXPECT_THAT(ada.answer_to("."), Contains("@O..."));
  EXPECT_THAT(ada.answer_to("."), Contains("The orc hit you."));
  Scenario flit =
      corridor("<B.", "legend.B.monster = 'bat'\nmonsters.bat = { behavior = 'flit', hunger = 6 }");
  auto bram = flit.join("Bram");
  for (int turn = 0; turn < 6; ++turn) EXPECT_EQ(times(bram.answer_to("."), "hit you"), 0);
  EXPECT_THAT(bram.answer_to("."), Contains("The bat hit you."));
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

TEST(Goals, TheGamebookHasAGoodEndingAndABadOne) {
  Scenario game{zones_in("conf/zones"), {.start = "lighthouse"}};
  auto ada = game.join("Ada");
  ada.does_all({"turn to 4", "7", "23"});
  EXPECT_THAT(ada.answer_to("31"), Contains("You have won!"));
  auto bram = game.join("Bram");
  bram.does("9");
  EXPECT_THAT(bram.answer_to("15"), Contains(StartsWith("You have lost")));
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
  EXPECT_EQ(std::ranges::count_if(
                ada.deliveries(),
                [](const auto& one) { return std::holds_alternative<world::MapStale>(one.message); }),
            20);
}

TEST(Paging, HoldsBackWhatIsPastAScreenfulUntilEnter) {
  Scenario game;
  auto ada = game.join("Ada", {.window = {80, 8}, .reports_height = true});
  EXPECT_THAT(ada.does("help"), AllOf(HasSubstr("Looking:"), Not(HasSubstr("Settings:"))));
  EXPECT_THAT(ada.does("") + ada.does("") + ada.does(""), HasSubstr("Settings:"));
}

}  // namespace riffle::test

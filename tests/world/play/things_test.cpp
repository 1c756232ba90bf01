#include "tests/world/play/play.hpp"

namespace riffle::test {

TEST(Things, OnlyOneOfTwoPlayersGetsTheSword) {
  Scenario game{fixture_zones(), {.start = "village:forge"}};
  auto ada = game.join("Ada");
  auto bram = game.join("Bram");
  ada.reads();
  bram.reads();
  ada.types("take sword");
  bram.types("take sword");
  EXPECT_THAT(ada.reads(), ElementsAre("You take a sword."));
  EXPECT_THAT(bram.reads(), ElementsAre("Ada takes a sword.", R"(You see no "sword" here.)"));
  EXPECT_EQ(ada.does("get boulder"), "The boulder is too heavy for you to carry.");
}

TEST(Things, BagsNestToTheLimitAndNeverInThemselves) {
  for (const int depth : {1, 2}) {
    Scenario game{fixture_zones(), {.start = "village:forge", .container_depth = depth}};
    auto ada = game.join("Ada");
    ada.does("get all.bag");
    EXPECT_EQ(ada.does("put 1.bag in 1.bag"), "Nothing can go inside itself.");
    EXPECT_EQ(ada.does("put bag in 2.bag"),
              depth == 2 ? "You put a bag in the bag." : "Containers nest at most 1 deep.");
  }
}

TEST(Things, AFullBagSurvivesALostLinkAndARestart) {
  Scenario game{fixture_zones(), {.start = "village:forge"}};
  auto ada = game.join("Ada");
  ada.does_all({"get bag", "get sword", "get key", "put all in bag"});
  game.apply(world::LinkLost{ada.id});
  game.advance(seconds(29));
  EXPECT_EQ(game.game().counts().players, 1);
  game.advance(seconds(1));
  EXPECT_EQ(game.game().counts().players, 0);
  game.restart();
  EXPECT_THAT(game.join("Ada").answer_to("i"),
              ElementsAre("You carry:", "  a bag", "    a sword", "    a key", "Heft: 5/50   Gold: 0"));
  EXPECT_EQ(game.count("village:sword"), 1);
}

TEST(Things, BadAmountsAreRefusedAndGreatPilesMerge) {
  Scenario game{Zones{{"a.toml", "[rooms.a]\n[[spawn]]\ngold = 2000000000\ncount = 2"}}, {}};
  auto ada = game.join("Ada");
  ada.does("get all");
  for (const char* line : {"drop -5 gold", "drop 0 gold", "drop 1234567890123456789012345 gold"})
    EXPECT_THAT(ada.does(line), StartsWith("An amount of gold is"));
  ada.does_all({"drop 2000000000 gold", "drop 2000000000 gold"});
  EXPECT_THAT(ada.answer_to("look"), Contains("4000000000 gold lies here."));
  EXPECT_EQ(game.all_gold(), 4'000'000'000);
}

TEST(Things, NoSequenceOfCommandsChangesTheItemsOrTheGold) {
  Scenario game{fixture_zones(), {.start = "village:forge"}};
  std::vector players{game.join("Ada"), game.join("Bram")};
  const Lines commands{"get all",           "drop all",     "put all in bag",   "put bag in 2.bag",
                       "get all from bag",  "give bag ada", "give 7 gold bram", "drop 9 gold",
                       "put 4 gold in bag", "wear all",     "remove all",       "give all bram"};
  const world::Gold gold = game.all_gold();
  world::Rng rng{world::Seed{3}};
  for (int step = 0; step < 1500; ++step) {
    players[rng.below(players.size())].does(rng.pick(commands));
    ASSERT_EQ(game.all_gold(), gold) << step;
    ASSERT_EQ(game.count("village:bag") + game.count("village:sword") + game.count("village:ring"), 4)
        << step;
  }
}

TEST(Things, ACurseHidesClingsAndCanBeLifted) {
  Scenario game{fixture_zones(), {.start = "village:forge"}};
  auto ada = game.join("Ada");
  EXPECT_EQ(ada.does("get ring"), "You take a plain ring.");
  EXPECT_THAT(ada.does("wear ring"), AllOf(HasSubstr("a ring of woe"), HasSubstr("It is cursed")));
  EXPECT_THAT(ada.does("score"), HasSubstr("Hittability: 70"));
  EXPECT_THAT(ada.does("drop ring"), HasSubstr("will not come off"));
  ada.does("talk trader");
  EXPECT_EQ(ada.does("remove ring"), "You remove a ring of woe.");
}

TEST(Things, NothingPassesBetweenGuestsAndSavedPlayers) {
  Scenario game{fixture_zones(), {.start = "village:forge"}};
  auto ada = game.join("Ada");
  auto guest = game.join("Guest");
  ada.does_all({"get sword", "drop sword"});
  guest.does_all({"get key", "drop key"});
  EXPECT_THAT(guest.does("get sword"), StartsWith("Nothing passes"));
  EXPECT_THAT(ada.does("get key"), StartsWith("Nothing passes"));
  guest.does("quit");
  EXPECT_EQ(game.count("village:key"), 0);
}

TEST(Things, WhatIsDroppedIsSweptAfterADayAndAPlaceFillsUp) {
  Scenario game{fixture_zones(), {.start = "village:forge", .items_in_place = 2}};
  auto ada = game.join("Ada");
  ada.does_all({"get sword", "get key", "s", "drop all", "n", "get lamp", "s"});
  EXPECT_EQ(ada.does("drop lamp"), "There is no room here for anything more.");
  game.advance(seconds(86'390));
  EXPECT_EQ(game.count("village:sword"), 1);
  game.advance(seconds(10));
  EXPECT_EQ(game.count("village:sword"), 0);
}

TEST(Shops, NoRoundTripMakesMoneyAndLinesAreLiteral) {
  Scenario game{fixture_zones(), {.start = "village:forge"}};
  auto ada = game.join("Ada");
  EXPECT_EQ(ada.does("buy sword"), "That costs 20 gold, and you have 0.");
  ada.does("get gold");
  EXPECT_THAT(ada.answer_to("buy 1"),
              ElementsAre("You buy a sword for 20 gold.", R"(The trader says, "%s %n {} {0} Ada")"));
  EXPECT_EQ(ada.does("sell sword"), "You sell a sword for 10 gold.");
}

TEST(Things, WearingAllFillsEveryFreeSlotAndSwapsNothing) {
  Scenario game = zone_of(R"(spawn = [{ item = "ring", count = 2 }, { item = "axe" }, { item = "club" }]
rooms.a = {}
items = { ring.wear = "finger", axe.damage = 2, club.damage = 3 })");
  auto ada = game.join("Ada");
  ada.does("get all");
  EXPECT_THAT(ada.answer_to("wear all"),
              ElementsAre("You wear a ring.", "You wear a ring.", "You wield an axe.",
                          "You are already using the axe. To swap it for the club, wear that by name."));
  EXPECT_THAT(ada.answer_to("wear club"), ElementsAre("You remove an axe.", "You wield a club."));
}

}  // namespace riffle::test

#include "tests/world/files/circle_fixture.hpp"

namespace riffle::test::circle_fixture {

TEST(CircleMobs, AMobKeepsItsOwnNumbers) {
  EXPECT_EQ(OldWorld{}.replace("1d4+0", "1d4+2").table("monsters.700"), R"(name = "the grocer"
keywords = "grocer"
presence = "A grocer waits."
description = "He is patient."
level = 5
hp = "2d6-1"
damage = "1d4"
gold = 10
experience = 100
stats = { ac = 40, damroll = 2, hitroll = 5, sex = 1 }
circle = { flags = ["sentinel"] }
)");
}

TEST(CircleMobs, DiceWithNoSidesAreTheirBonus) {
  EXPECT_THAT(OldWorld{}.replace("2d6+-1 1d4+0", "0d0+10 1d0+0").file(), HasSubstr("hp = 10\ndamage = 0\n"));
}

TEST(CircleMobs, AMobHasAHitPointAtLeast) {
  EXPECT_THAT(OldWorld{}.replace("2d6+-1", "1d1+-57").file(), HasSubstr("hp = 1\n"));
}

TEST(CircleMobs, AbilitiesAreStatsWithinTbaMudsLimits) {
  EXPECT_THAT(OldWorld{}
                  .replace("b 0 0 S", "b 0 -350 E")
                  .replace("8 8 1\n", "8 8 0\nStr: 40\nDex: 11\nSavingRod: 3\nE\n")
                  .file(),
              HasSubstr("stats = { ac = 40, alignment = -350, hitroll = 5, saving_rod = 3, str = 25 }"));
}

TEST(CircleMobs, ASleepingWimpyHelperKeepsWhatHoldsItBackFromAFight) {
  EXPECT_THAT(
      OldWorld{}.replace("b 0 0 S", "dfhm 0 0 S").replace("8 8 1", "4 4 1").file(),
      HasSubstr(
          R"({ flags = ["aggressive", "wimpy", "helper"], position = "sleeping", usual_position = "sleeping" })"));
}

TEST(CircleMobs, AffectsAreOneBitHigherInTbaMudsLayout) {
  for (const char* head : {"0 h 0 S", "0 0 0 0 i 0 0 0 0 S"})
    EXPECT_THAT(OldWorld{}.replace("b 0 0 S", head).file(), HasSubstr(R"({ affects = ["sanctuary"] })"));
}

TEST(CircleMobs, AMobInTheOlderLayoutLosesWhatTbaMudTakesFromIt) {
  EXPECT_THAT(OldWorld{}.replace("b 0 0 S", "fijks lov 0 S").file(),
              HasSubstr(R"(circle = { flags = ["aggressive"] })"));
}

TEST(CircleObjects, AnObjectKeepsItsOwnNumbers) {
  EXPECT_THAT(OldWorld{}
                  .replace("5 0 an", "5 gjmq an")
                  .replace("2 30 0\n", "40 30 7 34 2\nA\n18 2\nA\n18 1\nA\n13 -5\n")
                  .table("items.700"),
              HasSubstr(R"(heft = 40
value = 30
stats = { health = -5, hitroll = 3 }
circle = { type = "weapon", values = [0, 1, 6, 3], flags = ["magic", "no_sell"], wear = ["weapon"], bars = ["good", "mage"], level = 34, rent = 7, timer = 2 }
)"));
}

TEST(CircleObjects, AScrollKeepsItsSpellsUnderTbaMudsNumbers) {
  EXPECT_THAT(OldWorld{}.replace("5 0 an\n0 1 6 3", "2 0 a\n201 42 201 0").file(),
              HasSubstr(R"({ type = "scroll", values = [201, 42, 52] })"));
}

TEST(CircleObjects, AVesselWeighsMoreThanItsDrink) {
  EXPECT_THAT(OldWorld{}.replace("5 0 an\n0 1 6 3", "17 0 a\n20 20 0 0").file(), HasSubstr("heft = 25\n"));
}

TEST(CircleObjects, WhatHasNoTakeBitIsFixed) {
  EXPECT_THAT(OldWorld{}.replace("5 0 an", "12 0 0").file(), HasSubstr("fixed = true\n"));
}

TEST(CircleObjects, AnActionTextIsNotADescription) {
  EXPECT_THAT(OldWorld{}.replace("lies here.~\n~", "lies here.~\n$n recites.\n~").table("items.700"),
              AllOf(HasSubstr(R"(action = "$n recites.")"), Not(HasSubstr("description"))));
}

TEST(CircleShops, AShopKeepsItsRatesWantsAndLines) {
  EXPECT_EQ(OldWorld{}
                .replace("1.1\n0.5\nWEAPON", "0.9\n1.2\nLIQ CONTAINER ; a note\n9leather")
                .table("circle.shops.700"),
            R"(keeper = 700
rooms = [700]
produces = [700]
buys = ["drink", "armor leather"]
markup = 90
buyback = 120
unstocked = "None."
not_carried = "No."
unwanted = "Not that."
cannot_pay = "Broke."
unaffordable = "Short."
sold = "$price coins."
bought = "Here, $price."
)");
}

TEST(CircleShops, AShopKeepsItsHours) {
  EXPECT_THAT(OldWorld{}.replace("0\n28\n0\n0", "6\n12\n14\n20").file(),
              HasSubstr("hours = [6, 12, 14, 20]"));
}

TEST(CircleQuests, AQuestKeepsItsGoalAndRewards) {
  EXPECT_THAT(OldWorld{}.table("circle.quests.700"), HasSubstr(R"(giver = 700
goal = "find_room"
target = 701
min_level = 2
max_level = 9
repeats = true
points = 5
penalty = 1
gold = 10
experience = 20
)"));
}

}  // namespace riffle::test::circle_fixture

#include "tests/world/files/circle_fixture.hpp"

namespace riffle::test::circle_fixture {

TEST(CircleZones, AZoneKeepsItsRangeFlagsAndLevels) {
  EXPECT_THAT(OldWorld{}.replace("700 799 10 2", "700 799 10 2 df 0 0 0 3 -1").table("circle"),
              StartsWith("first = 700\nlast = 799\nflags = [\"connected\", \"no_teleport\"]\nbuilders = "
                         "\"Nobody\"\nmin_level = 3\nresets"));
}

TEST(CircleZones, AZoneOfCircleMud30BeginsWhereTheOneBelowEnds) {
  OldWorld old;
  old.replace("Nobody~\nPorchland~\n700 799", "Porchland~\n799")
      .write("zon/index", "7.zon\n6.zon\n$\n")
      .write("zon/6.zon", "#6\nBelow~\n649 10 2\nS\n$\n");
  EXPECT_THAT(old.table("circle"), StartsWith("first = 650\nlast = 799\n"));
}

TEST(CircleZones, ResetsKeepTheirOrderLimitsAndIfFlags) {
  EXPECT_THAT(
      OldWorld{}.add_resets("R 0 701 700\nO 1 700 0 701\nP 1 700 3 700\nG 0 700 2 500 Coins\n").file(),
      HasSubstr(R"(resets = [
  { monster = 700, room = 700 },  # the grocer
  { equip = 700, slot = "weapon", limit = 5, then = true },  # a ladle
  { remove = 700, room = 701 },  # a ladle
  { item = 700, room = 701, limit = 0, then = true },  # a ladle
  { put = 700, into = 700, limit = 3, then = true },  # a ladle
  { give = 700, limit = 2 },  # a ladle
])"));
}

TEST(CircleZones, ResetsAttachTriggersAndSetVariables) {
  EXPECT_THAT(OldWorld{}.add_resets("T 1 0 700 -1\nV 0 2 4 701 mood very glum\n").file(),
              AllOf(HasSubstr(R"({ trigger = 700, on = "monster", then = true })"),
                    HasSubstr(R"({ variable = "mood", value = "very glum", context = 4, room = 701 })")));
}

TEST(CircleZones, AResetThatCannotWorkIsKeptWithAWarning) {
  const OldWorld old = OldWorld{}.add_resets("M 0 755 1 700\n");
  EXPECT_THAT(old.file(), HasSubstr("{ monster = 755, room = 700 },\n"));
  EXPECT_THAT(old.warnings(),
              ElementsAre("w/zon/7.zon:8:1: warning: this reset cannot work: there is no mob 755"));
}

TEST(CircleZones, WhatIsWornInAForksPositionIsCarried) {
  EXPECT_THAT(OldWorld{}.replace("E 1 700 5 16", "E 1 700 5 22").file(),
              HasSubstr("{ give = 700, limit = 5, then = true }"));
}

TEST(CircleZones, TheMazePatchsCommandMakesAMaze) {
  EXPECT_EQ(OldWorld{}.add_resets("Z 0 0 0 0\n").table("maze"), "shape = \"rooms\"\n");
}

TEST(CircleZones, ARoomThatTheMazeWouldLeaveOutIsWarnedOf) {
  OldWorld old = OldWorld{}.add_resets("Z 0 0 0 0\n");
  ASSERT_THAT(old.warnings(), IsEmpty());
  EXPECT_THAT(old.add("wld", "#702\nCell~\n~\n7 0 0 0 0 0\nS\n").warnings(),
              ElementsAre(HasSubstr("it leaves out 1 room with none, starting with room 702")));
}

TEST(CircleRooms, FlagsGoInTheCircleTableWithoutTheServersOwnMarks) {
  EXPECT_THAT(OldWorld{}.replace("7 e 0 0 0 0", "7 aemp 0 0 0 3").table("rooms.700"),
              HasSubstr(R"(circle = { sector = "forest", flags = ["dark", "peaceful"], triggers = [700] })"));
}

TEST(CircleRooms, EachSideOfADoorIsSetAlone) {
  const OldWorld old = OldWorld{}.add_resets("D 0 700 0 2\n");
  EXPECT_THAT(old.file(), HasSubstr(R"({ door = "north", room = 700, state = "locked" })"));
  EXPECT_THAT(old.table("rooms.700"), HasSubstr(R"(door = { state = "open" })"));
  EXPECT_THAT(old.table("rooms.701"), HasSubstr("exits.south = \"700\"\n"));
}

TEST(CircleRooms, ADoorKeepsItsWordsKeyAndKind) {
  EXPECT_THAT(
      OldWorld{}.replace("door~\n1 -1 701", "gate iron old~\n4 700 701").table("rooms.700"),
      HasSubstr(
          R"({ name = "gate", keywords = "iron old", state = "open", key = "700", pickproof = true, hidden = true })"));
}

TEST(CircleRooms, ADoorWhoseKeyDoesNotExistCanBePicked) {
  for (const char* exit : {"1 0 701", "1 755 701"})
    EXPECT_THAT(OldWorld{}.replace("1 -1 701", exit).table("rooms.700"),
                HasSubstr(R"({ state = "open", keyhole = true })"));
}

TEST(CircleRooms, AnExitToNowhereCanBeLookedAt) {
  EXPECT_THAT(OldWorld{}.replace("1 -1 701", "0 -1 -1").table("rooms.700.details"),
              HasSubstr("north = \"A door.\""));
}

TEST(CircleRooms, Room0IsARoomOnlyInTheOlderLayout) {
  const auto leading_to_0 = [](OldWorld old) {
    return old.replace("0 0 700", "0 0 0").add("wld", "#0\nVoid~\n~\n0 0 0\nS\n").table("rooms.701");
  };
  EXPECT_THAT(leading_to_0(OldWorld{}.as_classic()), HasSubstr("exits.south = \"0\""));
  EXPECT_THAT(leading_to_0(OldWorld{}), Not(HasSubstr("exits")));
}

}  // namespace riffle::test::circle_fixture

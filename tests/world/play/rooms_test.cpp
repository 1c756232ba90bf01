#include "tests/world/play/play.hpp"

namespace riffle::test {

TEST(Rooms, PlayersSeeAndHearEachOther) {
  Scenario game;
  auto ada = game.join("Ada");
  auto bram = game.join("Bram");
  EXPECT_THAT(
      ada.answer_to("look"),
      ElementsAre("The Green", "Grass.",
                  "Exits: north, well, hatch, climb the wall, quest, down, east (closed).", "Bram is here."));
  bram.reads();
  EXPECT_EQ(ada.does("say %s %n {} {0} {red}$n"), R"(You say, "%s %n {} {0} {red}$n")");
  ada.does("N");
  EXPECT_THAT(bram.reads(), ElementsAre(R"(Ada says, "%s %n {} {0} {red}$n")", "Ada leaves north."));
}

TEST(Rooms, ExitsAndCommandsTakePrefixesAndSuggest) {
  Scenario game;
  auto ada = game.join("Ada");
  EXPECT_THAT(ada.does("lok"), HasSubstr(R"(Did you mean "look"?)"));
  EXPECT_THAT(ada.does("INVEN"), StartsWith("You carry nothing."));
  EXPECT_THAT(ada.does("west"), "You cannot go that way.");
  EXPECT_THAT(ada.does("climb"), StartsWith("The Den"));
}

TEST(Rooms, ALockedDoorNeedsItsKeyAndOpensOnBothSides) {
  Scenario game;
  auto ada = game.join("Ada");
  EXPECT_EQ(ada.does("open gate"), "The gate is locked, and you do not have its key.");
  ada.does_all({"n", "get key", "s"});
  EXPECT_EQ(ada.does("open east"), "You unlock and open the gate.");
  EXPECT_THAT(ada.answer_to("e"), ElementsAre("The Vault", "Exits: west."));
  game.restart();
  EXPECT_EQ(game.join("Ada").does("exits"), "Exits: west.");
}

TEST(Rooms, ADarkRoomNeedsAnyonesLight) {
  Scenario game;
  auto ada = game.join("Ada");
  EXPECT_THAT(ada.does("down"), StartsWith("It is pitch dark."));
  game.join("Bram").does_all({"n", "get lamp", "s", "d"});
  EXPECT_THAT(ada.does("look"), StartsWith("The Pit"));
}

TEST(Rooms, AWalkStopsAtANewRoomAndOnlyNamesThoseOnTheWay) {
  Scenario game = zone_of(R"([rooms]
a = { title = "A", description = "First.", exits.east = "b" }
b = { title = "B", description = "Second.", exits = { east = "c", west = "a" } }
c = { title = "C", description = "Third.", exits.west = "b" })");
  auto ada = game.join("Ada");
  EXPECT_THAT(ada.answer_to("explore"), ElementsAre("B", "Second.", "Exits: east, west."));
  ada.does("explore");
  EXPECT_THAT(ada.answer_to("travel entrance"),
              ElementsAre("B", "Exits: east, west.", "A", "First.", "Exits: east."));
}

TEST(Rooms, ExploringAMazeRunsDownCorridorsAndLeavesForksToThePlayer) {
  const auto explored = [](const std::string& shape) {
    return zone_of("maze = { shape = 'square', description = 'Damp.', " + shape + " }")
        .join("Ada")
        .answer_to("explore");
  };
  const Lines corridor = explored("size = [5, 1]");
  EXPECT_EQ(times(corridor, "Exits:"), 4);
  EXPECT_EQ(times(corridor, "Damp."), 0);
  const Lines crossing = explored("size = [3, 3], loops = 1");
  EXPECT_EQ(times(crossing, "Exits:"), 1);
  EXPECT_EQ(crossing.back(), "The way forks.");
}

}  // namespace riffle::test

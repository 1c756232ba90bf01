#include "tests/world/building/site.hpp"

namespace riffle::test {
namespace {

class Editing : public Site {
 protected:
  Editing() { bob.does("north"); }
  const std::string& file() { return zones.at("farm.toml"); }
};

TEST_F(Editing, DigMakesARoomWithAWayBack) {
  EXPECT_EQ(bob.answer_to("dig n duck_pond").back(),
            "Dug north from yard to a new room, duck_pond, and south from there.");
  EXPECT_THAT(bob.does("north"), AllOf(HasSubstr("Duck pond"), HasSubstr("Exits: south.")));
}

TEST_F(Editing, DigKeepsCommentsAndLayout) {
  bob.does("dig north pond The Pond");
  EXPECT_THAT(file(), StartsWith(R"(# The farm.
name = "Farm"

[rooms.yard]
title = "The Yard"  # Muddy.
exits = { south = "town", east = "barn", north = "pond" }

# Behind the house.
[rooms.barn]
title = "The Barn"
exits = { west = "yard" }

[rooms.pond]
title = "The Pond"
exits = { south = "yard" }

[items]
)"));
}

TEST_F(Editing, DigRefusesWhatIsTaken) {
  EXPECT_THAT(bob.does("dig east shed"), HasSubstr("There is an exit east already"));
  EXPECT_THAT(bob.does("dig north barn"), HasSubstr("link north barn"));
  EXPECT_THAT(bob.does("dig north town"), HasSubstr("is the id of a zone"));
}

TEST_F(Editing, DigRefusesAnIdThatIsNoWord) { EXPECT_THAT(bob.does("dig north a]b"), HasSubstr("one word")); }

TEST_F(Editing, DescribeKeepsTextAsText) {
  const std::string text = R"(A sign says "keep out" \ """ ] # and that is all.)";
  bob.does("describe " + text);
  EXPECT_THAT(bob.does("look"), HasSubstr(text));
}

TEST_F(Editing, ALongDescriptionIsFoldedInTheFileOnly) {
  const std::string text = repeated("Mud \"lies\" everywhere. ", 20) + "End.";
  bob.does("describe " + text);
  EXPECT_THAT(bob.does("look"), HasSubstr(text));
  EXPECT_THAT(file(), HasSubstr("description = \"\"\"\nMud"));
}

TEST_F(Editing, DescribeTakesParagraphs) {
  bob.does("describe Mud.\\n\\nMore mud.");
  EXPECT_THAT(bob.does("look"), HasSubstr("Mud.\n\nMore mud."));
}

TEST_F(Editing, RetitleLeavesTheCommentBesideIt) {
  bob.does("retitle The Farmyard");
  EXPECT_THAT(file(), HasSubstr("title = \"The Farmyard\"  # Muddy.\n"));
}

TEST_F(Editing, LinkGoesBothWaysWithinTheZone) {
  bob.does_all({"link up barn", "up"});
  EXPECT_THAT(bob.does("down"), HasSubstr("The Yard"));
}

TEST_F(Editing, LinkToAnotherZoneChangesOnlyThisOne) {
  EXPECT_THAT(bob.does("link take the lane town:square"), HasSubstr("one way"));
  EXPECT_THAT(bob.does("take the lane"), HasSubstr("The Square"));
}

TEST_F(Editing, LinkToNowhereChangesNothing) {
  EXPECT_THAT(bob.does("link north brn"), HasSubstr("did you mean \"barn\""));
  EXPECT_EQ(zones, town_and_farm());
}

TEST_F(Editing, UnlinkTakesTheWayBackToo) {
  bob.does_all({"unlink e", "goto barn"});
  EXPECT_THAT(bob.does("look"), HasSubstr("Exits: none."));
}

TEST_F(Editing, ADoorHasBothSides) {
  bob.does_all({"door east", "goto barn"});
  EXPECT_THAT(bob.does("look"), HasSubstr("west (closed)"));
}

TEST_F(Editing, ADoorCanBeRemovedFromItsOtherSide) {
  bob.does_all({"door east locked egg", "goto barn", "door west none"});
  EXPECT_THAT(bob.does("west"), HasSubstr("Exits: south, east."));
}

TEST_F(Editing, ALockedDoorNeedsAKey) {
  EXPECT_THAT(bob.does("door east locked"), HasSubstr("door east locked KEY"));
}

TEST_F(Editing, PopulateLastsThroughResets) {
  bob.does_all({"populate 2 hen", "purge", "reset"});
  EXPECT_EQ(game.count("farm:hen"), 2);
}

TEST_F(Editing, PopulateTellsAnItemFromAMonsterOfTheSameId) {
  add_to("farm.toml", "[items.hen]\nname = 'a china hen'\n");
  EXPECT_THAT(bob.does("populate 2 item hen"), HasSubstr("2 of the item hen (a china hen)"));
}

TEST_F(Editing, AnExitWithACommandsNameIsRemarkedOn) {
  EXPECT_THAT(bob.does("dig look loft"), HasSubstr("is also a command"));
}

TEST_F(Editing, UnpopulateRemovesOnlyThatSpawn) {
  bob.does_all({"populate hen", "populate town:cup", "unpopulate hen"});
  EXPECT_THAT(file(), testing::EndsWith("} }\n\n[[spawn]]\nitem = \"town:cup\"\nat = \"yard\"\n"));
}

TEST_F(Editing, ADealtRoomIsRefused) {
  add_to("maze.toml", "maze = { shape = 'square', size = [3, 3] }");
  game.order("grant bob builder maze");
  bob.does("goto maze");
  EXPECT_THAT(bob.does("describe Twisty."), HasSubstr("no written room"));
}

TEST_F(Editing, AnInstanceShowsTheChangeToAllInsideIt) {
  game.order("grant bob builder cave");
  ada.does("down");
  bob.does_all({"goto cave", "describe Damp."});
  EXPECT_THAT(ada.does("look"), HasSubstr("Damp."));
}

}  // namespace
}  // namespace riffle::test

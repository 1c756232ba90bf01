#include "tests/world/circle/parlor.hpp"

namespace riffle::test {
namespace {

using testing::Contains;
using testing::HasSubstr;

class Furniture : public Parlor {
 protected:
  std::string ada_as_bram_sees_her() {
    const std::string room = bram.does("look");
    const std::size_t begin = room.rfind("Ada");
    return room.substr(begin, room.find(" is here", begin) - begin);
  }
};

TEST_F(Furniture, IsSatOn) {
  ada.reads();
  EXPECT_EQ(ada.does("sit on stool"), "You sit down on a stool.");
  EXPECT_THAT(bram.reads(), Contains("Ada sits down on a stool."));
  EXPECT_EQ(ada_as_bram_sees_her(), "Ada (sitting on a stool)");
  EXPECT_THAT(ada.does("look"), HasSubstr("(you are on it)"));
  EXPECT_THAT(ada.does("score"), HasSubstr("You are sitting on a stool."));
}

TEST_F(Furniture, IsRestedAndSleptOn) {
  ada.does("rest couch");
  EXPECT_EQ(ada_as_bram_sees_her(), "Ada (resting on a couch)");
  EXPECT_EQ(ada.does("sleep stool"), "You lie down on a stool and fall asleep.");
  EXPECT_EQ(ada_as_bram_sees_her(), "Ada (sleeping on a stool)");
}

TEST_F(Furniture, IsKeptUntilOneStands) {
  ada.does_all({"sit couch", "sleep", "wake"});
  EXPECT_EQ(ada_as_bram_sees_her(), "Ada (sitting on a couch)");
  ada.does_all({"stand", "sit down"});
  EXPECT_EQ(ada_as_bram_sees_her(), "Ada (sitting)");
}

TEST_F(Furniture, HoldsOnlySoMany) {
  ada.does("sit stool");
  bram.reads();
  EXPECT_EQ(bram.does("sit stool"), "There is no room on the stool.");
  ada.does("sit couch");
  bram.reads();
  EXPECT_EQ(bram.does("sit couch"), "You sit down on a couch.");
}

TEST_F(Furniture, NothingElseWillDo) {
  ada.reads();
  EXPECT_EQ(ada.does("sit kettle"), "The kettle will not do for that.");
  EXPECT_EQ(ada.does("sit throne"), R"(You see no "throne" here.)");
}

TEST_F(Furniture, CannotBeTakenFromUnderSomeone) {
  ada.does("sit stool");
  bram.reads();
  EXPECT_EQ(bram.does("get stool"), "Someone is on the stool.");
  ada.does("stand");
  EXPECT_THAT(bram.does("get stool"), HasSubstr("You take a stool."));
}

TEST_F(Furniture, WhenPurgedLeavesOneOnTheGround) {
  ada.does_all({"sit stool", "do purge stool"});
  EXPECT_EQ(ada_as_bram_sees_her(), "Ada (sitting)");
}

TEST_F(Furniture, IsLostByOneWhoIsMovedAwayAndBack) {
  ada.does_all({"sit stool", "do away"});
  bram.does("do back ada");
  EXPECT_EQ(ada_as_bram_sees_her(), "Ada (sitting)");
}

TEST_F(Furniture, IsKeptThroughARestartAndAnUpgrade) {
  ada.does("rest stool");
  game.restart();
  ada = game.join("Ada");
  bram = game.join("Bram");
  EXPECT_EQ(ada_as_bram_sees_her(), "Ada (resting on a stool)");
  game.upgrade();
  EXPECT_EQ(ada_as_bram_sees_her(), "Ada (resting on a stool)");
}

TEST_F(Furniture, IsFreeWhileItsSitterIsAway) {
  ada.does_all({"sit stool", "quit"});
  EXPECT_THAT(bram.does("sit stool"), HasSubstr("You sit down on a stool."));
  ada = game.join("Ada");
  EXPECT_EQ(ada_as_bram_sees_her(), "Ada (sitting)");
}

TEST_F(Furniture, IsNotFilledByTheUnseen) {
  game.order("grant ada admin");
  ada.does_all({"unseen", "sit stool"});
  EXPECT_THAT(bram.does("sit stool"), HasSubstr("You sit down on a stool."));
}

}  // namespace
}  // namespace riffle::test

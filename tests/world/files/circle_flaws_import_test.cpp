#include "tests/world/files/circle_fixture.hpp"

namespace riffle::test::circle_fixture {

TEST(CircleFlaws, AMissingFileInAnIndexIsAWarning) {
  EXPECT_THAT(OldWorld{}.replace("7.wld", "6.wld\n7.wld").warnings(),
              ElementsAre(R"(w/wld/index:1:1: warning: there is no file "6.wld" in this folder)"));
}

TEST(CircleFlaws, AnIndexCannotNameAFileElsewhere) {
  EXPECT_THAT(OldWorld{}.write("wld/../other", "#9\n").replace("7.wld", "7.wld ../other").warnings(),
              ElementsAre(HasSubstr("there is no file")));
}

TEST(CircleFlaws, AFileListedTwiceIsReadOnce) {
  EXPECT_EQ(OldWorld{}.replace("7.wld", "7.wld 7.wld").imported().files, OldWorld{}.imported().files);
}

TEST(CircleFlaws, OfANumberDefinedTwiceTheFirstIsKept) {
  const OldWorld old =
      OldWorld{}.add("wld", "#700\nAgain~\n~\n7 0 0\nS\n").add("trg", "#700\nAgain~\n2 g 1\n~\nhalt\n~\n");
  EXPECT_EQ(old.imported().files, OldWorld{}.imported().files);
  EXPECT_THAT(
      old.warnings(),
      ElementsAre("w/wld/7.wld:28:1: warning: #700 is defined twice; the one at w/wld/7.wld:1 was kept",
                  StartsWith("w/trg/7.trg:7:1: warning: #700 is defined twice")));
}

TEST(CircleFlaws, AnExitToWhatIsNoNumberLeadsNowhere) {
  EXPECT_THAT(
      OldWorld{}.replace("0 0 700", "0 0 54K9").warnings(),
      ElementsAre(R"(w/wld/7.wld:26:1: warning: "54K9" is not a room's number, so this exit leads nowhere)"));
}

TEST(CircleFlaws, AnExitToAMissingRoomLeadsNowhere) {
  EXPECT_THAT(OldWorld{}.replace("0 0 700", "0 0 755").warnings(),
              ElementsAre("w/wld/7.wld:26:1: warning: there is no room 755, so this exit leads nowhere"));
}

TEST(CircleFlaws, AFileWithNoEndMarkIsRead) {
  const OldWorld old = OldWorld{}.replace("2 30 0\n$\n", "2 30 0\n");
  EXPECT_EQ(old.imported().files, OldWorld{}.imported().files);
  EXPECT_THAT(old.warnings(),
              ElementsAre(StartsWith("w/obj/7.obj:8:1: warning: this file does not end with $")));
}

TEST(CircleFlaws, WhatAForkAddsToARoomIsCounted) {
  const world::Imported forked =
      OldWorld{}.replace("E\nmat~", "O\nSome portal.\n$n steps through.~\n0 0 100\nE\nmat~").imported();
  EXPECT_EQ(forked.files, OldWorld{}.imported().files);
  EXPECT_THAT(forked.report,
              Contains("       1 blocks that a fork has added to rooms, first at w/wld/7.wld:12"));
}

TEST(CircleFlaws, ATriggerMayBeAttachedBeforeTheEndOfARoom) {
  EXPECT_EQ(OldWorld{}.replace("S\nT 700", "T 700\nS").file(), OldWorld{}.file());
}

TEST(CircleFlaws, AQuestInAnotherLayoutIsLeftOut) {
  EXPECT_THAT(OldWorld{}.replace("5 1 2 9 -1 -1 1", "5 1").warnings(),
              ElementsAre(AllOf(StartsWith("w/qst/7.qst:11:1"), HasSubstr("it was left out"))));
}

TEST(CircleFlaws, ARoomCutShortInAForksBlockIsRefused) {
  EXPECT_THAT(OldWorld{}.replace("S\nT 700", "O\n1 2").refusal(),
              StartsWith("w/wld/7.wld:18:1: error: expected D and"));
}

TEST(CircleFlaws, EveryAmbiguousFaultIsListedInOneRun) {
  OldWorld old;
  old.add_resets("M 0 700\nO 0 x\n")
      .replace("1 -1 701", "1 -1")
      .replace("0 0 700\n", "north\n")
      .replace("2d6+-1", "many");
  EXPECT_EQ(old.refusal(), R"(w/zon/7.zon:8:1: error: expected 4 numbers after M, but found "M 0 700"
w/zon/7.zon:9:1: error: expected 4 numbers after O, but found "O 0 x"
w/wld/7.wld:11:1: error: expected an exit's door, key and target, but found "1 -1"
w/wld/7.wld:26:1: error: expected an exit's door, key and target, but found "north"
w/mob/7.mob:9:1: error: expected dice such as 2d6+10, but found "5 15 4 many 1d4+0")");
}

}  // namespace riffle::test::circle_fixture

#include "tests/world/files/circle_fixture.hpp"

namespace riffle::test::circle_fixture {

TEST(CircleSpecials, TheImmortalsBoardIsForTheStaff) {
  EXPECT_THAT(OldWorld{}.add("obj", "#3098\nboard~\na board~\n~\n~\n12 0 0\n0 0 0 0\n1 0 0\n").file(),
              HasSubstr("read_level = 31, write_level = 31, remove_level = 33"));
}

TEST(CircleTriggers, TriggersComeOverByteForByte) {
  const std::string triggers = "#700\nOdd~\n2 g 100\n~\n* @Ra note \n\n\tif %a% ~ b\n#5\nend\n~\n$~\n";
  EXPECT_EQ(OldWorld{}.write("trg/7.trg", triggers).file("7.trg"), triggers);
}

TEST(CircleTriggers, ATriggerGoesToTheZoneThatItsNumberFallsIn) {
  OldWorld old;
  old.write("zon/index", "7.zon\n8.zon\n$\n").write("zon/8.zon", "#8\nBeyond~\n800 899 10 2\nS\n$\n");
  EXPECT_EQ(old.add("trg", "#801\nFar~\n2 g 100\n~\nhalt\n~\n").file("8.trg"),
            "#801\nFar~\n2 g 100\n~\nhalt\n~\n$~\n");
}

TEST(CircleTriggers, TheReportCountsTheRoomsThatATeleporterOpens) {
  OldWorld old;
  old.add("wld", "#702\nIsland~\n~\n7 0 0 0 0 0\nS\n#703\nMoon~\n~\n7 0 0 0 0 0\nS\n")
      .add("trg", "#701\nTeleporter~\n1 c 3\nrub~\nset isle 702\n%teleport% %actor% %isle%\n~\n")
      .add("obj", "T 701\n");
  EXPECT_THAT(old.imported().report, Contains(AllOf(HasSubstr("exits lead to 2 "), HasSubstr("about 3 "))));
}

TEST(CircleSpecials, AGuildmasterOfTheStockWorldTrains) {
  EXPECT_THAT(OldWorld{}.add_mob(3020, "guildmaster", "0 0 0 S").table("monsters.3020"),
              HasSubstr("trainer = true"));
}

TEST(CircleSpecials, AForksOtherMobOfThatNumberDoesNot) {
  EXPECT_THAT(OldWorld{}.add_mob(3020, "rat", "0 0 0 S").table("monsters.3020"), Not(HasSubstr("trainer")));
}

TEST(CircleSpecials, ABoardThatSaysItIsNotWorkingWorks) {
  EXPECT_THAT(OldWorld{}
                  .add("obj",
                       "#701\nboard~\na board~\n~\n~\n12 0 0\n0 0 0 0\n1 0 0\nE\nboard~\nSorry, this board "
                       "is not working.\n~\n")
                  .file(),
              AllOf(HasSubstr(R"(circle = { special = "board" })"), Not(HasSubstr("not working"))));
}

TEST(CircleSpecials, ADeathTrapIsADump) {
  EXPECT_THAT(OldWorld{}.replace("7 e 0", "7 b 0").table("rooms.700"), HasSubstr(R"(special = "dump")"));
}

TEST(CircleSpecials, AGuildGuardOfCircleMudGetsATrigger) {
  OldWorld old = OldWorld{}.as_classic().add_mob(3024, "guard", "ab 0 0 S");
  old.add("wld", "#3017\nDoorway~\n~\n7 0 0\nS\n");
  EXPECT_THAT(old.table("monsters.3024"), HasSubstr("triggers = [1]"));
  EXPECT_THAT(old.file("7.trg"),
              AllOf(StartsWith("#1\nGuards a guild~"),
                    HasSubstr("== 3017 && %direction% == south && %actor.class% != Magic User")));
}

TEST(CircleSpecials, AMobWhoseRoutineIsLostIsReported) {
  EXPECT_THAT(OldWorld{}.add_mob(3105, "mayor", "ab 0 0 S").imported().report,
              Contains(AllOf(HasSubstr(R"(mobs.3105 = "none")"), HasSubstr("w/mob/7.mob:12"))));
}

}  // namespace riffle::test::circle_fixture

#include "tests/world/files/circle_fixture.hpp"

namespace riffle::test::circle_fixture {

TEST(CircleImport, ABlankAfterATildeChangesNothing) {
  OldWorld old;
  old.add("obj", "#701\nhorn~\na horn~\nA horn ~ of sorts ~ lies here.~\n~\n12 0 a\n0 0 0 0\n1 1 0\n");
  old.add("obj", "#702\nbell~\na bell~\nA bell lies here.~\n~\n12 0 a\n0 0 0 0\n1 1 0\n");
  const std::string clean = old.file();
  EXPECT_THAT(clean, HasSubstr("[items.702]"));
  EXPECT_EQ(old.replace("~\n", "~ \n").file(), clean);
}

TEST(CircleImportPlay, AWorldIsPlayable) {
  Scenario game{OldWorld{}.imported().files, {.start = "7:700"}};
  auto ada = game.join("Ada");
  EXPECT_THAT(ada.does("look"),
              AllOf(HasSubstr("The Red Porch"), HasSubstr("A porch {of sorts}. #1 in town."),
                    HasSubstr("A grocer waits.")));
  EXPECT_EQ(ada.does("look mat"), "It says go away.");
  EXPECT_THAT(ada.does("look grocer"), HasSubstr("a ladle"));
}

TEST(CircleImportPlay, AKeeperSellsWhatHeCarriesThoughHeDoesNotProduceIt) {
  const OldWorld old = OldWorld{}.replace("#700~\n700\n", "#700~\n").add_resets("G 1 700 5\n");
  Scenario game{old.imported().files, {.start = "7:700"}};
  EXPECT_THAT(game.join("Ada").does("list"), HasSubstr("ladle"));
}

TEST(CircleImportPlay, TheFilesOfSocialsAndHelpLoad) {
  OldWorld old;
  old.write("../misc/socials", "hum 0 0\nHm.\n#\n#\n\n$\n").write("../text/credits", "By us.\n");
  EXPECT_NO_THROW(defs_of(old.imported().files));
}

TEST(CircleImportPlay, AFlawedWorldLoads) {
  OldWorld old;
  old.add_resets("M 0 9 1 9\nD 0 700 4 1\nP 1 9 1 9\nT 0 2 9 9\n").replace("1 -1 701", "1 9 9");
  EXPECT_NO_THROW(defs_of(old.imported().files));
}

TEST(CircleImportPlay, TheTriggersThatStandInForCircleMudsCodeLoadWithNoRemark) {
  OldWorld old;
  old.as_classic().add("wld", "#3017\nDoorway~\n~\n7 0 0\nS\n");
  for (const int vnum : {3024, 3025, 3026, 3027, 3059, 3061, 3062, 4000, 4100, 4103, 5005})
    old.add_mob(vnum, "someone", "a 0 0 S");
  for (const world::Diagnostic& one : load(old.imported().files).diagnostics)
    EXPECT_FALSE(one.file.ends_with(".trg")) << to_string(one);
}

TEST(CircleImport, ASoundWorldHasNoWarnings) { EXPECT_THAT(OldWorld{}.warnings(), IsEmpty()); }

TEST(CircleImport, TheReportCountsWhatCameOverAndPointsToThePlayers) {
  EXPECT_THAT(OldWorld{}.imported().report,
              ElementsAre("Imported 1 zone, 2 rooms, 2 exits, 1 monster, 1 item, 3 resets, 1 shop, 1 "
                          "trigger, 1 quest, 0 socials and 0 help pages.",
                          "The text was read as UTF-8.", StartsWith("From the start, room 700,"),
                          HasSubstr("circle-players"), HasSubstr("titles of levels")));
}

TEST(CircleRules, AWorldWithNoTempleStartsInItsLowestFitRoom) {
  EXPECT_THAT(OldWorld{}.add("wld", "#1\nLimbo~\n~\n0 0 0\nD4\n~\n~\n0 -1 701\nS\n").file("rules.toml"),
              HasSubstr("\nstart_room = 700\n"));
}

}  // namespace riffle::test::circle_fixture

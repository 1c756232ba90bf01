// Toggles, channels, the editor and other commands, in the forms that tbaMUD's players type.

#include "tests/world/circle/market.hpp"
#include "world/engine/state/world.hpp"

namespace riffle::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

TEST_F(Market, AutoexitsCanBeTurnedOff) {
  ASSERT_THAT(ada.does("look"), HasSubstr("Exits:"));
  ada.does("autoexits");
  EXPECT_THAT(ada.does("look"), AllOf(Not(HasSubstr("Exits:")), HasSubstr("Wet cobbles.\nA")));
}

TEST_F(Market, AutomapDrawsAMapWithEachRoom) {
  ada.does("toggle automap on");
  EXPECT_THAT(ada.does("e"), HasSubstr("]-[@]"));
}

TEST_F(Market, NorepeatLeavesOutOnesOwnWords) {
  auto bram = join_as("Bram", "thief");
  ada.does("norepeat");
  EXPECT_EQ(ada.does("say eels"), "");
  EXPECT_THAT(bram.reads(), testing::Contains(HasSubstr("eels")));
}

TEST_F(Market, SummonableIsTheReverseOfNosummon) {
  ada.does("toggle summonable on");
  EXPECT_THAT(ada.does("toggle"), HasSubstr("nosummon is off"));
}

TEST_F(Market, ToggleHasTheImmortalsSettingsOnlyForTheStaff) {
  ASSERT_THAT(ada.does("toggle showvnums"), HasSubstr("There is no such toggle."));
  game.order("grant ada admin");
  ada.does("toggle showvnums");
  EXPECT_THAT(ada.does("look"), HasSubstr("800"));
}

TEST_F(Market, APromptIsChosenByLetters) {
  ada.does("prompt vh");
  EXPECT_EQ(preferences_of(*game.game().world().player(ada.id)).prompt, "%hH %vV");
}

TEST_F(Market, QsayIsAChannelOfItsOwn) {
  auto bram = join_as("Bram", "thief");
  bram.does("toggle quest off");
  EXPECT_THAT(ada.does("qsay north"), HasSubstr("[qsay] Ada: north"));
  EXPECT_THAT(bram.reads(), testing::IsEmpty());
}

TEST_F(Market, GemoteMakesASocialFromAfar) {
  auto bram = join_as("Bram", "thief");
  bram.does("e");
  ada.does("gemote curtsey bram");
  EXPECT_THAT(bram.reads(), testing::ElementsAre("[gossip] Ada bobs to Bram."));
}

TEST_F(Market, GemoteLeavesAPlayersWordsAsTheyAre) {
  EXPECT_EQ(ada.does("gemote owes $n @r5"), "[gossip] Ada owes $n @r5");
}

TEST_F(Market, PageTellsAPlayer) {
  auto bram = join_as("Bram", "thief");
  ada.does("page bram hello");
  EXPECT_THAT(bram.reads(), testing::Contains(HasSubstr("hello")));
}

TEST_F(Market, HistoryShowsOneKindOfSpeech) {
  ada.does_all({"gossip eels", "auction pies", "say ale"});
  EXPECT_THAT(ada.does("history auc"), AllOf(HasSubstr("pies"), Not(HasSubstr("eels"))));
  EXPECT_THAT(ada.does("history say"), AllOf(HasSubstr("ale"), Not(HasSubstr("pies"))));
  EXPECT_THAT(ada.does("history pies"), HasSubstr("Usage:"));
}

TEST_F(Market, ABugIsSubmittedThroughTheEditor) {
  ada.does_all({"bug submit The pump", "It is dry.", "/s"});
  EXPECT_THAT(game.order("reports"), HasSubstr("The pump: It is dry."));
}

TEST_F(Market, APlayerListsOnlyTheirOwnReportsOfOneKind) {
  join_as("Bram", "thief").does("idea more eels");
  ada.does_all({"idea more pies", "typo cobles"});
  EXPECT_EQ(ada.does("idea list"), "    2  more pies");
}

TEST_F(Market, TheEditorChangesLinesByTheirNumbers) {
  ada.does_all({"write Eels", "one", "two", "three", "/d 1", "/e 1 2", "/i 2 two and a half", "/ra 't' 'T'"});
  EXPECT_EQ(ada.does("/n"), "  1: 2\n  2: Two and a half\n  3: Three");
  EXPECT_THAT(ada.does("/d 4"), HasSubstr("Give the number of a line."));
}

TEST_F(Market, ANoticeMayBeAsLongAsInTbaMud) {
  ada.does("write Eels");
  for (int line = 0; line < 40; ++line) ASSERT_EQ(ada.does(std::string(100, 'e')), "");
  EXPECT_THAT(ada.does(std::string(100, 'e')), HasSubstr("the limit is 4096"));
}

TEST_F(Market, ReceiveShowsALetterOnceAndMailKeepsIt) {
  auto bram = join_as("Bram", "thief");
  bram.does_all({"do gold 200", "e", "mail ada Come soon."});
  ASSERT_THAT(ada.does("receive"), HasSubstr("Come soon."));
  EXPECT_EQ(ada.does("receive"), "You have no new mail.");
  EXPECT_THAT(ada.does("mail"), HasSubstr("Come soon."));
}

TEST_F(Market, ScanSeesPastTheNextRoom) {
  EXPECT_THAT(ada.does("scan"), HasSubstr("north: the lamplighter (2 rooms off)."));
}

TEST_F(Market, AreasTakesARangeOfLevels) {
  game.reload(market_with("8.toml", "last = 899",
                          "last = 899\nflags = [\"connected\"]\nmin_level = 5\nmax_level = 9"));
  EXPECT_THAT(ada.does("areas 8-20"), HasSubstr("Eel Market"));
  EXPECT_EQ(ada.does("areas 10-"), "No area is listed for that.");
}

TEST_F(Market, TimeGivesTheDate) {
  EXPECT_THAT(ada.does("time"), HasSubstr("day 1 of month 1 in the year 1"));
}

TEST_F(Market, ThoseOutdoorsSeeTheWeatherChange) {
  game.reload(market_with("8.toml", "flags = [\"indoors\"], sector = \"city\"", "sector = \"city\""));
  EXPECT_THAT(wait(30 * 75), testing::ContainsRegex("The sky is|It is raining|A thunderstorm"));
}

}  // namespace
}  // namespace riffle::test

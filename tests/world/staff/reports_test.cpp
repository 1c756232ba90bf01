#include "tests/world/circle/market.hpp"
#include "tests/world/play/play.hpp"

namespace riffle::test {

class Reports : public testing::Test {
 protected:
  Scenario game;
  Scenario::Player ada = game.join("Ada");
  Scenario::Player bram = game.join("Bram");
  Scenario::Player troll = game.join("Troll");
};

TEST_F(Reports, HoldTheLinesThatLedToThemInOrder) {
  troll.does_all({"say One", "tell ada Two"});
  ada.does("reply Three");
  troll.does("chat Four");
  EXPECT_THAT(ada.does("report troll rude"), HasSubstr("with 4 lines that led to it"));
  game.restart();
  EXPECT_THAT(game.order("reports 1"),
              testing::MatchesRegex(
                  "1: report of Troll from Ada, at village:green on .*: rude\n.*One.*Two.*Three.*Four.*"));
}

TEST_F(Reports, HoldNothingPrivateOfAnyoneElse) {
  troll.does_all({"say Boo", "tell bram Secret"});
  bram.does("tell ada Secret");
  ada.does_all({"tell bram Secret", "whisper bram Secret", "group bram"});
  bram.does("group ada");
  ada.does_all({"gtell Secret", "report troll rude"});
  EXPECT_THAT(game.order("reports 1"), AllOf(HasSubstr("Boo"), Not(HasSubstr("Secret"))));
}

TEST_F(Reports, CanBeOfAGuestWhoHasLeft) {
  game.join("Guest1").does_all({"tell ada Boo", "quit"});
  ada.does("report guest1 rude");
  EXPECT_THAT(game.order("reports 1"), HasSubstr("Boo"));
}

TEST_F(Reports, NeedAPlayerAndAReason) {
  EXPECT_THAT(ada.does("report nobody rude"), StartsWith("Nobody is called"));
  EXPECT_THAT(ada.does("report troll"), StartsWith("Say why"));
  EXPECT_EQ(game.order("reports"), "No report is open.");
}

TEST_F(Reports, OfAllFourKindsAreListedTogetherInTheHelp) {
  EXPECT_THAT(ada.does("help"), testing::ContainsRegex("report\\s+bug\\s+typo\\s+idea"));
}

TEST_F(Reports, ReachTheStaffAtOnceAndAtTheirNextLogin) {
  game.order("grant bram admin");
  ada.does("report troll rude");
  EXPECT_THAT(bram.reads(), Contains("[Staff] A new report of Troll from Ada. To read it: reports 1"));
  EXPECT_THAT(game.join("Bram").reads(), Contains("The staff have 1 open report. To read: reports"));
}

TEST_F(Reports, OfPlayersAreForAdminsAlone) {
  game.order("grant bram builder");
  ada.does_all({"report troll rude", "typo Grsas"});
  EXPECT_THAT(bram.does("reports"), AllOf(HasSubstr("Grsas"), Not(HasSubstr("rude"))));
  EXPECT_THAT(bram.does("reports 1"), StartsWith("No open report"));
}

TEST_F(Reports, OfBugsTyposAndIdeasNoteThePlace) {
  ada.does_all({"north", "bug A", "typo B", "idea C"});
  for (const std::string kind : {"bug", "typo", "idea"})
    EXPECT_THAT(game.order("reports"), HasSubstr(kind + " from Ada, at village:forge"));
}

TEST_F(Market, ABugIsReportedAsAnywhereElse) {
  ada.does("bug It leaks.");
  EXPECT_THAT(game.order("reports"), HasSubstr("bug from Ada, at 8:800"));
}

TEST_F(Reports, CanBeMadeWhileMuted) {
  game.order("mute ada");
  EXPECT_THAT(ada.does("report troll rude"), StartsWith("Thank you."));
}

TEST_F(Reports, AreClosed) {
  ada.does("bug A");
  EXPECT_EQ(game.order("reports close 1"), "Report 1 is closed.");
  EXPECT_EQ(game.order("reports"), "No report is open.");
}

TEST_F(Reports, FromTheGuestsOfOneAddressAreCountedTogether) {
  for (int guest = 0; guest < 10; ++guest) game.join(fmt::format("Guest{}", guest), {}, {42}).does("bug A");
  EXPECT_THAT(game.join("Guest10", {}, {42}).does("bug A"), HasSubstr("Please wait"));
  EXPECT_THAT(ada.does("bug A"), StartsWith("Thank you."));
}

TEST_F(Reports, HoldThatPlayersLettersAndTitle) {
  troll.does_all({"mail ada Nasty", "title the Vile"});
  bram.does("mail ada Secret");
  ada.does("report troll rude");
  EXPECT_THAT(game.order("reports 1"),
              AllOf(HasSubstr("Nasty"), HasSubstr("the Vile"), Not(HasSubstr("Secret"))));
}

TEST_F(Reports, OfAbuseAreTakenFromOneWhoHasSentManyTypos) {
  for (int typo = 0; typo < 10; ++typo) ada.does("typo A");
  EXPECT_THAT(ada.does("idea A"), HasSubstr("Please wait"));
  EXPECT_THAT(ada.does("report troll rude"), StartsWith("Thank you."));
}

TEST_F(Reports, FollowANewName) {
  ada.does("report troll rude");
  game.apply(world::Renamed{troll.id, "Ogre"});
  game.apply(world::Renamed{ada.id, "Eve"});
  EXPECT_THAT(game.order("reports"), HasSubstr("report of Ogre from Eve,"));
}

}  // namespace riffle::test

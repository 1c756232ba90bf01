#include "tests/world/scripts/scripted.hpp"
#include "tests/world/staff/changing.hpp"

namespace riffle::test {

using StaffTalk = StaffAtWork;
INSTANTIATE_TEST_SUITE_P(Both, StaffTalk, kBothRulesets);

TEST_P(StaffTalk, TheChannelReachesOnlyTheStaff) {
  EXPECT_EQ(mia.does(";zebra"), "[wiznet] Mia: zebra");
  mia.does("wiz *yawns.");
  EXPECT_THAT(ada.reads(), ElementsAre("[wiznet] Mia: zebra", "[wiznet] Mia yawns."));
  EXPECT_THAT(bram.reads(), IsEmpty());
}

TEST_P(StaffTalk, ItsHistoryIsOnlyForTheStaff) {
  mia.does("wiznet zebra");
  game.upgrade();
  read_soon(ada);
  EXPECT_EQ(ada.does("wiznet"), "[wiznet] Mia: zebra");
  EXPECT_THAT(bram.does("history"), Not(HasSubstr("zebra")));
}

TEST_P(StaffTalk, NoReportQuotesIt) {
  mia.does_all({"wiznet zebra", "say giraffe"});
  bram.does("report mia rude");
  EXPECT_THAT(game.order("reports 1"), AllOf(HasSubstr("giraffe"), Not(HasSubstr("zebra"))));
}

TEST_P(StaffTalk, NoPlayerSpeaksOnIt) {
  bram.does_all({";zebra", "wiznet zebra", "channel join wiznet"});
  EXPECT_THAT(ada.reads(), IsEmpty());
}

TEST_P(StaffTalk, ItCanBeTurnedOffForGood) {
  ada.does("nowiz");
  game.restart();
  ada = game.join("Ada");
  game.join("Mia").does(";zebra");
  EXPECT_THAT(read_soon(ada), Not(HasSubstr("zebra")));
  EXPECT_EQ(ada.does("wiznet @"), "The staff in the game: Ada (not listening) and Mia.");
}

TEST_P(StaffTalk, ALineForHigherRanksReachesOnlyThem) {
  auto bea = enter_as("Bea", "builder");
  EXPECT_EQ(ada.does(";#moderator zebra"), "[wiznet moderator] Ada: zebra");
  ada.does(";#admin giraffe");
  EXPECT_THAT(mia.reads(), ElementsAre("[wiznet moderator] Ada: zebra"));
  EXPECT_THAT(bea.reads(), IsEmpty());
  EXPECT_EQ(bea.does("wiznet"), "Nothing has been said on the staff's channel.");
}

TEST_P(StaffTalk, ARankIsALevelOnlyWhereTheStaffHaveLevels) {
  EXPECT_THAT(ada.does(";#33 zebra"),
              StartsWith(is_imported() ? "[wiznet 33] Ada: zebra" : "That was not sent."));
  EXPECT_THAT(mia.reads(), IsEmpty());
}

TEST_P(StaffTalk, ALineForAnUnknownOrAHigherRankIsNotSent) {
  EXPECT_THAT(mia.does(";#admin zebra"), HasSubstr("you are not of that rank"));
  EXPECT_THAT(mia.does(";#admn zebra"), HasSubstr("name who may hear it"));
  EXPECT_THAT(ada.reads(), IsEmpty());
}

TEST_P(StaffTalk, EchoIsForTheRoomAndStaysText) {
  ada.does("north");
  mia.does("echo A {red}bell rings.");
  EXPECT_THAT(bram.reads(), Contains("A {red}bell rings."));
  EXPECT_THAT(ada.reads(), IsEmpty());
}

TEST_P(StaffTalk, GechoSendAndPageReachFarOff) {
  bram.does("north");
  mia.does_all({"gecho Thunder.", "send bram A chill.", "page bram Awake?"});
  EXPECT_THAT(bram.reads(), ElementsAre("Thunder.", "A chill.", "*** Mia pages you: Awake?"));
  EXPECT_THAT(ada.reads(), AllOf(Contains("Thunder."), Not(Contains("A chill."))));
}

TEST_P(StaffTalk, AMuteHoldsForEachOfThem) {
  mia.does("poofout zebra");
  ada.does("mute mia");
  for (const char* line :
       {"echo zebra", "gecho zebra", "send ada zebra", "page all zebra", ";zebra", "announce zebra"})
    EXPECT_THAT(mia.does(line), HasSubstr("An admin has muted you")) << line;
  mia.does("goto " + north_room());
  EXPECT_THAT(ada.reads(), ElementsAre("Mia vanishes."));
}

TEST_P(StaffTalk, AGuideCanBeIgnored) {
  auto gil = enter_as("Gil", "guide");
  bram.does("ignore gil");
  gil.does_all({"echo zebra", "page bram zebra", "page all zebra"});
  EXPECT_THAT(bram.reads(), IsEmpty());
  EXPECT_THAT(ada.reads(), ElementsAre("zebra"));
}

TEST_P(StaffTalk, PoofsAreSavedAndShown) {
  enter_as("Gil", "guide").does_all({"poofin drops from the sky.", "set me poofout melts away."});
  game.restart();
  auto gil = game.join("Gil");
  bram = game.join("Bram");
  bram.reads();
  gil.does_all({"goto " + north_room(), "goto bram"});
  EXPECT_THAT(bram.reads(), ElementsAre("Gil melts away.", "Gil drops from the sky."));
}

TEST(StaffChannel, IsNotTakenByAScript) {
  Scenario game{chapel("zone:command('wiznet', function(e) e.actor:tell('Caught.') end)"), {}};
  auto ada = game.join("Ada");
  EXPECT_THAT(ada.does("wiznet zebra"), HasSubstr("Caught."));
  game.order("grant ada guide");
  ada.reads();
  EXPECT_EQ(ada.does("wiznet zebra"), "[wiznet] Ada: zebra");
}

}  // namespace riffle::test

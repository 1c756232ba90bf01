#include "tests/world/play/play.hpp"

namespace riffle::test {

class Sanctions : public testing::Test {
 protected:
  static constexpr world::Origin kTrollsAddress{77};

  void TearDown() override { EXPECT_THAT(game.game().broken_invariants(), IsEmpty()); }

  Scenario game;
  Scenario::Player ada = game.join("Ada");
  Scenario::Player troll = game.join("Troll", {}, kTrollsAddress);
};

TEST_F(Sanctions, AMuteSaysHowLongAndWhy) {
  EXPECT_EQ(game.order("mute troll 10m spam and more"),
            "Troll is muted for 10 minutes: spam and more\nSo are guests from that address.");
  game.advance(seconds(240));
  EXPECT_EQ(troll.does("say Hi"), "An admin has muted you for 6 minutes: spam and more");
}

TEST_F(Sanctions, AMuteEndsByItself) {
  game.order("mute troll 10m");
  game.advance(seconds(600));
  EXPECT_EQ(troll.does("say Hi"), "You say, \"Hi\"");
}

TEST_F(Sanctions, AMuteIsInRealTimeWhateverTheLengthOfATick) {
  Scenario slow{fixture_zones(), {.start = "village", .tick_length = std::chrono::milliseconds{100}}};
  auto bram = slow.join("Bram");
  slow.order("mute bram 10s");
  slow.advance({100});
  EXPECT_EQ(bram.does("say Hi"), "You say, \"Hi\"");
}

TEST_F(Sanctions, AMuteWithNoDurationTakesAReason) {
  game.order("mute troll spam");
  game.advance(seconds(100'000));
  EXPECT_EQ(troll.does("chat Hi"), "An admin has muted you: spam");
}

TEST_F(Sanctions, WhatIsNearlyADurationIsRefused) {
  EXPECT_EQ(game.order("mute troll 10 spam"),
            "failed: \"10\" is no duration. Write one as 30s, 10m, 2h or 7d.");
  EXPECT_EQ(troll.does("say Hi"), "You say, \"Hi\"");
}

TEST_F(Sanctions, AMuteFollowsTheAddressToItsGuestsThroughARestart) {
  game.order("mute troll 10m");
  game.restart();
  EXPECT_THAT(game.join("Guest1", {}, kTrollsAddress).does("chat Hi"),
              HasSubstr("muted the guests from your address"));
}

TEST_F(Sanctions, AMuteLeavesOtherGuestsAndHousematesAlone) {
  game.order("mute troll");
  EXPECT_EQ(game.join("Guest1", {}, {78}).does("say Hi"), "You say, \"Hi\"");
  EXPECT_EQ(game.join("Bram", {}, kTrollsAddress).does("say Hi"), "You say, \"Hi\"");
}

TEST_F(Sanctions, AMuteFollowsToTheNextAddressToo) {
  game.order("mute troll");
  game.join("Troll", {}, {99});
  EXPECT_THAT(game.join("Guest1", {}, {99}).does("say Hi"), HasSubstr("muted"));
}

TEST_F(Sanctions, AMuteDoesNotFollowAnExemptAddress) {
  EXPECT_EQ(game.order("mute ada"), "Ada is muted.");
  EXPECT_EQ(game.join("Guest1").does("say Hi"), "You say, \"Hi\"");
}

TEST_F(Sanctions, AMutedGuestIsStillMutedAsTheNextGuest) {
  auto first = game.join("Guest1", {}, {5});
  game.order("mute guest1 1h");
  first.does("quit");
  auto second = game.join("Guest2", {}, {5});
  EXPECT_THAT(second.does("say Hi"), HasSubstr("muted"));
  EXPECT_EQ(game.order("unmute guest1"), "The guests from that address are no longer muted.");
  EXPECT_EQ(second.does("say Hi"), "You say, \"Hi\"");
}

TEST_F(Sanctions, UnmutingFreesTheGuestsToo) {
  game.order("mute troll");
  game.order("unmute troll");
  EXPECT_EQ(game.join("Guest1", {}, kTrollsAddress).does("say Hi"), "You say, \"Hi\"");
}

TEST_F(Sanctions, MutesAreListed) {
  EXPECT_EQ(game.order("mute"), "Nobody is muted.");
  game.order("mute troll 2h spam");
  EXPECT_EQ(game.order("mute"),
            "Troll is muted for 2 hours: spam\nGuests from the address of Troll are muted for 2 hours: spam");
}

TEST_F(Sanctions, GuestsCanBeKeptSilent) {
  Scenario quiet{fixture_zones(), {.start = "village", .silent_guests = true}};
  EXPECT_THAT(quiet.join("Guest1").does("chat Hi"), StartsWith("Guests cannot speak here."));
  EXPECT_EQ(quiet.join("Bram").does("say Hi"), "You say, \"Hi\"");
}

TEST_F(Sanctions, TheFrozenCanLookAndDoNothingElse) {
  game.order("freeze troll 5m cheating");
  game.restart();
  troll = game.join("Troll");
  for (const char* line : {"north", "say Hi", "mail ada Hi", "recall", "get all", "report"})
    EXPECT_EQ(troll.does(line), "An admin has frozen you for 5 minutes: cheating") << line;
  EXPECT_THAT(troll.does("look"), HasSubstr("The Green"));
}

TEST_F(Sanctions, TheFrozenCanStillReportAPlayer) {
  game.order("freeze troll");
  EXPECT_THAT(troll.does("report ada unfair"), StartsWith("Thank you."));
}

TEST_F(Sanctions, TheFrozenAreNotLedAwayByWhomTheyFollow) {
  troll.does("follow ada");
  game.order("freeze troll");
  ada.does("north");
  game.advance(seconds(1));
  EXPECT_THAT(troll.does("look"), HasSubstr("The Green"));
}

TEST_F(Sanctions, NothingHarmsTheFrozen) {
  troll.does("climb the wall");
  game.order("freeze troll");
  game.order("adjust troll health 5");
  game.advance(seconds(120));
  EXPECT_THAT(troll.does("look"), HasSubstr("The Den"));
}

TEST_F(Sanctions, AThawEndsAFreeze) {
  EXPECT_EQ(game.order("thaw troll"), "failed: Troll is not frozen.");
  game.order("freeze troll");
  game.order("thaw troll");
  EXPECT_THAT(troll.does("north"), HasSubstr("The Forge"));
}

TEST_F(Sanctions, AnAdminCannotFreezeThemselves) {
  game.order("grant ada admin");
  EXPECT_EQ(ada.does("freeze ada"), "You could not thaw yourself again.");
}

TEST_F(Sanctions, AZoneKeepsACommandThatTheStaffNowHaveToo) {
  Scenario pond = zone_of("[rooms.pond]\neffects = [{ command = 'freeze water', message = 'It cracks.' }]");
  EXPECT_THAT(pond.join("Bram").does("freeze water"), HasSubstr("It cracks."));
}

TEST_F(Sanctions, AreToldAtLogin) {
  game.order("mute troll 10m spam");
  game.order("freeze troll");
  EXPECT_THAT(game.join("Troll").reads(),
              AllOf(Contains("You are muted for 10 minutes: spam"), Contains("You are frozen.")));
}

TEST_F(Sanctions, ADurationWithASignIsNoReason) {
  EXPECT_THAT(game.order("mute troll -5m"), HasSubstr("is no duration"));
}

TEST_F(Sanctions, AMutedBuilderHasNoMonsterSpeakForThem) {
  game.order("grant troll builder");
  game.order("mute troll");
  EXPECT_EQ(troll.does("force cat say Boo"), "An admin has muted you.");
}

TEST_F(Sanctions, TheFrozenDoNotFollow) {
  troll.does("follow ada");
  game.order("freeze troll");
  ada.does("north");
  game.advance(seconds(1));
  EXPECT_THAT(troll.reads(), Not(Contains("You follow Ada.")));
}

}  // namespace riffle::test

#include "tests/e2e/rig.hpp"

namespace riffle::test {

using Moderation = Rig;
using testing::ContainsRegex;
using testing::ElementsAre;

TEST_F(Moderation, EachCommandChecksItsRoleAndIsAudited) {
  start();
  const auto bram = enter("create Bram password1");
  for (const std::string command :
       {"upgrade", "connections", "audit", "reserve", "forbid", "allow", "rename", "delete"}) {
    EXPECT_THAT(bram->does(command), HasSubstr("Only an admin")) << command;
    EXPECT_THAT(ctl("audit 1").output, HasSubstr("Bram was refused: " + command));
  }
}

TEST_F(Moderation, TheAuditLogIsSearchedByAWord) {
  start();
  for (const char* line : {"ban troll spam", "reserve queen", "unban troll"}) ctl(line);
  EXPECT_THAT(ctl("audit troll").output,
              testing::MatchesRegex("[^\n]* UTC  console: ban troll spam\n[^\n]*console: unban troll\n"));
}

TEST_F(Moderation, ABanHasItsDurationAndItsReasonThroughARestart) {
  start();
  piped("create Troll password1\nquit\n");
  EXPECT_EQ(ctl("ban troll 1d spam").output, "Banned troll and guests from that address, for 1 day.\n");
  server->stop(SIGKILL);
  start();
  EXPECT_THAT(piped("connect Troll password1\n").output,
              ContainsRegex("banned until 2[-0-9]+ [:0-9]+ UTC: spam"));
}

TEST_F(Moderation, ABanEndsByItself) {
  start();
  ctl("ban 127.0.0.7 1s");
  EXPECT_TRUE(
      eventually([&] { return Client(server->port(), "127.0.0.7").until("Name: ").ends_with("Name: "); }));
  EXPECT_TRUE(eventually([&] { return query("SELECT target FROM bans").empty(); }));
}

TEST_F(Moderation, ABanFollowsTheAddressToItsGuestsAndNoFurther) {
  start();
  const auto troll = enter("create Troll password1", "127.0.0.66");
  const auto guest = enter("guest", "127.0.0.66");
  ctl("ban troll");
  EXPECT_THAT(guest->until("banned"), HasSubstr("Guests from your address are banned"));
  Client again{server->port(), "127.0.0.66"};
  again.send("guest\n");
  EXPECT_THAT(again.until("banned"), HasSubstr("Guests from your address are banned"));
  EXPECT_THAT(again.does("create Sister password1"), HasSubstr("Welcome, Sister"));
  EXPECT_THAT(enter("guest")->does("look"), HasSubstr("The Green"));
}

TEST_F(Moderation, AGuestIsBannedByName) {
  start();
  const auto guest = enter("guest");
  ctl("ban guest1 1h");
  EXPECT_THAT(piped("guest\n").output, HasSubstr("Guests from your address are banned until"));
  ctl("unban guest1");
  EXPECT_THAT(piped("guest\n").output, HasSubstr("The Green"));
}

TEST_F(Moderation, NoGuestGetsTheNameOfOneWhomAMeasureOrAReportNames) {
  start();
  int number = 0;
  for (const std::string measure : {"ban", "mute", "report"}) {
    const std::string name = fmt::format("Guest{}", ++number);
    const auto guest = enter("guest", fmt::format("127.0.0.{}", 10 + number).c_str());
    ASSERT_THAT(ctl("who").output, HasSubstr(name));
    if (measure == "report") piped(fmt::format("create Ada password1\nreport {} rude\n", name));
    if (measure != "report") ctl(fmt::format("{} {}", measure, name));
    server->stop(SIGTERM);
    start();
  }
  EXPECT_THAT(piped("guest\n").output, HasSubstr("Guest4"));
}

TEST_F(Moderation, TheBannedLeaveTheWorldAtOnce) {
  start();
  const auto troll = enter("create Troll password1", "127.0.0.66");
  const auto guest = enter("guest", "127.0.0.66");
  const auto other = enter("create Other password1", "127.0.0.67");
  ctl("ban troll");
  EXPECT_EQ(ctl("ban 127.0.0.67").output, "Banned 127.0.0.67. That closed 1 connection.\n");
  EXPECT_THAT(ctl("who").output, HasSubstr("0 players"));
}

TEST_F(Moderation, AnAdminDoesNotBanThemselvesByASlip) {
  start();
  const auto ada = enter("create Ada password1");
  ctl("grant ada admin");
  ada->until("hp > ");
  for (const char* line : {"ban ADA", "ban 127.0.0.0/24"})
    EXPECT_THAT(ada->does(line), HasSubstr("That would ban you too")) << line;
  EXPECT_EQ(ctl("ban").output, "0 bans.\n");
}

TEST_F(Moderation, TheAuditLogIsSearchedForRefusals) {
  start();
  piped("create Bram password1\nshutdown\n");
  ctl("reserve queen");
  EXPECT_THAT(ctl("audit refused").output, AllOf(HasSubstr("Bram was refused"), Not(HasSubstr("queen"))));
}

TEST_F(Moderation, AMutedPlayerIsMutedAsAGuestToo) {
  start();
  piped("create Troll password1\nquit\n");
  ctl("mute troll 10m");
  EXPECT_THAT(piped("guest\nchat Hi\n").output, HasSubstr("muted the guests from your address"));
}

TEST_F(Moderation, GuestsCanBeTurnedOff) {
  start("--set guests=false");
  EXPECT_THAT(piped("guest\n").output,
              AllOf(HasSubstr("This game takes no guests"), Not(HasSubstr("guest to look"))));
}

TEST_F(Moderation, AReservedNameIsGivenOnlyByAnAdmin) {
  start();
  ctl("reserve Queen");
  EXPECT_THAT(piped("create queen password1\ncreate Queenie password1\n").output,
              AllOf(HasSubstr("That name is reserved"), HasSubstr("Welcome, Queenie")));
  EXPECT_EQ(ctl("rename queenie queen").output, "Queenie is now Queen.\n");
}

TEST_F(Moderation, AForbiddenWordIsInNoNewNameUntilItIsAllowed) {
  start();
  ctl("forbid admin");
  server->stop(SIGKILL);
  start();
  EXPECT_THAT(piped("create TheAdmins password1\n").output, HasSubstr("not allowed"));
  ctl("allow admin");
  EXPECT_THAT(piped("create TheAdmins password1\n").output, HasSubstr("Welcome, TheAdmins"));
}

TEST_F(Moderation, ConnectionsAreListedByAnAddressOrByWhoSharesIt) {
  start();
  const auto ada = enter("create Ada password1", "127.0.0.7");
  const auto guest = enter("guest", "127.0.0.7");
  const auto bram = enter("create Bram password1", "127.0.0.8");
  EXPECT_THAT(ctl("connections ada").output,
              AllOf(HasSubstr("2 connections"), HasSubstr("Guest1"), Not(HasSubstr("Bram"))));
  EXPECT_THAT(ctl("connections 127.0.0.8/31").output, AllOf(HasSubstr("1 connection."), HasSubstr("Bram")));
}

TEST_F(Moderation, ARenamedPlayerPlaysOnAndLogsInByTheNewName) {
  start();
  const auto ada = enter("create Ada password1");
  ctl("rename ada eve");
  ada->send("password password1 password2\n");
  EXPECT_THAT(ada->until("is changed"), HasSubstr("log in as Eve"));
  server->stop(SIGKILL);
  start();
  EXPECT_THAT(piped("connect Ada password2\nconnect Eve password2\n").output,
              AllOf(HasSubstr("Nobody has that name"), HasSubstr("Welcome back, Eve")));
}

TEST_F(Moderation, ARenameTakesNoNameThatIsInUseOrWrong) {
  start();
  piped("create Ada password1\n");
  piped("create Bram password1\n");
  EXPECT_EQ(ctl("rename ada BRAM").output, "That name is taken.\n");
  EXPECT_THAT(ctl("rename ada R2D2").output, HasSubstr("A name is 3 to 20 letters"));
}

TEST_F(Moderation, DeletingAsksFirst) {
  start();
  piped("create Ada password1\n");
  EXPECT_THAT(ctl("delete ada").output, HasSubstr("To go ahead: delete Ada confirm"));
  EXPECT_THAT(query("SELECT name FROM accounts"), ElementsAre("Ada"));
}

TEST_F(Moderation, DeletingLeavesNoRowAndFreesTheName) {
  start();
  piped("create Ada password1\npost Hello\nnorth\nget all\ndrop helm\nsouth\nquest\n");
  EXPECT_EQ(ctl("delete ada confirm").output, "Ada is deleted.\n");
  for (const std::string rows :
       {"accounts", "characters", "positions", "maps", "tokens", "records WHERE details LIKE '%Ada%'",
        "things WHERE details LIKE '%owner%'", "levels WHERE instance > 0"})
    EXPECT_THAT(query("SELECT count(*) FROM " + rows), ElementsAre("0")) << rows;
  server->stop(SIGKILL);
  start();
  EXPECT_THAT(piped("create Ada password2\ni\n").output,
              AllOf(HasSubstr("Welcome, Ada"), Not(HasSubstr("sword"))));
}

TEST_F(Moderation, APlayerDeletesTheirOwnCharacterByItsPassword) {
  start();
  EXPECT_THAT(piped("create Ada password1\ndeleteme\npassword1\n").output,
              AllOf(HasSubstr("This deletes Ada"), HasSubstr("Your character is deleted")));
  EXPECT_THAT(query("SELECT name FROM accounts"), testing::IsEmpty());
  EXPECT_THAT(ctl("audit").output, HasSubstr("Ada: deleteme"));
}

TEST_F(Moderation, WithNoPasswordOrAWrongOneNothingIsDeleted) {
  start();
  EXPECT_THAT(piped("create Ada password1\ndeleteme\n\ndeleteme\nwrong\n").output,
              AllOf(HasSubstr("\nNothing is deleted."), HasSubstr("Wrong password. Nothing is deleted.")));
  EXPECT_THAT(query("SELECT name FROM accounts"), ElementsAre("Ada"));
}

TEST_F(Moderation, DeletingOneselfIsNoWayOutOfAMute) {
  start();
  const auto troll = enter("create Troll password1");
  ctl("mute troll");
  troll->send("deleteme\n");
  EXPECT_THAT(troll->until("ask an admin"), HasSubstr("Not while you are muted"));
}

}  // namespace riffle::test

#include "tests/e2e/rig.hpp"

namespace riffle::test {
namespace {

using testing::ContainsRegex;
using testing::StartsWith;

class TheDoor : public Rig {
 protected:
  TheDoor() { start(); }

  /// What one line at the name prompt is answered with.
  std::string answer_to(const std::string& line, const char* from = "127.0.0.1") {
    return shell(fmt::format("timeout 60 nc -N -s {} 127.0.0.1 {} <{}", from, server->port(),
                             folder.write("input", line + "\nquit\n")))
        .output;
  }

  std::unique_ptr<Client> enter_as(const std::string& name, const std::string& role,
                                   const char* from = "127.0.0.1") {
    auto client = enter("create " + name + " password1", from);
    EXPECT_EQ(ctl(fmt::format("grant {} {}", name, role)).status, 0);
    client->until("hp > ");
    return client;
  }
};

TEST_F(TheDoor, EachCommandIsRefusedToAPlayerAndAudited) {
  const auto bram = enter("create Bram password1");
  for (const std::string command :
       {"wizlock", "siteok", "users", "dc", "last", "plist", "uptime", "date", "copyover"}) {
    EXPECT_THAT(bram->does(command), HasSubstr("may do that")) << command;
    EXPECT_THAT(ctl("audit 1").output, HasSubstr("Bram was refused: " + command));
  }
}

TEST_F(TheDoor, AGuideSeesTheTimeButNoAddresses) {
  const auto ada = enter_as("Ada", "guide");
  EXPECT_THAT(ada->does("date"), ContainsRegex("It is 2[-0-9]+ [:0-9]+ UTC"));
  EXPECT_THAT(ada->does("uptime"), HasSubstr("which is 0 days and 0:0"));
  EXPECT_THAT(ada->does("last ada"), HasSubstr("may do that"));
}

TEST_F(TheDoor, WizlockNewKeepsOutOnlyNewCharactersAndGuests) {
  answer_to("create Bram password1");
  EXPECT_EQ(ctl("wizlock 1").output, "The game is closed to new characters and guests.\n");
  EXPECT_THAT(answer_to("create Cyra password1"), HasSubstr("no new characters or guests"));
  EXPECT_THAT(answer_to("guest"), HasSubstr("no new characters or guests"));
  EXPECT_THAT(answer_to("connect Bram password1"), HasSubstr("The Green"));
}

TEST_F(TheDoor, WizlockStaffLastsThroughAKillUntilItIsLifted) {
  for (const char* line : {"create Ada password1", "create Bram password1"}) answer_to(line);
  ctl("grant ada guide");
  ctl("wizlock staff back at six");
  server->stop(SIGKILL);
  start();
  EXPECT_THAT(ctl("status").output, HasSubstr("closed to all but the staff: back at six"));
  EXPECT_THAT(answer_to("connect Bram password1"), HasSubstr("closed for a while: back at six"));
  EXPECT_THAT(answer_to("connect Ada password1"), HasSubstr("The Green"));
  EXPECT_EQ(ctl("wizlock 0").output, "The game is open to all.\n");
  EXPECT_THAT(answer_to("connect Bram password1"), HasSubstr("The Green"));
}

TEST_F(TheDoor, WizlockPutsNobodyOutAndLetsADroppedLinkBack) {
  auto bram = enter("create Bram password1");
  ctl("wizlock 5");
  EXPECT_THAT(bram->does("password password1 password2"), HasSubstr("password is changed"));
  bram.reset();
  EXPECT_THAT(answer_to("connect Bram password2"), HasSubstr("The Green"));
  EXPECT_THAT(answer_to("connect Bram password2"), HasSubstr("closed for a while"));
}

TEST_F(TheDoor, AWrongWordLeavesTheWizlockAsItIs) {
  ctl("wizlock admin");
  EXPECT_THAT(ctl("wizlock later").output, StartsWith("Usage: wizlock"));
  EXPECT_EQ(ctl("wizlock").output, "The game is closed to all but admins.\n");
}

TEST_F(TheDoor, BanNewClosesASiteOnlyToNewCharactersAndGuests) {
  const auto bram = enter("create Bram password1", "127.0.9.1");
  EXPECT_EQ(ctl("ban new 127.0.9.").output, "Banned new characters and guests from 127.0.9.0/24.\n");
  EXPECT_THAT(bram->does("look"), HasSubstr("The Green"));
  EXPECT_THAT(answer_to("create Cyra password1", "127.0.9.2"), HasSubstr("No new characters"));
  EXPECT_THAT(answer_to("guest", "127.0.9.2"), HasSubstr("No new characters"));
  EXPECT_EQ(ctl("unban 127.0.9.").status, 0);
  EXPECT_THAT(answer_to("create Cyra password1", "127.0.9.2"), HasSubstr("The Green"));
}

TEST_F(TheDoor, BanSelectLetsInOnlyThoseWithSiteok) {
  const auto ada = enter("create Ada password1", "127.0.9.1");
  const auto bram = enter("create Bram password1", "127.0.9.1");
  ctl("siteok ada");
  EXPECT_THAT(ctl("ban select 127.0.9.1").output, HasSubstr("That closed 1 connection."));
  EXPECT_THAT(answer_to("connect Bram password1", "127.0.9.1"), HasSubstr("whom the staff have cleared"));
  EXPECT_THAT(answer_to("connect Ada password1", "127.0.9.1"), HasSubstr("The Green"));
}

TEST_F(TheDoor, ASiteIsUnderOneKindOfBanAtATime) {
  ctl("ban all 127.0.9.1");
  ctl("ban new 127.0.9.1");
  EXPECT_THAT(ctl("ban").output, AllOf(StartsWith("1 ban."), HasSubstr("127.0.9.1 (new)")));
}

TEST_F(TheDoor, AHostNameCannotBeBannedButACharacterCalledNewCan) {
  EXPECT_THAT(ctl("ban new spam.example.com").output, HasSubstr("Host names are not looked up"));
  EXPECT_THAT(ctl("ban new 1d spam").output,
              StartsWith("Banned new, a name that nobody has yet, for 1 day."));
}

TEST_F(TheDoor, AModeratorHasPowerOverPlayersButNotOverTheStaff) {
  const auto guide = enter_as("Gil", "guide", "127.0.9.1");
  const auto bram = enter("create Bram password1", "127.0.8.1");
  const auto moderator = enter_as("Mona", "moderator");
  for (const char* line : {"ban gil", "ban 127.0.9.0/24", "dc gil"})
    EXPECT_THAT(moderator->does(line), HasSubstr("admin may")) << line;
  EXPECT_THAT(moderator->does("ban bram"), HasSubstr("Banned bram"));
}

TEST_F(TheDoor, DcClosesTheConnectionThatUsersNumbers) {
  const auto bram = enter("create Bram password1");
  Client idler{server->port(), "127.0.9.1"};
  idler.until("Name: ");
  EXPECT_THAT(ctl("users").output,
              ContainsRegex("1  Bram +level 1 +telnet  127.0.0.1\n +2  .logging in. +telnet  127.0.9.1"));
  EXPECT_THAT(ctl("users -p").output, StartsWith("1 connection."));
  EXPECT_EQ(ctl("dc 2").output, "Closed connection 2, of 127.0.9.1.\n");
  EXPECT_THAT(idler.until("connection."), HasSubstr("The staff have closed"));
  EXPECT_THAT(ctl("dc 2").output, StartsWith("There is no such connection."));
}

TEST_F(TheDoor, LastKnowsALoginAfterARestart) {
  answer_to("create Bram password1", "127.0.9.1");
  answer_to("create Cyra password1");
  server->stop(SIGTERM);
  start();
  EXPECT_THAT(ctl("last bram").output, ContainsRegex("Bram +level 1 +2[-0-9]+ [:0-9]+ UTC  127.0.9.1"));
  EXPECT_THAT(ctl("last 127.0.9.0/24").output, AllOf(StartsWith("1 login."), HasSubstr("Bram")));
  EXPECT_EQ(ctl("last nobody").output, "No character has that name.\n");
}

TEST_F(TheDoor, PlistListsThoseWhoAreAwayByItsOptions) {
  for (const char* line : {"create Ada password1", "create Bram password1"}) answer_to(line);
  ctl("grant ada guide");
  EXPECT_THAT(ctl("plist 1-5 -d 0").output, StartsWith("2 characters."));
  EXPECT_THAT(ctl("plist -i").output, ContainsRegex("1 character.\n  Ada +guide"));
  EXPECT_THAT(ctl("plist -n br").output, ContainsRegex("1 character.\n  Bram"));
  EXPECT_EQ(ctl("plist 2-30").output, "0 characters.\n");
  EXPECT_THAT(ctl("plist -d soon").output, StartsWith("Usage: plist"));
}

TEST_F(TheDoor, CopyoverIsAnUpgrade) {
  const auto bram = enter("create Bram password1");
  EXPECT_EQ(ctl("copyover").status, 0);
  EXPECT_TRUE(eventually([&] { return server->log().find("took 1 connection over") != std::string::npos; }));
}

TEST_F(TheDoor, ShutdownDieStopsAtOnce) {
  EXPECT_EQ(ctl("shutdown die").output, "Shutting down.\n");
  EXPECT_TRUE(eventually([&] { return server->log().find("everything is saved") != std::string::npos; }));
}

}  // namespace
}  // namespace riffle::test

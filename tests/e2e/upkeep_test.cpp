#include <unistd.h>

#include "tests/e2e/rig.hpp"

namespace riffle::test {

class Upkeep : public Rig {
 protected:
  Ran restore(const std::string& file) const {
    return riffle(fmt::format("restore --data {} {}", folder / "data", folder / file));
  }

  /// Ada has the sword in the backup, and has dropped it since.
  void back_up_and_play_on() {
    start();
    piped("create Ada password1\nn\nget sword\n");
    ASSERT_EQ(ctl("backup " + folder / "copy.db").status, 0);
    piped("connect Ada password1\ndrop sword\n");
  }
};

TEST_F(Upkeep, AShutdownCountsDownAndThenHappens) {
  start();
  const auto ada = enter("guest");
  ctl("shutdown 1s new disks");
  EXPECT_THAT(ada->until("is saved"),
              AllOf(HasSubstr("will shut down in 1 second: new disks"), HasSubstr("Everything is saved")));
  EXPECT_EQ(server->stop(0), 0);
}

TEST_F(Upkeep, AShutdownIsCalledOff) {
  start();
  const auto ada = enter("guest");
  EXPECT_THAT(ctl("shutdown 5m").output, HasSubstr("in 5 minutes"));
  EXPECT_THAT(ctl("status").output, HasSubstr("shutdown: in 5 minutes"));
  EXPECT_EQ(ctl("shutdown cancel").status, 0);
  EXPECT_THAT(ada->until("called off"), HasSubstr("The shutdown is called off"));
  EXPECT_EQ(ctl("shutdown cancel").output, "No shutdown is coming.\n");
}

TEST_F(Upkeep, AShutdownWithAWrongDurationDoesNotHappen) {
  start();
  EXPECT_THAT(ctl("shutdown 5").output, HasSubstr("is no duration"));
  EXPECT_EQ(ctl("status").status, 0);
}

TEST_F(Upkeep, AReloadReadsTheGreetingTheHelpAndTheNews) {
  start("--config " + folder.write("riffle.toml", ""));
  folder.write("greeting.txt", "Hail!\n");
  folder.write("help/rules.txt", "No spitting.\n");
  folder.write("motd.txt", "Mind the well.\n");
  folder.write("news.txt", "A new well.\n");
  ASSERT_THAT(ctl("reload").output, HasSubstr("The changed greeting"));
  EXPECT_EQ(ctl("reload").output, "Reloaded: no zone has changed.\n");
  EXPECT_THAT(piped("guest\nhelp rules\nnews\n").output,
              testing::ContainsRegex("Hail!.*Mind the well.*No spitting.*A new well"));
}

TEST_F(Upkeep, AMistakeInOneOfThemLeavesTheOldOnes) {
  folder.write("news.txt", "A new well.");
  start("--config " + folder.write("riffle.toml", ""));
  folder.write("news.txt", std::string(2'000'000, 'x'));
  EXPECT_THAT(ctl("reload").output, AllOf(HasSubstr("news.txt"), HasSubstr("stay in use")));
  EXPECT_THAT(piped("guest\nnews\n").output, HasSubstr("A new well."));
}

TEST_F(Upkeep, AMistakeSavedUnderWatchHasNoPromptAboveItsCaret) {
  start("--watch");
  const auto ada = enter("create Ada password1");
  ctl("grant ada builder");
  ada->until("hp > ");
  folder.write("zones/new.toml", "[rooms.a]\nexits.up = 'nowhere'\n");
  EXPECT_THAT(ada->until("hp > "), AllOf(HasSubstr("new.toml:2"), HasSubstr("^")));
}

TEST_F(Upkeep, AHashIsMadeAnewAtLoginOnceTheCostIsRaised) {
  start();
  piped("create Ada password1\n");
  server->stop(SIGTERM);
  start("--set passwords.memory_kib=64");
  piped("connect Ada password1\n");
  EXPECT_TRUE(eventually(
      [&] { return query("SELECT password_hash FROM accounts").at(0).find("m=64,") != std::string::npos; }));
  server->stop(SIGTERM);
  start();
  EXPECT_THAT(piped("connect Ada password1\n").output, HasSubstr("Welcome back"));
  server->stop(SIGTERM);
  EXPECT_THAT(query("SELECT password_hash FROM accounts").at(0), HasSubstr("m=64,"))
      << "a lower cost must not weaken it";
}

TEST_F(Upkeep, ARestoreGoesBackToTheBackupAndKeepsWhatItReplaces) {
  back_up_and_play_on();
  server->stop(SIGKILL);
  EXPECT_THAT(restore("copy.db").output, HasSubstr("is now " + folder / "data/riffle.replaced-1.db"));
  start();
  EXPECT_THAT(piped("connect Ada password1\ni\n").output, HasSubstr("  a sword"));
  server->stop(SIGTERM);
  ASSERT_EQ(restore("data/riffle.replaced-1.db").status, 0);
  start();
  EXPECT_THAT(piped("connect Ada password1\ni\n").output, HasSubstr("carry nothing"));
}

TEST_F(Upkeep, TheDatabaseIsNotRestoredOntoItself) {
  start();
  server->stop(SIGTERM);
  EXPECT_THAT(restore("data/riffle.db").output, HasSubstr("is the database itself"));
}

TEST_F(Upkeep, AMistakeInTheSettingsLeavesANamedServerWithinReach) {
  start();
  const std::string config = "--config " + folder.write("riffle.toml", "limits.conections = 5");
  EXPECT_EQ(ctl(config + " status").status, 0);
  EXPECT_THAT(riffle("ctl " + config + " status").output, HasSubstr("unknown setting"));
}

TEST_F(Upkeep, StatusTellsOfTimedBackupsThatFail) {
  start(fmt::format("--set backups.every=1h --set backups.folder={}/below", folder.write("file", "")));
  EXPECT_TRUE(eventually(
      [&] { return ctl("status").output.find("warning: The backup failed") != std::string::npos; }));
}

TEST_F(Upkeep, ARestoreIsRefusedWhileTheServerRuns) {
  back_up_and_play_on();
  EXPECT_THAT(restore("copy.db").output, HasSubstr("in use by another server"));
}

TEST_F(Upkeep, ARestoreOfWhatIsNoWholeBackupChangesNothing) {
  back_up_and_play_on();
  server->stop(SIGTERM);
  const std::string before = contents_of(folder / "data/riffle.db");
  folder.write("half.db", contents_of(folder / "copy.db").substr(0, 20'480));
  folder.write("empty.db", "");
  folder.write("text.db", "Dear diary");
  for (const char* file : {"half.db", "empty.db", "text.db", "missing.db"}) {
    const Ran ran = restore(file);
    EXPECT_EQ(ran.status, 1) << file;
    EXPECT_THAT(ran.output, HasSubstr(file));
  }
  EXPECT_EQ(contents_of(folder / "data/riffle.db"), before);
}

TEST_F(Upkeep, RootBacksUpAndRestoresForAServerWithAUserOfItsOwn) {
  if (::geteuid() != 0) GTEST_SKIP() << "only root can run a server as another user";
  shell(fmt::format("cp " RIFFLE_PROGRAM
                    " {0}/riffle; cd {0}; chmod 755 .; install -d -o 65534 data; install -d -m 700 roots",
                    folder / ""));
  const auto start_as_nobody = [&] {
    server.emplace(
        fmt::format(
            "cd {}; exec setpriv --pdeathsig KILL --reuid 65534 --regid 65534 --clear-groups ./riffle {}",
            folder / "", serve()),
        folder / "log");
  };
  start_as_nobody();
  piped("create Ada password1\n");
  EXPECT_THAT(ctl("backup " + folder / "roots/copy.db").output, HasSubstr("Backed up"));
  server->stop(SIGTERM);
  ASSERT_EQ(restore("roots/copy.db").status, 0);
  start_as_nobody();
  EXPECT_THAT(piped("connect Ada password1\n").output, HasSubstr("Welcome back"));
}

TEST_F(Upkeep, ACheckOfAFirstReleasesDataChangesNothing) {
  const std::string database = folder.write("data/riffle.db", contents_of("tests/releases/0.1.0/riffle.db"));
  const std::string before = contents_of(database);
  EXPECT_THAT(riffle(serve("--check")).output, HasSubstr("can run with these settings"));
  EXPECT_EQ(contents_of(database), before);
}

}  // namespace riffle::test

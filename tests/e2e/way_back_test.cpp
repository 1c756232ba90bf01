// Backups, restoring and repairs: no one fault costs a world.

#include <csignal>

#include "tests/e2e/rig.hpp"

namespace riffle::test {

class WayBack : public Rig {
 protected:
  /// Ada has the sword.
  void play(const std::string& flags = "") {
    start(flags);
    piped("create Ada password1\nnorth\nget sword\nquit\n");
  }

  bool logs(const std::string& text) {
    return eventually([&] { return server->log().find(text) != std::string::npos; });
  }

  [[nodiscard]] std::vector<std::string> files_in(const std::string& name) const {
    std::vector<std::string> files;
    for (const auto& entry : std::filesystem::directory_iterator{folder / name})
      files.push_back(entry.path());
    std::ranges::sort(files);
    return files;
  }

  Ran with_data(const std::string& arguments) const {
    return riffle(arguments + " --data " + folder / "data");
  }
  Ran refused_start(const std::string& flags = "") const {
    return shell("timeout 60 " RIFFLE_PROGRAM " " + serve(flags));
  }
  std::string inventory() { return piped("connect Ada password1\ninventory\nquit\n").output; }

  const std::string database = folder / "data/riffle.db";
};

TEST_F(WayBack, ABackupIsMadeByDefaultAndCanBeRestored) {
  play("--set backups.every=0");
  server->stop(SIGTERM);
  start();
  ASSERT_TRUE(logs("and it loads"));
  server->stop(SIGTERM);
  std::filesystem::remove(database);
  ASSERT_EQ(with_data("restore " + files_in("data/backups").at(0)).status, 0);
  start();
  EXPECT_THAT(inventory(), HasSubstr("sword"));
}

TEST_F(WayBack, ABackupThatWouldNotLoadIsNotKeptAndPushesNoneOut) {
  play("--set backups.every=1s --set backups.keep=1");
  ASSERT_TRUE(logs("and it loads"));
  change("INSERT INTO records VALUES ('board', 99, 'rubbish')");
  ASSERT_TRUE(logs("The backup failed"));
  EXPECT_THAT(ctl("status").output, HasSubstr("table records, row board/99"));
  EXPECT_EQ(ctl("backup " + folder / "mine.db").status, 1);
  EXPECT_FALSE(std::filesystem::exists(folder / "mine.db"));
  server->stop(SIGTERM);
  ASSERT_EQ(files_in("data/backups").size(), 1);
  EXPECT_EQ(riffle("verify " + files_in("data/backups").at(0)).status, 0);
  EXPECT_THAT(riffle("verify " + database).output, HasSubstr("table records, row board/99"));
}

TEST_F(WayBack, OneWorldsBackupsPushOutNoneOfAnothers) {
  const std::string flags =
      "--set backups.every=1s --set backups.keep=1 --set backups.folder=" + folder / "copies";
  play(flags);
  ASSERT_TRUE(logs("and it loads"));
  server->stop(SIGTERM);
  const std::string first = files_in("copies").at(0);
  std::filesystem::remove_all(folder / "data");
  start(flags);
  ASSERT_TRUE(eventually([&] { return server->log().find("it loads") != server->log().rfind("it loads"); }));
  server->stop(SIGTERM);
  EXPECT_THAT(files_in("copies"), AllOf(testing::SizeIs(2), testing::Contains(first)));
}

TEST_F(WayBack, ADeletedDatabaseIsRefusedWithBothWaysOn) {
  play("--set backups.every=0");
  server->stop(SIGTERM);
  std::filesystem::remove(database);
  for (const char* flags : {"", "--check"}) {
    const Ran ran = refused_start(flags);
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.output, AllOf(HasSubstr("is missing"), HasSubstr("riffle restore"),
                                  HasSubstr("To begin a new world")));
  }
  EXPECT_FALSE(std::filesystem::exists(database));
}

TEST_F(WayBack, ANewWorldCanBeBegunWhereOneWasLostAndTheBackupsStay) {
  play();
  ASSERT_TRUE(logs("and it loads"));
  server->stop(SIGTERM);
  const std::string backup = files_in("data/backups").at(0);
  std::filesystem::remove(database);
  start("--new-world");
  EXPECT_THAT(ctl("status").output, HasSubstr("characters: 0"));
  EXPECT_THAT(files_in("data/backups"), testing::Contains(backup));
}

TEST_F(WayBack, TheFlagForANewWorldLeavesOneThatIsThere) {
  play();
  server->stop(SIGTERM);
  start("--new-world");
  EXPECT_THAT(ctl("status").output, HasSubstr("characters: 1"));
}

TEST_F(WayBack, AnEmptyDatabaseIsRefused) {
  folder.write("data/riffle.db", "");
  EXPECT_THAT(refused_start().output, AllOf(HasSubstr("is empty"), HasSubstr("riffle restore")));
}

TEST_F(WayBack, WhatARestoreSetsAsideAfterAKillIsOneWholeFile) {
  start();
  ctl("backup " + folder / "old.db");
  piped("create Ada password1\nnorth\nget sword\nquit\n");
  server->stop(SIGKILL);
  ASSERT_THAT(with_data("restore " + folder / "old.db").output, HasSubstr("riffle.replaced-1.db"));
  std::filesystem::copy(folder / "data/riffle.replaced-1.db", folder / "copy.db");
  ASSERT_EQ(with_data("restore " + folder / "copy.db").status, 0);
  start();
  EXPECT_THAT(inventory(), HasSubstr("sword"));
}

TEST_F(WayBack, TheLogOfADatabaseThatIsGoneIsNeverDeleted) {
  play();
  ctl("backup " + folder / "old.db");
  server->stop(SIGKILL);
  const std::string log = contents_of(database + "-wal");
  std::filesystem::resize_file(database, 0);
  EXPECT_EQ(with_data("repair").status, 1);
  std::filesystem::remove(database);
  EXPECT_THAT(with_data("restore " + folder / "old.db").output, HasSubstr("riffle.replaced-1.db-wal"));
  EXPECT_TRUE(!log.empty() && contents_of(folder / "data/riffle.replaced-1.db-wal") == log);
}

TEST_F(WayBack, ABackupDeletesNoFileOfAnyoneElses) {
  const std::string thesis = folder.write("papers/thesis.partial-backup", "Chapter 1");
  start();
  EXPECT_EQ(ctl("backup " + folder / "papers/x.db").status, 0);
  EXPECT_EQ(contents_of(thesis), "Chapter 1");
}

TEST_F(WayBack, ARecordingIsWrittenOverNoFile) {
  const std::string precious = folder.write("old.db", "precious");
  for (int starts = 0; starts < 2; ++starts) {
    start("--record " + precious);
    server->stop(SIGKILL);
  }
  EXPECT_EQ(contents_of(precious), "precious");
  EXPECT_TRUE(std::filesystem::exists(precious + ".2") && std::filesystem::exists(precious + ".3"));
}

TEST_F(WayBack, ARecordingIsNotWrittenOverANewDatabase) {
  play("--record " + database);
  server->stop(SIGTERM);
  start();
  EXPECT_THAT(inventory(), HasSubstr("sword"));
}

TEST_F(WayBack, ADatabaseThatIsCopiedOverLosesNothingConfirmed) {
  start();
  ctl("backup " + folder / "old.db");
  const auto ada = enter("create Ada password1");
  ctl("ban 192.0.2.7");
  ada->does("north");
  ada->does("get sword");
  shell(fmt::format("cp {} {}", folder / "old.db", database));
  EXPECT_THAT(ada->does("get helm"), HasSubstr("You take a helm."));
  server->stop(SIGKILL);
  EXPECT_TRUE(contents_of(folder / "data/riffle.found-1.db") == contents_of(folder / "old.db"));
  start();
  EXPECT_THAT(inventory(), AllOf(HasSubstr("sword"), HasSubstr("helm")));
  EXPECT_THAT(ctl("ban").output, HasSubstr("192.0.2.7"));
}

TEST_F(WayBack, ADatabaseThatIsCutToNothingJustBeforeAStopIsSavedWhole) {
  play();
  std::filesystem::resize_file(database, 0);
  EXPECT_EQ(server->stop(SIGTERM), 0);
  start();
  EXPECT_THAT(inventory(), HasSubstr("sword"));
}

TEST_F(WayBack, NoIdAndNoGuestsNumberIsGivenTwice) {
  play();
  piped("guest\nquit\n");
  ctl("delete ada confirm");
  server->stop(SIGKILL);
  start();
  EXPECT_THAT(piped("guest\nquit\n").output, HasSubstr("Guest2"));
  piped("create Ada password1\nquit\n");
  EXPECT_THAT(query("SELECT id FROM accounts"), testing::ElementsAre("2"));
}

TEST_F(WayBack, WhatAWaitingHandlerTookComesBackHoweverTheServerEnds) {
  folder.write(
      "zones/village.lua",
      "zone:command('offer', function(e) e.actor:take_item('sword') e.actor:tell('Taken.') wait '1h' end)");
  play();
  for (const int signal : {0, SIGTERM, SIGKILL}) {
    const auto ada = enter("connect Ada password1");
    ASSERT_THAT(ada->does("offer"), HasSubstr("Taken."));
    ASSERT_THAT(ada->does("inventory"), Not(HasSubstr("sword")));
    if (signal == 0) {
      ASSERT_EQ(ctl("upgrade").status, 0);
    } else {
      server->stop(signal);
      start();
    }
    EXPECT_THAT(inventory(), HasSubstr("sword")) << signal;
  }
}

TEST_F(WayBack, AReloadThatWouldHaveToGuessAtAGiftIsRefused) {
  const auto write_gift = [&](const std::string& words) {
    folder.write("zones/grotto.toml",
                 "rooms.a.effects = [{ once = 'player', give_gold = 5, message = '" + words + "' }]");
  };
  write_gift("A gfit.");
  play();
  ctl("grant ada builder");
  piped("connect Ada password1\ngoto grotto\nquit\n");
  write_gift("A gift.");
  EXPECT_THAT(ctl("reload").output, AllOf(HasSubstr("add id = \"once-"), HasSubstr("Nothing was reloaded")));
}

struct Damage {
  const char* statement;
  const char* finding;
  const char* still_shown;  ///< To Ada, among her things.
};

std::ostream& operator<<(std::ostream& out, const Damage& damage) { return out << damage.finding; }

/// The game of release 0.1.0, in which Ada has a sack with a potion in it.
class Repair : public WayBack, public testing::WithParamInterface<Damage> {
 protected:
  Repair() {
    std::filesystem::remove_all(folder / "zones");
    std::filesystem::copy("tests/releases/0.1.0/zones", folder / "zones");
    folder.write("data/riffle.db", contents_of("tests/releases/0.1.0/riffle.db"));
  }

  void expect_repair(const Damage& damage) {
    change(damage.statement);
    EXPECT_THAT(refused_start("--set start=town").output, HasSubstr("riffle repair"));
    const std::string before = contents_of(database);
    const Ran repaired = with_data("repair");
    EXPECT_EQ(repaired.status, 0);
    EXPECT_THAT(repaired.output, HasSubstr(damage.finding));
    EXPECT_TRUE(contents_of(database) == before);
    ASSERT_EQ(with_data("restore " + folder / "data/riffle.repaired-1.db").status, 0);
    start("--set start=town");
    EXPECT_THAT(inventory(), HasSubstr(damage.still_shown));
  }
};

TEST_P(Repair, SaysWhatTheRowWasAndKeepsTheRest) {
  start("--set start=town");
  server->stop(SIGTERM);
  expect_repair(GetParam());
}

INSTANTIATE_TEST_SUITE_P(
    Rows, Repair,
    testing::Values(Damage{"UPDATE things SET details = '{' WHERE definition LIKE '%sack' AND character = 1",
                           "carried by Ada", "potion of healing"},
                    Damage{"UPDATE things SET details = 'x' WHERE character IS NULL AND container IS NULL",
                           "It is set aside", "sack"},
                    Damage{"UPDATE things SET container = 9999, character = NULL WHERE id = 6",
                           "container was missing", "locket"},
                    Damage{"UPDATE things SET kind = 'ghost' WHERE id = 6", "ghost attic:locket", "sack"},
                    Damage{"UPDATE characters SET details = substr(details, 1, 40) WHERE id = 1",
                           "start afresh", "sack"},
                    Damage{"UPDATE characters SET details = json_set(details, '$.flags', 7) WHERE id = 1",
                           "keeps all but: flags", "sack"},
                    Damage{"UPDATE characters SET role = 'king' WHERE id = 1", "put right", "sack"},
                    Damage{"DELETE FROM characters WHERE id = 1", "character was missing", "sack"},
                    Damage{"DELETE FROM positions WHERE character = 1", "has 1 health", "sack"},
                    Damage{"UPDATE definitions SET details = '' WHERE key = 'attic:locket'", "defined anew",
                           "a locket of spite"},
                    Damage{"DELETE FROM definitions WHERE key = 'attic:locket'", "keep their attic:locket",
                           "a locket of spite"},
                    Damage{"UPDATE levels SET details = '[]'", "dealt anew", "sack"},
                    Damage{"UPDATE records SET details = ''", "out of its book", "sack"},
                    Damage{"UPDATE maps SET bits = x'00'", "map is forgotten", "sack"},
                    Damage{"DELETE FROM world", "clock and counters", "sack"}));

TEST_F(Repair, WorksOnAnOlderFormatAndKeepsTheRowAsItWas) {
  expect_repair({"UPDATE things SET details = 'spoiled' WHERE id = 6", "attic:locket", "sack"});
  EXPECT_THAT(query("SELECT contents FROM set_aside"), testing::ElementsAre(HasSubstr("spoiled")));
}

TEST_F(Repair, OfASoundDatabaseLeavesNoCopy) {
  EXPECT_THAT(with_data("repair").output, HasSubstr("nothing to repair"));
  EXPECT_THAT(files_in("data"), Not(testing::Contains(HasSubstr("repaired"))));
}

}  // namespace riffle::test

// What befalls a running server from outside: signals, pauses, lost files and a log that nobody reads.

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/wait.h>

#include <csignal>
#include <thread>
#include "server/base/descriptor.hpp"
#include "tests/e2e/rig.hpp"

namespace riffle::test {

class Mishap : public Rig {
 protected:
  bool logs(const std::string& text) {
    return eventually([&] { return server->log().find(text) != std::string::npos; });
  }

  /// Ada takes the sword, `harm` is done, and she takes the helm. Then the server is killed.
  void expect_nothing_lost_after(const std::function<void()>& harm) {
    start();
    const auto ada = enter("create Ada password1");
    ada->does("north");
    ada->does("get sword");
    harm();
    EXPECT_THAT(ada->does("get helm"), HasSubstr("You take a helm."));
    EXPECT_TRUE(logs("written anew"));
    server->stop(SIGKILL);
    start();
    EXPECT_THAT(enter("connect Ada password1")->does("i"), AllOf(HasSubstr("sword"), HasSubstr("helm")));
  }
};

TEST_F(Mishap, ADeletedDatabaseIsWrittenAnewBeforeAnyoneIsTold) {
  expect_nothing_lost_after([&] { std::filesystem::remove(folder / "data/riffle.db"); });
}

TEST_F(Mishap, SoIsOneWhoseLogIsDeleted) {
  expect_nothing_lost_after([&] { std::filesystem::remove(folder / "data/riffle.db-wal"); });
}

TEST_F(Mishap, SoIsOneWhoseWholeFolderIsDeleted) {
  expect_nothing_lost_after([&] {
    std::filesystem::rename(folder / "data", folder / "gone");
    std::filesystem::remove_all(folder / "gone");
  });
}

TEST_F(Mishap, TheControlSocketComesBackWithTheFolder) {
  start();
  std::filesystem::rename(folder / "data", folder / "gone");
  EXPECT_TRUE(eventually([&] { return ctl("status").output.find("written anew") != std::string::npos; }));
}

TEST_F(Mishap, AFileThatIsPutInTheDatabasesPlaceIsSetAside) {
  expect_nothing_lost_after(
      [&] { std::filesystem::rename(folder.write("other", "precious"), folder / "data/riffle.db"); });
  EXPECT_EQ(contents_of(folder / "data/riffle.found-1.db"), "precious");
}

TEST_F(Mishap, AnIdleServerNoticesTooAndTellsItsAdmins) {
  start();
  const auto ada = enter("create Ada password1");
  ctl("grant ada admin");
  std::filesystem::remove(folder / "data/riffle.db");
  EXPECT_THAT(ada->until("written anew"), HasSubstr("riffle.db was deleted or replaced"));
  EXPECT_THAT(ctl("status").output, HasSubstr("warning: "));
}

TEST_F(Mishap, WhatCannotBeWrittenAnewStallsUntilItCan) {
  start("--set storage.stall=0.1s");
  const auto ada = enter("create Ada password1");
  ada->does("north");
  // Nothing can be made where a link leads nowhere.
  std::filesystem::create_symlink(folder / "nowhere/at/all", folder / "link");
  ASSERT_EQ(
      ::renameat2(AT_FDCWD, (folder / "link").c_str(), AT_FDCWD, (folder / "data").c_str(), RENAME_EXCHANGE),
      0);
  ada->send("get sword\n");
  EXPECT_TRUE(logs("cannot be written anew"));
  EXPECT_TRUE(logs("Storage is stalled"));
  EXPECT_THAT(ada->until("You take", std::chrono::milliseconds{100}), Not(HasSubstr("You take")));

  std::filesystem::remove(folder / "data");
  EXPECT_TRUE(logs("Storage has caught up"));
  server->stop(SIGKILL);
  start();
  EXPECT_THAT(ctl("stat ada").output, HasSubstr("Ada: a player"));
}

TEST_F(Mishap, SighupReloadsAndABadZoneChangesNothing) {
  start();
  const auto ada = enter("create Ada password1");
  ctl("grant ada admin");
  folder.write("zones/annex.toml", "[rooms.a]");
  ::kill(server->id(), SIGHUP);
  EXPECT_TRUE(logs("Reloaded annex (new)."));
  folder.write("zones/annex.toml", "[rooms");
  ::kill(server->id(), SIGHUP);
  EXPECT_TRUE(logs("the reload on SIGHUP failed"));
  EXPECT_THAT(ada->until("To see why"), HasSubstr("A reload on SIGHUP failed."));
  ada->until("hp > ");
  EXPECT_THAT(ada->does("look"), HasSubstr("The Green"));
}

TEST_F(Mishap, StoppingDoesNotWaitForALogThatIsFull) {
  const std::string pipe = folder / "pipe";
  ASSERT_EQ(::mkfifo(pipe.c_str(), 0600), 0);
  const server::Descriptor unread{::open(pipe.c_str(), O_RDWR | O_NONBLOCK | O_CLOEXEC)};
  while (::write(unread.number(), "x", 1) == 1) {
  }
  const Ran ran =
      shell(fmt::format("timeout -s KILL 50 {0} {1} >{2} & until {0} ctl --data {3} status >/dev/null 2>&1; "
                        "do kill -0 $! || exit 9; sleep 0.05; done; "
                        "kill -TERM $!; wait $!",
                        RIFFLE_PROGRAM, serve(), pipe, folder / "data"));
  EXPECT_EQ(ran.status, 0) << ran.output;
}

TEST_F(Mishap, MoreSignalsDoNotSpoilACleanExit) {
  start();
  const auto has_exited = [&] {
    siginfo_t child{};
    ::waitid(P_PID, static_cast<id_t>(server->id()), &child, WEXITED | WNOHANG | WNOWAIT);
    return child.si_pid != 0;
  };
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes{1};
  while (!has_exited() && std::chrono::steady_clock::now() < deadline) {
    for (const int signal : {SIGTERM, SIGINT, SIGHUP}) ::kill(server->id(), signal);
    std::this_thread::sleep_for(std::chrono::microseconds{200});
  }
  EXPECT_EQ(server->stop(SIGKILL), 0) << server->log();
}

TEST_F(Mishap, APartialBackupIsClearedAtTheNextStartWhereverItLies) {
  start();
  server->stop(SIGTERM);
  const std::array partials{folder.write("data/backups/a.db.riffle-partial-abc123", ""),
                            folder.write("far/b.db.riffle-partial-XYZ789", "")};
  const std::string other = folder.write("far/notes.partial-list", "");
  std::filesystem::create_directory_symlink(folder / "far", folder / "data/backup-under-way");
  start();
  for (const std::string& partial : partials) EXPECT_FALSE(std::filesystem::exists(partial)) << partial;
  EXPECT_TRUE(std::filesystem::exists(other));
}

TEST_F(Mishap, APartialBackupThatAnotherServerIsWritingIsLeftAlone) {
  start();
  server->stop(SIGTERM);
  const std::string partial = folder.write("data/backups/a.db.riffle-partial-abc123", "");
  const server::Descriptor writer{::open(partial.c_str(), O_RDONLY | O_CLOEXEC)};
  ASSERT_EQ(::flock(writer.number(), LOCK_EX), 0);
  start();
  EXPECT_TRUE(std::filesystem::exists(partial));
}

TEST_F(Mishap, APauseOfTheHostIsNotPlayedOut) {
  std::filesystem::remove_all(folder / "zones");
  // At this pace the pause is 30 rounds, and 13 of them kill.
  folder.write(
      "zones/village.toml",
      "monsters.ogre = { hp = 9999, damage = 8, hostile = false }\nspawn = [{ monster = 'ogre', at = 'a' }]\n"
      "rooms.a.exits.out = 'b'\n[rooms.b]");

  start("--set tick_ms=5 --set player.health=100 --set player.hittability=100");
  const auto ada = enter("create Ada password1");
  ada->does("kill ogre");
  ::kill(server->id(), SIGSTOP);
  ada->send("flee\n");
  std::this_thread::sleep_for(std::chrono::seconds{3});
  ::kill(server->id(), SIGCONT);
  EXPECT_THAT(ada->until("Exits:"), AllOf(HasSubstr("You flee"), Not(HasSubstr("died"))));
  EXPECT_TRUE(logs("stood still"));
}

}  // namespace riffle::test

#include <sqlite3.h>

#include "tests/e2e/rig.hpp"

namespace riffle::test {

using Serving = Rig;

TEST_F(Serving, TwoPlayersAreWhereTheyWereInTheSameMazeAfterARestart) {
  folder.write("zones/knot.toml", "maze = { shape = 'square', size = [80, 80] }");
  start();
  const auto ada = enter("create Ada password1");
  ada->does("well");
  EXPECT_THAT(ctl("reset knot").output, HasSubstr("dealt it with seed"));
  EXPECT_THAT(ada->until("hp > "), HasSubstr("the walls change around you"));
  const std::string walk = "connect ada password1\ne\ns\ne\ns\ne\nrecall\nwell\n";
  const std::string before = piped(walk).output;
  EXPECT_THAT(ada->until("never"), HasSubstr("taken over by another login"));
  const auto bram = enter("create Bram password2");
  EXPECT_EQ(server->stop(SIGTERM), 0);
  EXPECT_THAT(bram->until("never"), HasSubstr("shutting down"));
  start();
  const std::string after = piped(walk).output;
  EXPECT_EQ(after.substr(after.find("Knot")), before.substr(before.find("Knot")));
}

TEST_F(Serving, PasswordsChangeAndReachNoLogOrRecording) {
  start();
  piped("create Ada secret-one\nn\nget all\n");
  server->stop(SIGTERM);
  start("--record " + folder / "tape");
  EXPECT_THAT(
      piped("connect Ada secret-one\ns\npassword\nsecret-one\nsecret-two\nsecret-two\nhatch\nexplore\nkill\n")
          .output,
      HasSubstr("password is changed"));
  EXPECT_THAT(piped("Ada\nsecret-one\n").output, HasSubstr("Wrong password"));
  EXPECT_EQ(ctl("setpassword ada secret-three").status, 0);
  EXPECT_EQ(ctl("reload").status, 0);
  EXPECT_THAT(piped("Ada\nsecret-three\n").output, HasSubstr("hp > "));
  EXPECT_EQ(server->stop(SIGINT), 0);
  EXPECT_THAT(riffle("replay " + folder / "tape").output, HasSubstr("That matches the server's."));
  EXPECT_THAT(contents_of(folder / "tape") + server->log() + contents_of(folder / "data/riffle.db"),
              Not(HasSubstr("secret-")));
  EXPECT_THAT(contents_of(folder / "tape"), Not(HasSubstr("argon2")));
}

TEST_F(Serving, NothingIsConfirmedWhileTheDatabaseIsLocked) {
  start("--set storage.stall=0.3s --set http.listen=127.0.0.1:0");
  const auto ada = enter("create Ada password1");
  ada->does("n");
  const auto bram = enter("create Bram password2");
  const auto get = [&](const char* path) {
    Client web{server->port("browser: ")};
    web.send(fmt::format("GET {} HTTP/1.1\r\nHost: localhost\r\n\r\n", path));
    return web.until("never");
  };
  sqlite3* other = nullptr;
  sqlite3_open((folder / "data/riffle.db").c_str(), &other);
  sqlite3_busy_timeout(other, 10'000);
  ASSERT_EQ(sqlite3_exec(other, "BEGIN IMMEDIATE", nullptr, nullptr, nullptr), SQLITE_OK);
  ada->send("get sword\n");
  EXPECT_TRUE(eventually([&] { return ctl("status").status == 1; }));
  EXPECT_THAT(get("/healthz"), HasSubstr("503"));
  EXPECT_THAT(bram->does("look"), HasSubstr("The Green"));
  EXPECT_EQ(ada->until("You take", std::chrono::milliseconds{50}), "");
  sqlite3_close(other);
  EXPECT_THAT(ada->until("hp > "), HasSubstr("You take a sword."));
  EXPECT_TRUE(eventually([&] { return ctl("status").status == 0; }));
  EXPECT_THAT(get("/metrics"), AllOf(HasSubstr("riffle_players 2"), Not(HasSubstr("Ada"))));
  EXPECT_THAT(get("/images/village/../../data/riffle.db"), HasSubstr("404"));
  EXPECT_THAT(get(std::string(9000, '/').c_str()), HasSubstr("431"));
}

TEST_F(Serving, ABadEditKeepsTheOldWorldAndAGoodOneIsSeenAtOnce) {
  start("--watch");
  const auto ada = enter("guest");
  const std::string village = contents_of(folder / "zones/village.toml");
  folder.write("zones/village.toml", village + "[rooms.x]\nexits.up = 'gren'\n");
  const Ran failed = ctl("reload village");
  EXPECT_EQ(failed.status, 1);
  EXPECT_THAT(failed.output, AllOf(HasSubstr("village.toml:"), HasSubstr(R"(did you mean "green"?)")));
  folder.write("zones/village.toml", std::string{village}.replace(village.find("Grass."), 5, "Moss"));
  EXPECT_TRUE(eventually([&] { return ada->does("look").find("Moss.") != std::string::npos; }));
}

TEST_F(Serving, ABackupServesFromAnEmptyFolder) {
  start();
  piped("create Ada password1\nn\nget sword\n");
  EXPECT_EQ(ctl("backup " + folder / "copy.db").status, 0);
  server->stop(SIGKILL);
  std::filesystem::remove_all(folder / "data");
  folder.write("data/riffle.db", contents_of(folder / "copy.db"));
  start();
  EXPECT_THAT(piped("connect Ada password1\ni\n").output, HasSubstr("  a sword"));
}

TEST_F(Serving, WhatStopsStartUpIsNamedInOneLine) {
  start();
  const auto refusal = [](const Ran& ran) {
    return ran.status == 1 ? ran.output : "status " + std::to_string(ran.status);
  };
  EXPECT_THAT(refusal(riffle(serve())), HasSubstr("in use by another server"));
  EXPECT_THAT(refusal(riffle(
                  serve(fmt::format("--data {} --listen 127.0.0.1:{}", folder / "other", server->port())))),
              HasSubstr("cannot listen on"));
  EXPECT_THAT(refusal(riffle(serve("--data " + folder / "log/under"))),
              HasSubstr("cannot create the folder"));
  EXPECT_THAT(refusal(riffle(serve("--config " + folder.write("c.toml", "tick_sm = 5\nseed = 'x'")))),
              AllOf(HasSubstr("c.toml:1:1"), HasSubstr("\"tick_ms\"?"), HasSubstr("c.toml:2:8")));
  EXPECT_THAT(refusal(shell("RIFFLE_TICK_MS=0 " RIFFLE_PROGRAM " " + serve())),
              HasSubstr("RIFFLE_TICK_MS: error"));
  EXPECT_EQ(riffle("serve --no-such-flag").status, 2);
}

TEST_F(Serving, TimedBackupsKeepTheNewestAndLeaveOtherFilesAlone) {
  const std::string mine = folder.write("copies/mine.db", "");
  start("--set backups.every=0");
  server->stop(SIGTERM);
  const std::string oldest = folder.write(
      fmt::format("copies/timed-{}-20000101T000000.000Z.db", query("SELECT world FROM identity").front()),
      "");
  start("--set backups.every=1s --set backups.keep=2 --set backups.folder=" + folder / "copies");
  EXPECT_TRUE(eventually([&] { return !std::filesystem::exists(oldest); }));
  EXPECT_EQ(server->stop(SIGTERM), 0);
  EXPECT_TRUE(std::filesystem::exists(mine));
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator{folder / "copies"}, {}), 3);
}

TEST_F(Serving, OrdersAreAuditedWhetherOrNotTheyAreAllowed) {
  start();
  piped("create Ada password1\nreset knot\n");
  ctl("grant ada builder");
  piped("connect Ada password1\nreset knot\nsetpassword ada secret-two\n");
  EXPECT_EQ(server->stop(SIGTERM), 0);
  EXPECT_THAT(
      server->log(),
      AllOf(HasSubstr("audit: Ada was refused: reset"), HasSubstr("audit: console ran: grant ada builder"),
            HasSubstr("audit: Ada ran: reset knot"), HasSubstr("audit: Ada was refused: setpassword"),
            Not(HasSubstr("secret-two"))));
}

TEST_F(Serving, ABadCertificateStopsStartUp) {
  const std::string flags = tls_flags();
  const std::string first_key = contents_of(folder / "key");
  certify("other");
  folder.write("key", first_key);
  const Ran mismatched = riffle(serve(flags));
  EXPECT_EQ(mismatched.status, 1);
  EXPECT_THAT(mismatched.output, HasSubstr(folder / "key"));
  std::filesystem::remove(folder / "cert");
  const Ran missing = riffle(serve(flags));
  EXPECT_EQ(missing.status, 1);
  EXPECT_THAT(missing.output, HasSubstr(folder / "cert"));
}

TEST_F(Serving, ASecondLoginGetsTheOneBodyAndItsOwnWindowAndGmcp) {
  using namespace std::string_literals;
  start();
  const auto first = enter("create Ada password1");
  first->does("north");
  first->does("get sword");
  Client second{server->port()};
  second.does("connect Ada password1");
  first->send("drop sword\r\n");
  EXPECT_THAT(first->until("never"), AllOf(HasSubstr("taken over"), Not(HasSubstr("You drop"))));
  // Only now does it answer: DO GMCP, WILL NAWS, and a window of 30 by 24.
  second.send("\xFF\xFD\xC9\xFF\xFB\x1F\xFF\xFA\x1F\0\x1E\0\x18\xFF\xF0south\r\n"s);
  EXPECT_THAT(second.until("(closed)"), HasSubstr("Exits: north, well, hatch,\r\n"));
  EXPECT_THAT(second.until("Room.Info"), HasSubstr("Room.Info"));
  EXPECT_EQ(ctl("where sword").output, "  a sword                     village:green, with Ada\n");
}

}  // namespace riffle::test

#include <thread>

#include "tests/e2e/rig.hpp"

namespace riffle::test {

/// The server is started by a link, which an admin then points at the new program.
class LiveUpgrade : public Rig {
 protected:
  LiveUpgrade() {
    std::filesystem::create_symlink(std::filesystem::absolute(RIFFLE_PROGRAM), folder / "riffle");
  }

  void start_by_link(const std::string& flags = "") {
    server.emplace("exec " + folder / "riffle" + " " + serve(flags), folder / "log");
  }

  void install(const std::string& script) const {
    std::filesystem::remove(folder / "riffle");
    std::filesystem::permissions(folder.write("riffle", "#!/bin/sh\n" + script + "\n"),
                                 std::filesystem::perms::owner_all);
  }

  void expect_refusal(const std::string& cause) {
    const Ran ran = ctl("upgrade");
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.output, AllOf(HasSubstr(cause), HasSubstr("Nothing was upgraded")));
    EXPECT_THAT(enter("guest")->does("look"), HasSubstr("The Green"));
    EXPECT_THAT(server->log(), Not(HasSubstr("handing")));
  }

  void upgrade_for(Client& client) {
    const Ran ran = ctl("upgrade");
    ASSERT_EQ(ran.status, 0) << ran.output;
    ASSERT_THAT(client.until("hp > "), HasSubstr("has been upgraded"));
  }
};

TEST_F(LiveUpgrade, RunsTheProgramThatIsNowAtThePath) {
  start_by_link();
  const auto ada = enter("create Ada password1");
  install("RIFFLE_NAME=Newer exec " RIFFLE_PROGRAM " \"$@\"");
  upgrade_for(*ada);
  EXPECT_THAT(piped("MSSP-REQUEST\n").output, HasSubstr("NAME\tNewer"));
  EXPECT_THAT(ada->does("north"), HasSubstr("The Forge"));
}

TEST_F(LiveUpgrade, IsRefusedIfTheNewProgramIsNoServer) {
  start_by_link();
  install("exit 0");
  expect_refusal("did not pass its check: it did not answer as Riffle does");
}

TEST_F(LiveUpgrade, IsRefusedIfThereIsNoProgram) {
  start_by_link();
  std::filesystem::remove(folder / "riffle");
  expect_refusal("No such file");
}

TEST_F(LiveUpgrade, IsRefusedForAMistakeInAZone) {
  start_by_link();
  folder.write("zones/new.toml", "[rooms.a]\nexits.up = 'nowhere'\n");
  expect_refusal("new.toml:2:");
}

TEST_F(LiveUpgrade, IsRefusedForAMistakeInTheSettings) {
  start_by_link("--config " + folder.write("riffle.toml", ""));
  folder.write("riffle.toml", "gests = false");
  expect_refusal("unknown setting");
}

TEST_F(LiveUpgrade, IsRefusedForARowThatCannotBeRead) {
  start_by_link();
  piped("create Ada password1\nquit\n");
  sqlite3* database = nullptr;
  sqlite3_open((folder / "data/riffle.db").c_str(), &database);
  sqlite3_busy_timeout(database, 10'000);
  ASSERT_EQ(sqlite3_exec(database, "UPDATE characters SET details = '{}'", nullptr, nullptr, nullptr),
            SQLITE_OK);
  sqlite3_close(database);
  expect_refusal("table characters");
}

TEST_F(LiveUpgrade, IsRefusedIfANewPortIsTaken) {
  start_by_link("--config " + folder.write("riffle.toml", ""));
  folder.write("riffle.toml", fmt::format("http.listen = '127.0.0.1:{}'", server->port()));
  expect_refusal("cannot listen on");
}

TEST_F(LiveUpgrade, TakesUpNewSettings) {
  start_by_link("--config " + folder.write("riffle.toml", ""));
  const auto guest = enter("guest");
  folder.write("riffle.toml", "silent_guests = true");
  upgrade_for(*guest);
  EXPECT_THAT(guest->does("say Hi"), HasSubstr("Guests cannot speak"));
}

TEST_F(LiveUpgrade, NumbersGuestsOn) {
  start_by_link();
  const auto guest = enter("guest");
  upgrade_for(*guest);
  EXPECT_THAT(enter("guest")->does("who"), AllOf(HasSubstr("Guest1"), HasSubstr("Guest2")));
}

TEST_F(LiveUpgrade, KeepsHalfALine) {
  start_by_link();
  const auto ada = enter("create Ada password1");
  ada->send("say Hel");
  upgrade_for(*ada);
  EXPECT_THAT(ada->does("lo"), HasSubstr("You say, \"Hello\""));
}

TEST_F(LiveUpgrade, HasOneWhoWasLoggingInStartAgain) {
  start_by_link();
  Client newcomer{server->port()};
  newcomer.until("Name: ");
  ctl("upgrade");
  EXPECT_THAT(newcomer.until("Name: "), HasSubstr("Please start again"));
  EXPECT_THAT(newcomer.does("guest"), HasSubstr("The Green"));
}

TEST_F(LiveUpgrade, TakesAPasswordThatALoginWasAskingForUnseen) {
  start_by_link();
  piped("create Ada swordfish\nquit\n");
  Client ada{server->port()};
  ada.send("ada\n");
  ada.until("Password: ");
  ctl("upgrade");
  ada.until("Press Enter: ");
  ada.send("swordfish\n");
  EXPECT_THAT(ada.until("Name: "), AllOf(HasSubstr("Please start again"), Not(HasSubstr("wordfish"))));
  EXPECT_THAT(ada.does("connect Ada swordfish"), HasSubstr("Welcome back"));
}

TEST_F(LiveUpgrade, TakesAPasswordThatACommandWasAskingForUnseen) {
  start_by_link("--record " + folder / "tape");
  const auto ada = enter("create Ada swordfish");
  ada->send("password\n");
  ada->until("Old password: ");
  ctl("upgrade");
  ada->until("Press Enter: ");
  EXPECT_THAT(ada->does("swordfish"), Not(HasSubstr("swordfish")));
  EXPECT_THAT(ada->does("north"), HasSubstr("The Forge"));
  server->stop(SIGTERM);
  EXPECT_THAT(contents_of(folder / "tape.2"), AllOf(HasSubstr("north"), Not(HasSubstr("swordfish"))));
}

TEST_F(LiveUpgrade, NeitherShowsNorUsesHalfAPasswordInTheFullScreen) {
  start_by_link("--record " + folder / "tape");
  const auto ada = enter("create Ada password1");
  ctl("grant ada admin");
  ada->until("hp > ");
  ada->does("hatch");
  ada->send("keys raw\n");
  ada->until("? help");
  ada->send(":setpassword ada swordfish");
  ada->until("****");
  ctl("upgrade");
  ada->send("pie\r");
  EXPECT_THAT(ada->until("line again"), AllOf(HasSubstr("line again"), Not(HasSubstr("pie"))));
  EXPECT_THAT(piped("connect Ada password1\n").output, HasSubstr("hp > "));
  server->stop(SIGTERM);
  EXPECT_THAT(contents_of(folder / "tape.2"), Not(HasSubstr("swordfish")));
}

TEST_F(LiveUpgrade, StillCountsAKeptConnectionForItsAddress) {
  start_by_link("--set limits.connections_per_address=1");
  const auto ada = enter("create Ada password1", "127.0.0.7");
  upgrade_for(*ada);
  EXPECT_THAT(Client(server->port(), "127.0.0.7").until("\n"), HasSubstr("Too many connections"));
}

TEST_F(LiveUpgrade, RefusesNoConnectionMeanwhile) {
  start_by_link();
  const int port = server->port();
  std::vector<std::string> unanswered;
  std::jthread knocker{[&](const std::stop_token& stop) {
    while (!stop.stop_requested()) {
      const std::string answer = Client{port}.until("Name: ");
      if (!answer.ends_with("Name: ")) unanswered.push_back(answer);
    }
  }};
  for (int round = 0; round < 3; ++round) EXPECT_EQ(ctl("upgrade").status, 0);
  knocker.request_stop();
  knocker.join();
  EXPECT_THAT(unanswered, testing::IsEmpty());
}

TEST_F(LiveUpgrade, TellsAClientOnTlsToComeBack) {
  start_by_link(tls_flags());
  const std::string command =
      fmt::format("timeout 100 openssl s_client -quiet -connect 127.0.0.1:{} <{}", server->port("TLS on "),
                  folder.write("lines", "create Ada password1\nnorth\nget sword\n"));
  Ran shown;
  std::jthread client{[&] { shown = shell(command); }};
  ASSERT_TRUE(eventually([&] { return ctl("stat ada").output.find("sword") != std::string::npos; }));
  ctl("upgrade");
  client.join();
  EXPECT_THAT(shown.output, HasSubstr("please connect again"));
  EXPECT_THAT(ctl("who").output, HasSubstr("0 players"));
  EXPECT_THAT(enter("connect Ada password1")->does("i"), HasSubstr("sword"));
}

TEST_F(LiveUpgrade, LeavesARecordingOfEachProgramThatReplays) {
  start_by_link("--record " + folder / "tape");
  const auto guest = enter("guest");
  guest->does("north");
  guest->does("get sword");
  upgrade_for(*guest);
  guest->does("wield sword");
  ASSERT_EQ(server->stop(SIGTERM), 0);
  for (const char* tape : {"tape", "tape.2"}) EXPECT_EQ(riffle("replay " + folder / tape).status, 0) << tape;
}

TEST_F(LiveUpgrade, IsRefusedWhileAShutdownIsComing) {
  start_by_link();
  ctl("shutdown 1h");
  EXPECT_THAT(ctl("upgrade").output, HasSubstr("A shutdown is coming"));
}

}  // namespace riffle::test

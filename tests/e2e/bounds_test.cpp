#include <list>
#include "tests/e2e/rig.hpp"

namespace riffle::test {

using Bounds = Rig;

TEST_F(Bounds, EveryPipedLineRunsInOrderPastTheQueuesLimit) {
  start("--set limits.queued_commands=3 --set tick_ms=2 --set limits.line_bytes=64");
  std::string lines = "Ada\ny\npassword1\noops\npassword1\npassword1\n";
  for (int i = 0; i < 30; ++i) lines += "n\ns\n";
  const std::string shown =
      piped(lines + "say " + std::string(60, 'a') + "\nsay " + std::string(57, 'b') + "quit\nscore").output;
  EXPECT_THAT(shown, AllOf(HasSubstr("not the same"), HasSubstr("aaaa"), HasSubstr("too long"),
                           Not(HasSubstr("bbbb")), HasSubstr("Turns: 60")));
}

TEST_F(Bounds, LimitsOnAnAddressHoldAtTheirEdges) {
  start(
      "--set limits.connections_per_address=2 --set limits.accounts_per_hour=1 --set "
      "limits.wrong_passwords_per_minute=1");
  const auto ada = enter("create Ada password1");
  Client second{server->port()};
  second.send("create Bram password2\nconnect Ada wrong\n");
  EXPECT_THAT(second.until("Wrong password"),
              AllOf(HasSubstr("Too many characters"), Not(HasSubstr("Please wait"))));
  EXPECT_THAT(Client{server->port()}.until("never"), HasSubstr("Too many connections"));
  EXPECT_THAT(second.does("connect Ada password1"),
              AllOf(HasSubstr("Please wait 1 second"), HasSubstr("The Green")));
}

TEST_F(Bounds, AConnectionThatWasJustClosedDoesNotCountForItsAddress) {
  start("--set limits.connections_per_address=1");
  for (int knock = 0; knock < 100; ++knock)
    ASSERT_THAT(Client{server->port()}.until("Name: "), testing::EndsWith("Name: "));
}

TEST_F(Bounds, ASlowLoginIsClosedAndABanIsKept) {
  start("--set limits.login_time=1");
  EXPECT_THAT(Client{server->port()}.until("never"), HasSubstr("took too long"));
  server->stop(SIGTERM);
  start();
  const auto ada = enter("create Ada password1");
  ctl("ban ada spam");
  EXPECT_THAT(ada->until("never"), HasSubstr("banned: spam"));
  server->stop(SIGKILL);
  start();
  EXPECT_THAT(piped("connect Ada password1\n").output, HasSubstr("banned: spam"));
  ctl("ban 127.0.0.0/8");
  EXPECT_THAT(Client{server->port()}.until("never"), HasSubstr("Your address is banned"));
}

TEST_F(Bounds, RunningOutOfDescriptorsRefusesNewcomersAndKeepsTheRest) {
  start("--set limits.exempt=127.0.0.1", "ulimit -n 64; ");
  std::vector<std::unique_ptr<Client>> crowd(16);
  for (auto& client : crowd) client = enter("guest");
  EXPECT_THAT(Client{server->port()}.until("never"), HasSubstr("The server is full"));
  EXPECT_THAT(crowd.back()->does("score"), HasSubstr("Health: 20/20"));
}

TEST_F(Bounds, AClientThatStopsReadingIsDroppedAndOthersPlayOn) {
  start("--set limits.output_bytes=8192 --set limits.speech_burst=1000000 --set tick_ms=1");
  const auto deaf = enter("create Ada password1");
  const auto loud = enter("guest");
  EXPECT_TRUE(eventually([&] {
    for (int i = 0; i < 100; ++i) loud->does("say " + std::string(4000, 'x'));
    return server->log().find("Ada disconnected") != std::string::npos;
  }));
  EXPECT_THAT(loud->does("look"), HasSubstr("Ada (link lost)"));
}

TEST_F(Bounds, AClientThatWasDroppedForNotReadingIsToldSoWhenItIsBack) {
  start("--set limits.output_bytes=8192 --set limits.speech_burst=1000000 --set tick_ms=1");
  const auto deaf = enter("create Ada password1");
  const auto loud = enter("guest");
  ASSERT_TRUE(eventually([&] {
    loud->does("say " + std::string(4000, 'x'));
    return server->log().find("Ada was dropped") != std::string::npos;
  }));
  EXPECT_THAT(deaf->until("never"), HasSubstr("Your client fell too far behind"));
  EXPECT_THAT(Client{server->port()}.does("connect Ada password1"),
              HasSubstr("Your last connection was dropped. Your client fell too far behind"));
}

TEST_F(Bounds, GuestsWhoComeAndGoFromOneAddressTakeFewInstances) {
  start("--set limits.lingering_guests_per_address=2");
  for (int guest = 0; guest < 15; ++guest) EXPECT_THAT(enter("guest")->does("quest"), HasSubstr("Goal:"));
  EXPECT_TRUE(eventually([&] { return ctl("status").output.find("instances: 2\n") != std::string::npos; }));
}

TEST_F(Bounds, EveryKeyOfAFloodIsReadInTheEnd) {
  start("--set tick_ms=2");
  const auto ada = enter("guest");
  ada->does("hatch");
  ada->send("keys raw\n");
  ada->until("Health:");
  ada->send(std::string(3000, '?') + ":~");
  EXPECT_THAT(ada->until("~"), testing::EndsWith("~"));
}

TEST_F(Bounds, TooManySpawnsAreRefusedByCheckAndReloadAndOnlyWarnedOfAtStart) {
  const auto heap_of = [&](int count) {
    folder.write(
        "zones/heap.toml",
        fmt::format(
            "items.pea = {{}}\nspawn = [{{ item = 'pea', count = {} }}]\nrooms.a.exits.out = 'village'",
            count));
  };
  heap_of(1001);
  const Ran check = riffle("check " + folder / "zones");
  EXPECT_EQ(check.status, 1);
  EXPECT_THAT(check.output, HasSubstr("limits.spawns_in_place"));

  start();
  EXPECT_THAT(server->log(), HasSubstr("it is loaded all the same"));
  EXPECT_EQ(ctl("reload").status, 0);
  heap_of(1002);
  EXPECT_THAT(ctl("reload").output,
              AllOf(HasSubstr("limits.spawns_in_place"), HasSubstr("Nothing was reloaded")));
}

TEST_F(Bounds, TheServerTakesItsLastConnectionAndNoMore) {
  start("--set limits.connections=2 --set limits.exempt=127.0.0.1");
  auto first = enter("guest");
  const auto second = enter("guest");
  EXPECT_THAT(Client{server->port()}.until("never"), HasSubstr("The server is full"));
  first.reset();
  EXPECT_TRUE(eventually([&] { return Client{server->port()}.until("Name: ").ends_with("Name: "); }));
}

TEST_F(Bounds, AFloodOfLoginsWaitsItsTurnOrIsRefusedAndPlayGoesOn) {
  // At this cost one hash outlasts the sending of all the logins, many times over.
  start(
      "--set limits.pending_logins=2 --set limits.exempt=127.0.0.1 --set passwords.memory_kib=19456 "
      "--set passwords.passes=50");
  const auto guest = enter("guest");
  std::vector<std::unique_ptr<Client>> flood(8);
  for (auto& client : flood) {
    client = std::make_unique<Client>(server->port());
    client->until("Name: ");
  }
  for (std::size_t index = 0; index < flood.size(); ++index)
    flood[index]->send(fmt::format("create Bot{} password1\n", static_cast<char>('a' + index)));
  EXPECT_THAT(guest->does("score"), HasSubstr("Health: 20/20"));
  int admitted = 0;
  for (const auto& client : flood) {
    client->send("quit\n");
    const std::string shown = client->until("never");
    const bool is_in = shown.find("The Green") != std::string::npos;
    EXPECT_NE(is_in, shown.find("Too many people are logging in") != std::string::npos) << shown;
    admitted += is_in ? 1 : 0;
  }
  EXPECT_EQ(admitted, 2);
}

TEST_F(Bounds, HttpHeadersAndWebSocketMessagesHoldAtTheirEdges) {
  start(
      "--set http.listen=127.0.0.1:0 --set limits.http_header_bytes=300 --set "
      "limits.websocket_message_bytes=300");
  for (const std::size_t size : {300U, 301U}) {
    Client web{server->port("browser: ")};
    web.send(fmt::format("{:x<{}}\r\n\r\n", "GET /healthz HTTP/1.1\r\nAccept: ", size - 4));
    EXPECT_THAT(web.until("\r\n"), HasSubstr(size == 300 ? "200" : "431"));

    Client socket{server->port("browser: ")};
    socket.send(websocket_request("http://mud.test"));
    socket.until("Name: ");
    const std::string frame{'\x81', '\xFE', 1, static_cast<char>(size - 256), 0, 0, 0, 0};
    socket.send(fmt::format("{}{:<{}}", frame, R"({"type":"line","text":"guest"})", size));
    EXPECT_EQ(socket.until("The Green").ends_with("The Green"), size == 300);
  }
}

TEST_F(Bounds, HandshakesThatStallCountAgainstTheirAddressUntilTheyAreClosed) {
  // An address has eight requests for each of its connections, and they are counted apart.
  for (const auto& [listener, allowed] : {std::pair{"TLS on ", 1}, {"browser: ", 8}}) {
    start(tls_flags() +
          " --set http.listen=127.0.0.1:0 --set limits.connections_per_address=1 "
          "--set limits.handshake_time=2");
    std::list<Client> stalled;
    for (int count = 0; count < allowed; ++count) stalled.emplace_back(server->port(listener));
    // Two listeners accept in no fixed order.
    const std::string all_counted = fmt::format("connections: {}", allowed);
    ASSERT_TRUE(eventually([&] { return ctl("status").output.find(all_counted) != std::string::npos; }));
    EXPECT_THAT(Client{allowed == 1 ? server->port() : server->port(listener)}.until("Name: "),
                HasSubstr("Too many connections"))
        << listener;
    for (Client& one : stalled) EXPECT_EQ(one.until("never"), "");
    EXPECT_THAT(piped("quit\n").output, HasSubstr("Name: ")) << listener;
    EXPECT_EQ(server->stop(SIGTERM), 0);
  }
}

TEST_F(Bounds, NoPartOfAHugeLineIsHeardOrRunWithOrWithoutItsEnd) {
  start();
  const auto listener = enter("guest");
  const std::string huge = "guest\nchat " + std::string(100'000, 'x') + " say tail";
  EXPECT_THAT(piped(huge + "\nchat after\n").output, HasSubstr("too long"));
  EXPECT_THAT(piped(huge).output, Not(HasSubstr("tail")));
  listener->send("say done\n");
  EXPECT_THAT(listener->until("done"),
              AllOf(HasSubstr("after"), Not(HasSubstr("xx")), Not(HasSubstr("tail"))));
}

}  // namespace riffle::test

// What a server shows to strangers, and writes down, under its default settings.

#include <csignal>
#include <list>

#include "tests/e2e/rig.hpp"

namespace riffle::test {

class Exposure : public Rig {
 protected:
  std::string status_of(const std::string& path, const std::string& headers) const {
    Client client{server->port("browser: ")};
    client.send(fmt::format("GET {} HTTP/1.1\r\n{}\r\n\r\n", path, headers));
    return client.until("\r\n").substr(9, 3);
  }

  void expect_no_trace_of(const std::string& lines) {
    start("--record " + folder / "recording");
    piped("create Bob password2\nquit\n");
    piped("create Ada password1\nquit\n");
    ctl("grant ada admin");
    piped("connect Ada password1\n" + lines + "\nlook\n");
    ctl("adjust Bob password sesame%99");
    ctl("sesame%99");
    ASSERT_EQ(server->stop(SIGTERM), 0);
    for (const char* file : {"log", "recording", "data/riffle.db"})
      EXPECT_EQ(contents_of(folder / file).find("sesame"), std::string::npos) << file;
    // A key is recorded by itself, as a text of one character.
    EXPECT_EQ(contents_of(folder / "recording").find("\x01\x01%"), std::string::npos);
    EXPECT_THAT(riffle("replay " + folder / "recording").output, HasSubstr("That matches"));
  }
};

TEST_F(Exposure, APasswordThatNothingAskedForIsWrittenNowhere) { expect_no_trace_of("sesame%99"); }

TEST_F(Exposure, NorIsOneThatWaitedInTheQueue) {
  expect_no_trace_of("north\nsouth\nnorth\nsesame%99\nsouth");
}

TEST_F(Exposure, NorIsOneThatACommandOfTheStaffRefused) {
  expect_no_trace_of("adjust Bob password sesame%99\nrename Bob password sesame%99\ngoto sesame%99");
  EXPECT_THAT(query("SELECT line FROM audit WHERE who = 'Ada'"),
              testing::ElementsAre("adjust", "rename", "goto"));
}

TEST_F(Exposure, NorIsOneThatWasTypedInTheFullScreen) {
  start("--record " + folder / "recording");
  const auto ada = enter("create Ada password1");
  ctl("grant ada builder");
  ada->send("goto cellar\nkeys raw\n");
  ada->until("q leave");
  ada->send(":sesame%99\r");
  ada->until("help");
  ASSERT_EQ(server->stop(SIGTERM), 0);
  EXPECT_EQ(contents_of(folder / "recording").find("\x01\x01%"), std::string::npos);
  EXPECT_THAT(contents_of(folder / "recording"), HasSubstr("\x01\x01~"));
  EXPECT_THAT(riffle("replay " + folder / "recording").output, HasSubstr("That matches"));
}

TEST_F(Exposure, GuessesFromAnExemptAddressAreSlowedForTheAccount) {
  start("--set limits.exempt=127.0.0.1 --set limits.wrong_passwords_per_minute=2");
  piped("create Ada password1\nquit\n");
  piped("create Bob password2\nquit\n");
  EXPECT_THAT(piped("connect Ada wrong\nconnect Ada wrong\nconnect Ada wrong\nconnect Ada wrong\n").output,
              HasSubstr("Please wait"));
  EXPECT_THAT(piped("connect Bob password2\nquit\n").output,
              AllOf(HasSubstr("Welcome back"), Not(HasSubstr("Please wait"))));
}

TEST_F(Exposure, GuessesFromManyAddressesAreRefusedAndDoNotKeepTheOwnerOut) {
  start("--set limits.wrong_passwords_per_minute=1");
  enter("create Ada password1", "127.0.0.9")->does("quit");
  std::list<Client> guessers;
  std::string told;
  for (int number = 20; number < 40; ++number) {
    Client& guesser = guessers.emplace_back(server->port(), fmt::format("127.0.0.{}", number).c_str());
    guesser.until("Name: ");
    guesser.send("connect Ada wrong\n");
    told += guesser.until(".");
  }
  EXPECT_THAT(told, HasSubstr("Too many passwords are being tried"));
  EXPECT_THAT(Client(server->port(), "127.0.0.9").does("connect Ada password1"),
              AllOf(HasSubstr("Welcome back"), Not(HasSubstr("Please wait"))));
}

TEST_F(Exposure, OnlyTheServersOwnHostsAreServed) {
  start("--set http.listen=127.0.0.1:0");
  for (const std::string host : {"localhost:4080", "127.0.0.1", "[::1]:80", "MUD.test:81"})
    EXPECT_EQ(status_of("/", "Host: " + host), "200") << host;
  for (const std::string host : {"rebound.test", "localhost.rebound.test", "127.0.0.1.rebound.test"}) {
    for (const char* path : {"/", "/metrics", "/play"})
      EXPECT_EQ(status_of(path, "Host: " + host), "421") << host;
  }
}

TEST_F(Exposure, MetricsAreNotServedThroughAProxyThatWasNeverNamed) {
  start("--set http.listen=127.0.0.1:0");
  EXPECT_EQ(status_of("/metrics", "Host: localhost"), "200");
  EXPECT_EQ(status_of("/metrics", "Host: localhost\r\nX-Forwarded-For: 192.0.2.7"), "404");
}

TEST_F(Exposure, MetricsAreServedToAnyoneOnlyIfAnAdminSaysSo) {
  start("--set http.listen=127.0.0.1:0 --set http.metrics=true");
  EXPECT_EQ(status_of("/metrics", "Host: localhost\r\nX-Forwarded-For: 192.0.2.7"), "200");
}

TEST_F(Exposure, APagesFilesLoadAtOnceBesideThePlayersOfItsAddress) {
  start("--set http.listen=127.0.0.1:0 --set proxies.trusted=127.0.0.1");
  std::list<Client> clients;
  for (int player = 0; player < 32; ++player) {
    clients.emplace_back(server->port()).send("PROXY TCP4 192.0.2.7 127.0.0.1 50000 4000\r\n");
    ASSERT_THAT(clients.back().until("Name: "), HasSubstr("Name: "));
  }
  // Each stays open, as while a proxy is still reading it.
  for (int file = 0; file < 40; ++file) {
    clients.emplace_back(server->port("browser: "))
        .send("GET /dom.js HTTP/1.1\r\nHost: mud.test\r\nX-Forwarded-For: 192.0.2.7\r\n\r\n");
    ASSERT_THAT(clients.back().until("\r\n"), HasSubstr("200"));
  }
}

TEST_F(Exposure, AWebSocketCountsAsAPlayerOfItsAddress) {
  start("--set http.listen=127.0.0.1:0 --set limits.connections_per_address=1");
  const auto ada = enter("guest");
  Client page{server->port("browser: ")};
  page.send(websocket_request("http://mud.test"));
  EXPECT_THAT(page.until("\r\n"), HasSubstr("503"));
}

TEST_F(Exposure, ACrawlerThatOnlyWaitsIsOfferedTheListingWhichCountsNobodyUnseen) {
  start();
  const auto ada = enter("create Ada password1");
  const auto bob = enter("create Bob password2");
  ctl("grant ada admin");
  ada->send("unseen\nscore\n");
  ada->until("Health");
  Client crawler{server->port()};
  ASSERT_THAT(crawler.until("Name: "), HasSubstr("\xFF\xFB\x46"));
  crawler.send("\xFF\xFD\x46");
  EXPECT_THAT(crawler.until("UPTIME"), HasSubstr("PLAYERS\x02"
                                                 "1\x01"));
}

TEST(Compose, PublishesThePageOnlyOnLoopbackByDefault) {
  EXPECT_THAT(contents_of("compose.yaml"),
              AllOf(HasSubstr("\"${PAGE_ADDRESS:-127.0.0.1}:4080:4080\""), Not(HasSubstr("METRICS"))));
}

}  // namespace riffle::test

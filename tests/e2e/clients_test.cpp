#include <thread>

#include "tests/e2e/rig.hpp"

namespace riffle::test {

using Clients = Rig;

TEST_F(Clients, RealTelnetHidesThePasswordPlaysInKeysThroughAnUpgradeAndIsRestored) {
  start();
  const std::string tmux = "tmux -f /dev/null -S " + folder / "tmux" + " ";
  ASSERT_EQ(shell(fmt::format("{}new-session -d -x 80 -y 24 'timeout 200 telnet 127.0.0.1 {}'", tmux,
                              server->port()))
                .status,
            0);
  std::string screen;
  const auto press = [&](const std::string& keys, const std::string& expected) {
    shell(tmux + "send-keys " + keys);
    EXPECT_TRUE(eventually([&] {
      return (screen = shell(tmux + "capture-pane -p").output).find(expected) != std::string::npos;
    })) << expected
        << '\n'
        << screen;
  };
  press("''", "Name:");
  press("Ada Enter", "(y/n)");
  press("y Enter", "Password:");
  press("sesame123 Enter", "Repeat password:");
  press("sesame123 Enter", "The Green");
  EXPECT_THAT(screen, Not(HasSubstr("sesame")));
  press("hatch Enter", "|.@...+");
  press("keys Enter", "Health: 20/20");
  press("l Right", "|.<.@.+");
  ASSERT_EQ(ctl("upgrade").status, 0);
  press("''", "has been upgraded");
  press(": 'say hi' Enter", "You say, \"hi\"");
  press(": 'say no'", ":say no");
  press("Escape", "Health: 20/20");
  press("q", "hp > keys");
  press("score Enter", "Ada, level 1");
  EXPECT_THAT(screen, HasSubstr("hp > score"));
  shell(tmux + "kill-server");
}

TEST_F(Clients, TinTinPlaysOverTlsWithGmcpAndCompression) {
  const auto handshake = [&] {
    return shell(fmt::format("echo quit | timeout 60 openssl s_client -ign_eof -connect 127.0.0.1:{}",
                             server->port("TLS on ")))
        .output;
  };
  start(tls_flags());
  folder.write("play.tin", fmt::format(R"(#event {{IAC WILL GMCP}} {{#send {{\xFF\xFD\xC9\}}}}
#event {{IAC SB GMCP}} {{#line log {{play.log}} {{GMCP %0 %2}}}}
#config {{debug telnet}} {{on}}
#event {{SESSION DISCONNECTED}} {{#end}}
#action {{^Name:}} {{#delay 0.5 {{#send guest}}}}
#action {{^Exits:}} {{#send quit}}
#delay 50 {{#end}}
#config {{log mode}} {{plain}}
#ssl m 127.0.0.1 {}
#log append play.log
)",
                                       server->port("TLS on ")));
  const Ran ran = shell(fmt::format(
      "cd {0}; HOME={0} TERM=xterm PATH=$PATH:/usr/games tt++ -G -H -e '#read play.tin' </dev/null",
      folder / ""));
  EXPECT_THAT(contents_of(folder / "play.log"),
              AllOf(HasSubstr("The Green"), HasSubstr("Char.Vitals"), HasSubstr("Room.Info")))
      << ran.output;
  EXPECT_THAT(ran.output, HasSubstr("MCCP2 INITIALIZED"));

  folder.write("key", "not a key");
  EXPECT_THAT(ctl("reload").output, HasSubstr("The old certificate stays"));
  EXPECT_THAT(handshake(), AllOf(HasSubstr("first"), HasSubstr("Goodbye")));
  certify("second");
  ctl("reload");
  EXPECT_THAT(handshake(), HasSubstr("second"));
}

TEST_F(Clients, CrawlersGetTheStatusAndStrangePagesNoSocket) {
  start("--set http.listen=127.0.0.1:0");
  EXPECT_THAT(piped("MSSP-REQUEST\n").output,
              HasSubstr("MSSP-REPLY-START\r\nNAME\tRiffle\r\nPLAYERS\t0\r\n"));
  const auto upgrade = [&](const char* origin) {
    Client web{server->port("browser: ")};
    web.send(websocket_request(origin));
    return web.until("\r\n");
  };
  EXPECT_THAT(upgrade("http://mud.test"), HasSubstr("101"));
  EXPECT_THAT(upgrade("http://other.test"), HasSubstr("403"));
}

TEST_F(Clients, TinTinKeepsCompressionAndGmcpThroughAnUpgrade) {
  start();
  folder.write("play.tin", fmt::format(R"(#event {{IAC WILL GMCP}} {{#send {{\xFF\xFD\xC9\}}}}
#event {{IAC SB GMCP}} {{#line log {{play.log}} {{GMCP %0 %2}}}}
#config {{debug telnet}} {{on}}
#event {{SESSION DISCONNECTED}} {{#end}}
#action {{^Name:}} {{#delay 0.5 {{#send guest}}}}
#action {{has been upgraded}} {{#send north;#send quit}}
#delay 100 {{#end}}
#config {{log mode}} {{plain}}
#session m 127.0.0.1 {}
#log append play.log
)",
                                       server->port()));
  Ran ran;
  std::jthread client{[&] {
    ran = shell(fmt::format(
        "cd {0}; HOME={0} TERM=xterm PATH=$PATH:/usr/games tt++ -G -H -e '#read play.tin' </dev/null",
        folder / ""));
  }};
  EXPECT_TRUE(eventually([&] { return ctl("who").output.find("Guest1") != std::string::npos; }));
  ctl("upgrade");
  client.join();
  EXPECT_THAT(ran.output, AllOf(HasSubstr("MCCP2 INITIALIZED"), Not(HasSubstr("ERROR"))));
  EXPECT_THAT(contents_of(folder / "play.log"),
              testing::ContainsRegex("upgraded.*GMCP Room.Info[^\n]*The Forge"));
}

TEST_F(Clients, CrawlersLearnWhereAndWhoseTheGameIs) {
  start(
      "--set listing.host=mud.test --set listing.port=23 --set listing.tls_port=992 --set "
      "listing.contact=ada@mud.test "
      "--set listing.website=https://mud.test");
  EXPECT_THAT(piped("MSSP-REQUEST\n").output,
              HasSubstr("HOSTNAME\tmud.test\r\nPORT\t23\r\nSSL\t992\r\nCONTACT\tada@mud."
                        "test\r\nWEBSITE\thttps://mud.test\r\n"));
}

}  // namespace riffle::test

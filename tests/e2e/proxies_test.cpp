#include <sstream>
#include "tests/e2e/rig.hpp"
#include "world/base/words.hpp"

namespace riffle::test {

/// Proxies are at 127.0.0.1, and players at other addresses of the loopback.
class Proxies : public Rig {
 protected:
  static constexpr const char* kPlayer = "127.0.0.7";

  void start_behind_proxies(const std::string& flags = "") {
    start("--set proxies.trusted=127.0.0.1 --set http.listen=127.0.0.1:0 " + flags);
  }
  [[nodiscard]] int web_port() const { return server->port("browser: "); }

  static std::string header_for(const std::string& address) {
    return fmt::format("PROXY TCP4 {} 127.0.0.1 50000 4000\r\n", address);
  }

  static std::string status_of(int port, const std::string& path, const std::string& headers = "",
                               const char* from = "127.0.0.1") {
    Client client{port, from};
    client.send(fmt::format("GET {} HTTP/1.1\r\nHost: mud.test\r\n{}\r\n", path, headers));
    return client.until("\r\n").substr(9, 3);
  }

  /// The manual's own settings, with this test's ports.
  std::string settings_in_manual(const std::string& language) const {
    const std::string manual = contents_of("docs/proxies.md");
    const std::size_t begin = manual.find('\n', manual.find("```" + language));
    std::istringstream lines{manual.substr(begin, manual.find("```", begin) - begin)};
    const std::array<std::pair<const char*, std::string>, 5> ports{
        {{"127.0.0.1:4000", loopback(server->port())},
         {"127.0.0.1:4080", loopback(web_port())},
         {"bind :23", "bind " + loopback(public_telnet)},
         {"bind :80", "bind " + loopback(public_web)},
         {"listen 80", "listen " + loopback(public_web)}}};
    std::string settings;
    for (std::string line; std::getline(lines, line);) {
      // Once for each line, since a port that was drawn may begin like one of the manual's.
      const auto* port = std::ranges::find_if(
          ports, [&](const auto& one) { return line.find(one.first) != std::string::npos; });
      settings += (port != ports.end() ? world::replaced(line, port->first, port->second) : line) + "\n";
    }
    return settings;
  }

  void start_haproxy() {
    start_proxy("haproxy -db -f " +
                folder.write("haproxy.cfg", "global\nmaxconn 50\n" + settings_in_manual("haproxy")));
  }

  void start_nginx(const std::string& site) {
    std::string temporary;
    for (const char* kind : {"client_body", "proxy", "fastcgi", "uwsgi", "scgi"})
      temporary += fmt::format("{}_temp_path {};\n", kind, folder / "nginx");
    const std::string settings = fmt::format(
        "daemon off;\nmaster_process off;\npid {};\nevents {{}}\nhttp {{\naccess_log off;\n{}{}}}\n",
        folder / "nginx.pid", temporary, site);
    start_proxy("nginx -e stderr -c " + folder.write("nginx.conf", settings));
  }

  /// As a browser at the proxy's address would.
  std::unique_ptr<Client> open_socket(const std::string& headers = "") const {
    auto page = std::make_unique<Client>(public_web, kPlayer);
    const std::string host = fmt::format("mud.test:{}", public_web);
    page->send(world::replaced(websocket_request("http://" + host), "Host: mud.test\r\n",
                               "Host: " + host + "\r\n" + headers));
    return page;
  }

  static std::string loopback(int port) { return fmt::format("127.0.0.1:{}", port); }

  int public_telnet = free_port();
  int public_web = free_port();
  std::optional<ServerProcess> proxy;

 private:
  void start_proxy(const std::string& command) {
    proxy.emplace("PATH=$PATH:/usr/sbin; exec " + command, folder / "proxy.log", "");
    ASSERT_TRUE(eventually([&] {
      const int socket = connect_to(public_web);
      return socket >= 0 && ::close(socket) == 0;
    })) << proxy->log();
  }
};

TEST_F(Proxies, TheAddressInAHeaderIsLoggedAndListed) {
  start_behind_proxies();
  const auto ada = enter(header_for("192.0.2.7") + "create Ada password1");
  EXPECT_THAT(ctl("connections").output, testing::ContainsRegex("Ada +telnet +192.0.2.7"));
  EXPECT_TRUE(
      eventually([&] { return server->log().find("Ada logged in from 192.0.2.7") != std::string::npos; }));
}

TEST_F(Proxies, LimitsCountEachPlayerAndNotTheProxy) {
  start_behind_proxies("--set limits.connections_per_address=1");
  const auto first = enter(header_for("192.0.2.7") + "guest");
  EXPECT_THAT(Client{server->port()}.does(header_for("192.0.2.8") + "guest"), HasSubstr("Welcome, Guest2"));
  EXPECT_THAT(Client{server->port()}.does(header_for("192.0.2.7") + "guest"),
              HasSubstr("Too many connections"));
}

TEST_F(Proxies, WrongPasswordsAreLimitedEvenIfTheProxyIsExempt) {
  start_behind_proxies("--set limits.exempt=127.0.0.1 --set limits.wrong_passwords_per_minute=1");
  piped(header_for("192.0.2.7") + "create Ada password1\nquit\n");
  EXPECT_THAT(piped(header_for("192.0.2.8") + "connect Ada wrong\nconnect Ada wrong\n").output,
              HasSubstr("Too many wrong passwords"));
}

TEST_F(Proxies, ABrokenHeaderClosesWithALogLine) {
  start_behind_proxies();
  EXPECT_EQ(Client{server->port()}.does("guest"), "");
  EXPECT_TRUE(eventually(
      [&] { return server->log().find("PROXY header: something else came first") != std::string::npos; }));
}

TEST_F(Proxies, AMissingHeaderClosesWithALogLine) {
  start_behind_proxies("--set limits.handshake_time=1");
  EXPECT_EQ(Client{server->port()}.until("Name: "), "");
  EXPECT_TRUE(
      eventually([&] { return server->log().find("PROXY header: none came in time") != std::string::npos; }));
}

TEST_F(Proxies, NobodyElseIsBelieved) {
  start_behind_proxies();
  ctl("ban 192.0.2.7");
  const auto liar = enter(header_for("192.0.2.7") + "guest", kPlayer);
  EXPECT_THAT(ctl("connections").output, HasSubstr(kPlayer));
  EXPECT_EQ(status_of(web_port(), "/", "X-Forwarded-For: 192.0.2.7\r\n", kPlayer), "200");
  EXPECT_EQ(status_of(web_port(), "/", "X-Forwarded-For: 192.0.2.7\r\n"), "503");
}

TEST_F(Proxies, OnlyAProxysForwardedHostIsBelieved) {
  start_behind_proxies();
  const std::string forwarded = "X-Forwarded-Host: other.test\r\nX-Forwarded-For: 192.0.2.7\r\n";
  EXPECT_EQ(status_of(web_port(), "/play?from=https://other.test", forwarded), "426");
  EXPECT_EQ(status_of(web_port(), "/play?from=https://other.test", forwarded, kPlayer), "403");
}

TEST_F(Proxies, MetricsAreNotServedThroughOne) {
  start_behind_proxies();
  EXPECT_EQ(status_of(web_port(), "/metrics"), "200");
  EXPECT_EQ(status_of(web_port(), "/metrics", "X-Forwarded-For: 192.0.2.7\r\n"), "404");
}

TEST_F(Proxies, MetricsCanHaveAListenerOfTheirOwn) {
  start_behind_proxies("--set http.metrics_listen=127.0.0.1:0");
  EXPECT_EQ(status_of(server->port("metrics on "), "/metrics"), "200");
  EXPECT_EQ(status_of(server->port("metrics on "), "/"), "404");
  EXPECT_EQ(status_of(web_port(), "/metrics"), "404");
}

TEST_F(Proxies, BehindHaproxyATrollIsBannedAndTheOthersPlayThroughAnUpgrade) {
  start_behind_proxies();
  start_haproxy();
  Client ada{public_telnet, kPlayer};
  Client troll{public_telnet, "127.0.0.66"};
  ada.does("create Ada password1");
  troll.does("create Troll password1");
  ctl("ban 127.0.0.66 1d spam");
  EXPECT_THAT(troll.until("spam"), HasSubstr("You have been banned until"));
  ASSERT_EQ(ctl("upgrade").status, 0);
  ada.send("north\n");
  EXPECT_THAT(ada.until("The Forge"), AllOf(HasSubstr("upgraded"), HasSubstr("The Forge")));
  EXPECT_THAT(ctl("connections").output, testing::ContainsRegex("Ada +telnet +127.0.0.7"));
  EXPECT_THAT(Client(public_telnet, "127.0.0.66").until("\n"), HasSubstr("Your address is banned"));
}

TEST_F(Proxies, BehindHaproxyASilentConnectionIsClosed) {
  start_behind_proxies();
  start_haproxy();
  EXPECT_THAT(Client(public_web, kPlayer).until("\r\n"), HasSubstr(" 408 "));
}

TEST_F(Proxies, BehindHaproxyAPageHasItsOwnAddress) {
  start_behind_proxies();
  start_haproxy();
  const auto page = open_socket("X-Forwarded-For: 192.0.2.9\r\n");
  EXPECT_THAT(page->until("Name: "), HasSubstr(" 101 "));
  EXPECT_THAT(ctl("connections").output, testing::ContainsRegex("page +127.0.0.7"));
}

TEST_F(Proxies, BehindNginxAPageHasItsOwnAddress) {
  start_behind_proxies();
  start_nginx(settings_in_manual("nginx"));
  const auto page = open_socket("X-Forwarded-For: 192.0.2.9\r\n");
  EXPECT_THAT(page->until("Name: "), HasSubstr(" 101 "));
  EXPECT_THAT(ctl("connections").output, testing::ContainsRegex("page +127.0.0.7"));
  EXPECT_EQ(status_of(public_web, "/metrics", "", kPlayer), "404");
}

TEST_F(Proxies, BehindNginxAHostWithNoPortWillDo) {
  start_behind_proxies();
  start_nginx(world::replaced(settings_in_manual("nginx"), "$http_host", "$host"));
  EXPECT_THAT(open_socket()->until("\r\n"), HasSubstr(" 101 "));
}

TEST_F(Proxies, BehindNginxWithNoHostPassedOnTheLogSaysWhatToDo) {
  start_behind_proxies();
  const std::string settings =
      world::replaced(settings_in_manual("nginx"), "proxy_set_header Host $http_host;", "");
  start_nginx(world::replaced(settings, "proxy_set_header X-Forwarded-Host $http_host;", ""));
  EXPECT_THAT(open_socket()->until("\r\n"), HasSubstr(" 403 "));
  EXPECT_TRUE(
      eventually([&] { return server->log().find("have it pass the Host header") != std::string::npos; }));
}

}  // namespace riffle::test

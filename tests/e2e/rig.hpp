#pragma once

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <sqlite3.h>

#include <csignal>
#include <memory>
#include <optional>

#include "tests/support/program.hpp"

namespace riffle::test {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

inline Ran riffle(const std::string& arguments) { return shell(RIFFLE_PROGRAM " " + arguments); }

inline std::string websocket_request(const std::string& origin) {
  return fmt::format(
      "GET /play HTTP/1.1\r\nHost: mud.test\r\nOrigin: {}\r\nConnection: upgrade\r\nUpgrade: websocket\r\n"
      "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n",
      origin);
}

/// The real program, on a copy of the fixture zones and a data folder of its own.
class Rig : public testing::Test {
 protected:
  Rig() { std::filesystem::copy("tests/fixtures/zones", folder / "zones"); }

  /// A clean exit also shows that the sanitizers found nothing.
  void TearDown() override {
    if (!server || server->id() == 0) return;
    EXPECT_EQ(server->stop(SIGTERM), 0) << server->log();
  }

  [[nodiscard]] std::string serve(const std::string& flags = "") const {
    return fmt::format(
        "serve --zones {} --data {} --listen 127.0.0.1:0 --set start=village --set passwords.memory_kib=8 "
        "--set passwords.passes=1 --set http.hosts=mud.test {}",
        folder / "zones", folder / "data", flags);
  }
  void start(const std::string& flags = "", const std::string& before = "") {
    server.emplace(before + "exec " RIFFLE_PROGRAM " " + serve(flags), folder / "log");
  }
  Ran ctl(const std::string& line) { return riffle(fmt::format("ctl --data {} {}", folder / "data", line)); }
  Ran piped(const std::string& lines) {
    return shell(
        fmt::format("timeout 60 nc -N 127.0.0.1 {} <{}", server->port(), folder.write("input", lines)));
  }

  /// Writes the files `cert` and `key`.
  void certify(const std::string& name) const {
    shell(
        fmt::format("openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN={} "
                    "-keyout {} -out {}",
                    name, folder / "key", folder / "cert"));
  }
  /// With a new certificate, for the name "first".
  [[nodiscard]] std::string tls_flags() const {
    certify("first");
    return fmt::format("--set tls.listen=127.0.0.1:0 --set tls.certificate={} --set tls.key={}",
                       folder / "cert", folder / "key");
  }

  /// The first column of each row.
  std::vector<std::string> query(const std::string& sql) const {
    std::vector<std::string> column;
    sqlite3* database = nullptr;
    sqlite3_open_v2((folder / "data/riffle.db").c_str(), &database, SQLITE_OPEN_READONLY, nullptr);
    sqlite3_busy_timeout(database, 10'000);  // An upgrade's check can outlive a server that was killed.
    const auto add = [](void* into, int, char** values, char**) {
      static_cast<std::vector<std::string>*>(into)->emplace_back(*values != nullptr ? *values : "");
      return 0;
    };
    EXPECT_EQ(sqlite3_exec(database, sql.c_str(), add, &column, nullptr), SQLITE_OK);
    sqlite3_close(database);
    return column;
  }

  void change(const std::string& sql) const {
    sqlite3* database = nullptr;
    sqlite3_open((folder / "data/riffle.db").c_str(), &database);
    sqlite3_busy_timeout(database, 10'000);
    EXPECT_EQ(sqlite3_exec(database, sql.c_str(), nullptr, nullptr, nullptr), SQLITE_OK)
        << sqlite3_errmsg(database);
    EXPECT_GT(sqlite3_total_changes(database), 0) << sql;
    sqlite3_close(database);
  }

  std::unique_ptr<Client> enter(const std::string& line, const char* from = "127.0.0.1") {
    auto client = std::make_unique<Client>(server->port(), from);
    client->does(line);
    return client;
  }

  TempFolder folder;
  std::optional<ServerProcess> server;
};

}  // namespace riffle::test

#pragma once

#include <functional>
#include <map>

#include "server/building/reloader.hpp"
#include "server/host/test_keeper.hpp"
#include "server/session/sessions.hpp"
#include "server/storage/backups.hpp"

namespace riffle::server {

/// The commands that the server carries out for the world, and the control socket's way in to all commands.
class HostCommands {
 public:
  struct Reach {
    EventLoop& loop;
    WorldDriver& driver;
    Accounts& accounts;
    Sessions& sessions;
    Reloader& reloader;
    TestKeeper& test_keeper;
    Backups& backups;
    std::function<ServerFigures()> figures;
    std::function<void()> renew_certificate;  ///< Throws `std::runtime_error`.
    std::function<void()> shut_down;
  };

  /// For the world, which checks the role and lists them in `help`.
  static std::vector<world::HostCommand> declarations();

  explicit HostCommands(Reach reach) : reach_(std::move(reach)) {}

  void take_order(std::string line, ControlServer::Reply reply);
  void take_verdict(const world::Verdict& verdict);
  void run(const world::HostRequest& request);

 private:
  using Request = world::HostRequest;
  struct Entry;
  static const std::vector<Entry>& table();

  void answer(world::Ticket ticket, bool ok, std::vector<std::string> lines);
  void answer_once_saved(world::Ticket ticket, std::string line);
  void status(const Request& request);
  void shutdown(const Request& request);
  void reload(const Request& request);
  void keep_test(const Request& request);
  void backup(const Request& request);
  void ban(const Request& request);
  void unban(const Request& request);
  void set_password(const Request& request);
  void password(const Request& request);

  Reach reach_;
  world::Ticket last_order_;
  std::map<world::Ticket, ControlServer::Reply> replies_;
};

}  // namespace riffle::server

#pragma once

#include <functional>
#include <map>

#include "server/building/reloader.hpp"
#include "server/config/texts.hpp"
#include "server/host/countdown.hpp"
#include "server/host/test_keeper.hpp"
#include "server/host/upgrader.hpp"
#include "server/session/sessions.hpp"
#include "server/storage/backups.hpp"

namespace riffle::server {

/// The commands that the server carries out for the world, and the control socket's way in to all commands.
class HostCommands {
 public:
  struct Reach {
    const Settings& settings;
    EventLoop& loop;
    WorldDriver& driver;
    Accounts& accounts;
    Sessions& sessions;
    Reloader& reloader;
    TestKeeper& test_keeper;
    Backups& backups;
    Upgrader& upgrader;
    std::function<ServerFigures()> figures;
    std::function<void()> renew_certificate;     ///< Throws `std::runtime_error`.
    std::function<bool(AllTexts)> change_texts;  ///< Says whether any differs.
    std::function<void()> shut_down;
    std::string warning;  ///< For `status`.
  };

  /// For the world, which checks the role and lists them in `help`.
  static std::vector<world::HostCommand> declarations();

  explicit HostCommands(Reach reach)
      : reach_(std::move(reach)), countdown_(reach_.loop, reach_.driver, reach_.shut_down) {}

  void take_order(std::string line, ControlServer::Reply reply);
  void take_verdict(const world::Verdict& verdict);
  void run(const world::HostRequest& request);
  /// Orders from the control socket that have not had their answers.
  [[nodiscard]] std::size_t open_orders() const { return replies_.size(); }

 private:
  using Request = world::HostRequest;
  struct Entry;
  static const std::vector<Entry>& table();

  void answer(world::Ticket ticket, bool ok, std::vector<std::string> lines);
  void answer_once_saved(world::Ticket ticket, std::string line);
  void refuse(const Request& request, std::string why) { answer(request.ticket, false, {std::move(why)}); }
  [[nodiscard]] std::string giver_of(const Request& request) const;
  /// Why the giver may not act against that character, if they may not. `verb` is such as "disconnect".
  [[nodiscard]] std::optional<std::string> objection_by_rank(const Request& request,
                                                             world::CharacterId target,
                                                             std::string_view verb) const;

  // server_commands.cpp
  void uptime(const Request& request);
  void date(const Request& request);
  void status(const Request& request);
  void shutdown(const Request& request);
  void upgrade(const Request& request);
  void reload(const Request& request);
  void check_zones(const Request& request);  // zone_check.cpp
  void reread_texts(ControlAnswer& result) const;
  void keep_test(const Request& request);
  void backup(const Request& request);
  void connections(const Request& request);
  void audit(const Request& request);
  void once_saved_or_stalled(const std::function<void()>& read) const;

  // ban_commands.cpp
  void ban(const Request& request);
  /// Why the giver may not lay that ban, if they may not.
  [[nodiscard]] std::optional<std::string> objection_to_ban(const Request& request, const BanKey& key) const;
  /// Returns how many connections it closed.
  std::ptrdiff_t put_out(const BanRow& ban);
  void unban(const Request& request);
  void reserve(const Request& request) { withhold_name(request, BanKind::reserved); }
  void forbid(const Request& request) { withhold_name(request, BanKind::forbidden); }
  void withhold_name(const Request& request, BanKind kind);
  void allow(const Request& request);

  // door_commands.cpp
  void wizlock(const Request& request);
  void siteok(const Request& request);
  void disconnect(const Request& request);

  // roll_commands.cpp
  void users(const Request& request);
  void last(const Request& request);
  void plist(const Request& request);

  // account_commands.cpp
  /// Null, with the request refused, unless that name has an account that the giver may change.
  const AccountRow* account_to_change(const Request& request, std::string_view name);
  void set_password(const Request& request);
  void password(const Request& request);
  void rename(const Request& request);
  void delete_character(const Request& request);
  void delete_own_character(const Request& request);

  Reach reach_;
  Countdown countdown_;
  world::Ticket last_order_;
  std::map<world::Ticket, ControlServer::Reply> replies_;
};

/// Before a path in `backup`, from a `riffle ctl` that makes the copy itself once all is saved.
inline constexpr std::string_view kCopiedByCtl = "--by-ctl";

}  // namespace riffle::server

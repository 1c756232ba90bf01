#include "server/host/host_commands.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "server/config/version.hpp"
#include "server/session/player_session.hpp"
#include "world/base/words.hpp"

namespace riffle::server {
namespace {

std::optional<BanKey> ban_key_for(std::string_view target) {
  if (const auto range = AddressRange::parse(target)) return BanKey{BanKind::address, range->to_string()};
  return fault_in_name(target) ? std::nullopt
                               : std::optional{BanKey{BanKind::name, world::lowercase(target)}};
}

}  // namespace

struct HostCommands::Entry {
  world::HostCommand declaration;
  void (HostCommands::*run)(const Request&);
};

const std::vector<HostCommands::Entry>& HostCommands::table() {
  using world::Role;
  static const std::vector<Entry> entries{
      {{"password", Role::player, "password",
        "Change your password. You are asked for the old one, then for the new one twice.",
        /*secret_after=*/0},
       &HostCommands::password},
      {{"reload", Role::zone_builder, "reload [ZONE]",
        "Read the zone files again, or just one. If any has a mistake, nothing changes."},
       &HostCommands::reload},
      {{"status", Role::builder, "status", "See how the server is doing. It fails while storage is stalled."},
       &HostCommands::status},
      {{"backup", Role::admin, "backup [FILE]",
        "Copy the database while people play. In the game, FILE is a name in the backups folder."},
       &HostCommands::backup},
      {{"ban", Role::admin, "ban [NAME | ADDRESS[/BITS] [REASON]]",
        "Keep a character or an address out. Alone, it lists the bans."},
       &HostCommands::ban},
      {{"unban", Role::admin, "unban NAME | ADDRESS[/BITS]", "Lift a ban."}, &HostCommands::unban},
      {{"setpassword", Role::admin, "setpassword NAME PASSWORD",
        "Give a player who has forgotten theirs a new password.", /*secret_after=*/1},
       &HostCommands::set_password},
      {{"shutdown", Role::admin, "shutdown", "Warn the players, save, and stop the server."},
       &HostCommands::shutdown},
  };
  return entries;
}

std::vector<world::HostCommand> HostCommands::declarations() {
  std::vector<world::HostCommand> commands;
  for (const Entry& entry : table()) commands.push_back(entry.declaration);
  return commands;
}

void HostCommands::take_order(std::string line, ControlServer::Reply reply) {
  last_order_ = last_order_.next();
  replies_[last_order_] = std::move(reply);
  reach_.driver.apply(world::Ordered{last_order_, std::move(line)});
}

void HostCommands::take_verdict(const world::Verdict& verdict) {
  auto entry = replies_.extract(verdict.ticket);
  if (entry)
    reach_.driver.after_commit(
        verdict.needs, [reply = std::move(entry.mapped()), verdict] { reply({verdict.ok, verdict.lines}); });
}

void HostCommands::run(const Request& request) {
  if (request.command == world::kKeepTest) return keep_test(request);
  const auto entry =
      std::ranges::find(table(), request.command, [](const Entry& one) { return one.declaration.name; });
  (this->*entry->run)(request);
}

void HostCommands::answer(world::Ticket ticket, bool ok, std::vector<std::string> lines) {
  reach_.driver.apply(world::HostAnswered{ticket, ok, std::move(lines)});
}

void HostCommands::answer_once_saved(world::Ticket ticket, std::string line) {
  if (reach_.driver.is_stalled())
    return answer(ticket, true,
                  {std::move(line), "It is in force, but is not saved yet: storage is stalled."});
  reach_.driver.after_commit([this, ticket, line = std::move(line)] { answer(ticket, true, {line}); });
}

void HostCommands::status(const Request& request) {
  const ServerFigures figures = reach_.figures();
  const world::GameCounts& game = figures.game;
  const StorageStatus storage = reach_.driver.storage_status();
  const std::string& fault = storage.fault;
  std::vector<std::string> lines{
      fmt::format("Riffle {}, up {} s, at tick {}", version(),
                  (std::chrono::system_clock::now() - figures.started) / std::chrono::seconds{1},
                  reach_.driver.game().now().count),
      fmt::format("players: {}", game.players),
      fmt::format("connections: {}", figures.connections),
      fmt::format("characters: {}", game.characters),
      fmt::format("zones: {}", game.zones),
      fmt::format("instances: {}", game.instances),
      fmt::format("things: {}", game.things),
      fmt::format("commands: {}", game.commands),
      fmt::format("storage: {}{}{}",
                  figures.storage_stalled ? "stalled"
                  : fault.empty()         ? "ok"
                                          : "failing",
                  fault.empty() ? "" : ": ", fault)};
  if (!storage.last_rewrite.empty()) lines.push_back("warning: " + storage.last_rewrite);
  answer(request.ticket, !figures.storage_stalled, std::move(lines));
}

void HostCommands::shutdown(const Request& request) {
  answer(request.ticket, true, {"Shutting down."});
  reach_.loop.post(reach_.shut_down);
}

void HostCommands::reload(const Request& request) {
  if (request.from &&
      !reach_.driver.game().rights_of(*request.from).cover(world::lowercase(request.arguments)))
    return answer(request.ticket, false, {"Name one of your own zones. To list them: zones"});
  reach_.reloader.reload(request.arguments, [this, ticket = request.ticket](ControlAnswer result) {
    try {
      reach_.renew_certificate();
    } catch (const std::runtime_error& error) {
      result.ok = false;
      result.lines.push_back(fmt::format("The old certificate stays in use: {}.", error.what()));
    }
    answer(ticket, result.ok, std::move(result.lines));
  });
}

void HostCommands::keep_test(const Request& request) {
  reach_.test_keeper.keep(request.arguments, reach_.driver.atlas(),
                          [this, ticket = request.ticket](const ControlAnswer& result) {
                            answer(ticket, result.ok, result.lines);
                          });
}

void HostCommands::backup(const Request& request) {
  if (request.from && request.arguments.find('/') != std::string::npos)
    return answer(request.ticket, false, {"In the game, give a name with no folder."});
  const auto copy = [this, request] {
    reach_.backups.request(request.arguments, [this, ticket = request.ticket](BackupResult result) {
      reach_.loop.post(
          [this, ticket, result = std::move(result)] { answer(ticket, result.ok, {result.message}); });
    });
  };
  // A failing disk is just when a copy of what is already on it is wanted.
  if (reach_.driver.is_stalled()) return copy();
  reach_.driver.after_commit(copy);
}

void HostCommands::ban(const Request& request) {
  const auto [target, reason] = world::first_word(request.arguments);
  if (target.empty()) {
    std::vector<std::string> lines{world::counted(std::ssize(reach_.accounts.bans()), "ban") + "."};
    for (const auto& [key, row] : reach_.accounts.bans())
      lines.push_back(fmt::format("  {:<24}by {}{}{}", key.target + " ", row.by,
                                  row.reason.empty() ? "" : ": ", row.reason));
    return answer(request.ticket, true, std::move(lines));
  }
  const auto key = ban_key_for(target);
  if (!key) return answer(request.ticket, false, {"That is neither a name nor an address."});
  const PlayerSession* by = request.from ? reach_.sessions.of(*request.from) : nullptr;
  reach_.accounts.ban({*key, std::string{reason}, by != nullptr ? by->name() : "console", wall_time()});
  const std::string farewell = fmt::format("You have been banned{}{}", reason.empty() ? "." : ": ", reason);
  const AccountRow* account = reach_.accounts.find(target);
  if (const auto range = AddressRange::parse(target)) reach_.sessions.close_from(*range, farewell);
  if (PlayerSession* session = account != nullptr ? reach_.sessions.of(account->id) : nullptr)
    session->close(farewell);
  const bool is_unused_name = key->kind == BanKind::name && account == nullptr;
  answer_once_saved(request.ticket, fmt::format("Banned {}{}.", target,
                                                is_unused_name ? ", a name that nobody has yet" : ""));
}

void HostCommands::unban(const Request& request) {
  const auto key = ban_key_for(request.arguments);
  if (!key || !reach_.accounts.unban(*key))
    return answer(request.ticket, false, {"There is no such ban. To list them: ban"});
  answer_once_saved(request.ticket, fmt::format("Lifted the ban on {}.", request.arguments));
}

void HostCommands::set_password(const Request& request) {
  if (request.secret.empty()) return answer(request.ticket, false, {"Usage: setpassword NAME PASSWORD"});
  reach_.accounts.set_password(
      request.arguments, request.secret,
      [this, ticket = request.ticket](const AccountRow* account, const std::string& why_not) {
        answer(ticket, account != nullptr,
               {account != nullptr ? fmt::format("{} has a new password.", account->name) : why_not});
      });
}

void HostCommands::password(const Request& request) {
  PlayerSession* session = request.from ? reach_.sessions.of(*request.from) : nullptr;
  if (session == nullptr) return answer(request.ticket, false, {"From here, use: setpassword NAME PASSWORD"});
  session->change_password(request.ticket, request.secret);
}

}  // namespace riffle::server

#include "server/host/host_commands.hpp"

#include <algorithm>

#include "world/language/entry.hpp"

namespace riffle::server {
namespace {

/// A game may rename any of them and remove none, since they guard a player's account or keep the server
/// running.
std::vector<world::CommandWording> wordings_of_host_commands() {
  std::vector<world::CommandWording> wordings;
  for (const world::HostCommand& command : HostCommands::declarations()) {
    wordings.push_back({.name = command.name,
                        .usage = "{!" + command.name + "}" + command.usage.substr(command.name.size()),
                        .help = command.help,
                        .is_for_staff = command.role != world::Role::player,
                        .is_protected = true});
  }
  return wordings;
}

const world::CommandSource kHostCommandSource{wordings_of_host_commands};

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
        "Read the zone files again, or just one. If any has a mistake, nothing changes. With no zone, it "
        "also reads the greeting, the news and the help."},
       &HostCommands::reload},
      {{"status", Role::builder, "status", "See how the server is doing. It fails while storage is stalled."},
       &HostCommands::status},
      {{"backup", Role::admin, "backup [FILE]",
        "Copy the database while people play. In the game, FILE is a name in the backups folder."},
       &HostCommands::backup},
      {{"ban", Role::admin, "ban [NAME | ADDRESS[/BITS] [DURATION] [REASON]]",
        "Keep an address out, or a character and guests from their address: ban troll 1d spam. Alone, it "
        "lists the bans."},
       &HostCommands::ban},
      {{"unban", Role::admin, "unban NAME | ADDRESS[/BITS]", "Lift a ban."}, &HostCommands::unban},
      {{"setpassword", Role::admin, "setpassword NAME PASSWORD",
        "Give a player who has forgotten theirs a new password.", /*secret_after=*/1},
       &HostCommands::set_password},
      {{"shutdown", Role::admin, "shutdown [DURATION [REASON] | cancel]",
        "Warn the players, save, and stop the server: now, or after a countdown such as 5m."},
       &HostCommands::shutdown},
      {{.name = "upgrade",
        .usage = "upgrade",
        .help = "Replace the running program with the one now at its path, once that has checked the "
                "settings, the zones and the database. Players stay in the game."},
       &HostCommands::upgrade},
      {{.name = "connections",
        .usage = "connections [NAME | ADDRESS[/BITS]]",
        .help = "List the connections with their addresses: all, or those from one address or one player's."},
       &HostCommands::connections},
      {{.name = "audit",
        .usage = "audit [COUNT] [WORD]",
        .help = "Read the latest commands of the staff, or those with a name or a word in them."},
       &HostCommands::audit},
      {{.name = "reserve",
        .usage = "reserve [NAME]",
        .help = "Let nobody make a character of that name. You can still rename one to it. Alone, it lists "
                "them."},
       &HostCommands::reserve},
      {{.name = "forbid",
        .usage = "forbid [WORD]",
        .help = "Let nobody make a character with that word anywhere in its name. Alone, it lists them."},
       &HostCommands::forbid},
      {{.name = "allow", .usage = "allow NAME | WORD", .help = "Undo reserve or forbid."},
       &HostCommands::allow},
      {{.name = "rename",
        .usage = "rename NAME NEWNAME",
        .help = "Give a character another name. They keep all else, their password too."},
       &HostCommands::rename},
      {{.name = "delete",
        .usage = "delete NAME [confirm]",
        .help = "Delete a character and all that they own, for good. It asks first."},
       &HostCommands::delete_character},
      {{.name = "deleteme",
        .role = Role::player,
        .usage = "deleteme",
        .help =
            "Delete your character and all that you own, for good. You are asked for your password first.",
        .secret_after = 0},
       &HostCommands::delete_own_character},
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

std::string HostCommands::giver_of(const Request& request) const {
  return request.from ? reach_.driver.game().rights_of(*request.from).name : "console";
}

}  // namespace riffle::server

#include "server/host/host_commands.hpp"

#include <fmt/format.h>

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
      {{"zcheck", Role::zone_builder, "zcheck [ZONE]",
        "See what riffle check warns of in a zone, or in all of them, as they were last loaded."},
       &HostCommands::check_zones},
      {{"status", Role::guide, "status", "See how the server is doing. It fails while storage is stalled."},
       &HostCommands::status},
      {{"backup", Role::admin, "backup [FILE]",
        "Copy the database while people play. In the game, FILE is a name in the backups folder."},
       &HostCommands::backup},
      {{"ban", Role::moderator, "ban [NAME | [new | select | all] ADDRESS[/BITS] [DURATION] [REASON]]",
        "Keep an address out, or a character and guests from their address: ban troll 1d spam. With new, an "
        "address is closed only to new characters and guests, and with select to all who lack siteok. Alone, "
        "it lists the bans."},
       &HostCommands::ban},
      {{"unban", Role::moderator, "unban NAME | ADDRESS[/BITS]", "Lift a ban."}, &HostCommands::unban},
      {{"setpassword", Role::admin, "setpassword NAME PASSWORD",
        "Give a player who has forgotten theirs a new password.", /*secret_after=*/1},
       &HostCommands::set_password},
      {{"shutdown", Role::admin, "shutdown [DURATION [REASON] | cancel]",
        "Warn the players, save, and stop the server: now, or after a countdown such as 5m. The words die "
        "and pause mean now, and shutdown reboot is an upgrade."},
       &HostCommands::shutdown},
      {{.name = "upgrade",
        .usage = "upgrade",
        .help = "Replace the running program with the one now at its path, once that has checked the "
                "settings, the zones and the database. Players stay in the game."},
       &HostCommands::upgrade},
      {{.name = "connections",
        .role = Role::moderator,
        .usage = "connections [NAME | ADDRESS[/BITS]]",
        .help = "List the connections with their addresses: all, or those from one address or one player's."},
       &HostCommands::connections},
      {{.name = "audit",
        .usage = "audit [COUNT] [WORD]",
        .help = "Read the latest commands of the staff, or those with a name or a word in them."},
       &HostCommands::audit},
      {{.name = "reserve",
        .role = Role::moderator,
        .usage = "reserve [NAME]",
        .help = "Let nobody make a character of that name. You can still rename one to it. Alone, it lists "
                "them."},
       &HostCommands::reserve},
      {{.name = "forbid",
        .role = Role::moderator,
        .usage = "forbid [WORD]",
        .help = "Let nobody make a character with that word anywhere in its name. Alone, it lists them."},
       &HostCommands::forbid},
      {{.name = "allow",
        .role = Role::moderator,
        .usage = "allow NAME | WORD",
        .help = "Undo reserve or forbid."},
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
      {{.name = "copyover", .usage = "copyover", .help = "Do the same as upgrade."}, &HostCommands::upgrade},
      {{.name = "wizlock",
        .usage = "wizlock [off | new | LEVEL | staff | moderator | admin] [REASON]",
        .help =
            "Close the game to new characters and guests, to players below a level, or to all but the staff, "
            "until you open it again. Nobody is put out. Alone, it says whether the game is closed."},
       &HostCommands::wizlock},
      {{.name = "siteok",
        .role = Role::moderator,
        .usage = "siteok [NAME [on | off]]",
        .help =
            "Let a character in from addresses that are under ban select. Alone, it lists those who may."},
       &HostCommands::siteok},
      {{.name = "users",
        .role = Role::moderator,
        .usage = "users [NAME] [-l LEVEL[-LEVEL]] [-h ADDRESS] [-p | -d]",
        .help = "List the connections, with their numbers for dc. With -p it lists only those who are "
                "playing, and with -d those who are logging in."},
       &HostCommands::users},
      {{.name = "dc",
        .role = Role::moderator,
        .usage = "dc NUMBER | NAME",
        .help = "Close a connection. Its character stays as after a dropped link, and can log in again."},
       &HostCommands::disconnect},
      {{.name = "last",
        .role = Role::moderator,
        .usage = "last [NAME | ADDRESS[/BITS]] [COUNT]",
        .help = "See when a character last logged in, and from where. With no name, it lists the latest to "
                "do so."},
       &HostCommands::last},
      {{.name = "plist",
        .role = Role::moderator,
        .usage = "plist [LEVEL[-LEVEL]] [NAME] [-d DAYS[-DAYS]] [-h HOURS[-HOURS]] [-i | -m]",
        .help =
            "List the characters, also those who are away: by level, by the start of a name, or by the time "
            "since their last login. With -i it lists only the staff, and with -m only the others."},
       &HostCommands::plist},
      {{.name = "uptime",
        .role = Role::guide,
        .usage = "uptime",
        .help = "See how long ago the server was started or upgraded."},
       &HostCommands::uptime},
      {{.name = "date", .role = Role::guide, .usage = "date", .help = "See the real date and time, in UTC."},
       &HostCommands::date},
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

std::optional<std::string> HostCommands::objection_by_rank(const Request& request, world::CharacterId target,
                                                           std::string_view verb) const {
  const world::Game& game = reach_.driver.game();
  if (!request.from || game.may_overrule(*request.from, target)) return std::nullopt;
  const world::Rights rights = game.rights_of(target);
  if (!world::is_staff(rights.role)) return std::nullopt;
  if (game.rights_of(*request.from).role == world::Role::admin)
    return fmt::format("You have no power over {}, whose role is above yours.", rights.name);
  return fmt::format("Only an admin may {} one of the staff.", verb);
}

}  // namespace riffle::server

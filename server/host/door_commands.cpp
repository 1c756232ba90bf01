#include <fmt/format.h>

#include <algorithm>

#include "server/host/host_commands.hpp"
#include "world/base/words.hpp"
#include "world/content/definitions/ruleset.hpp"
#include "world/content/definitions/world_defs.hpp"

// The commands that close the game, clear a character for a banned site, and drop a connection.

namespace riffle::server {
namespace {

constexpr const char* kGameIsOpen = "The game is open to all.";

/// In tbaMUD, the four levels past the mortals' highest are those of the staff.
std::string wizlock_word_for(std::string_view typed, const world::WorldDefs& defs) {
  std::string word = world::lowercase(typed);
  if (word == "on") return "staff";
  if (defs.rules.ruleset->id != "circle") return word;
  int level = defs.rules.own.top_level;
  for (const char* role : {"staff", "moderator", "admin", "admin"}) {
    if (word == std::to_string(++level)) return role;
  }
  return word;
}

std::string list_of_cleared(const Accounts& accounts) {
  std::vector<std::string> names;
  for (const auto& [key, account] : accounts.all()) {
    if (account.is_cleared) names.push_back(account.name);
  }
  return names.empty() ? "Nobody has siteok." : fmt::format("These have siteok: {}.", world::listed(names));
}

}  // namespace

void HostCommands::wizlock(const Request& request) {
  Bans& bans = reach_.accounts.bans();
  const auto state = [&]() -> std::string {
    const std::optional<Wizlock> lock = bans.wizlock();
    return lock ? lock->description() : kGameIsOpen;
  };
  const auto [typed, reason] = world::first_word(request.arguments);
  if (typed.empty()) return answer(request.ticket, true, {state()});
  const std::string word = wizlock_word_for(typed, *reach_.driver.defs());
  const bool opens = word == "off" || word == "0";
  if (!opens && !Wizlock::parse(word))
    return refuse(request, "Usage: wizlock [off | new | LEVEL | staff | moderator | admin] [REASON]");

  if (const BanRow* earlier = bans.first_of(BanKind::wizlock)) bans.lift(BanKey{earlier->key});
  if (!opens)
    bans.add({.key = {BanKind::wizlock, word},
              .reason = std::string{reason},
              .by = giver_of(request),
              .since = wall_time()});
  answer_once_saved(request.ticket, state());
}

void HostCommands::siteok(const Request& request) {
  const auto [name, rest] = world::first_word(request.arguments);
  if (name.empty()) return answer(request.ticket, true, {list_of_cleared(reach_.accounts)});
  const std::string word = world::lowercase(rest);
  if (!word.empty() && word != "on" && word != "off")
    return refuse(request, "Usage: siteok [NAME [on | off]]");
  const AccountRow* account = reach_.accounts.find(name);
  if (account == nullptr) return refuse(request, "No character has that name.");
  if (const auto objection = objection_by_rank(request, account->id, "take siteok from");
      objection && word == "off")
    return refuse(request, *objection);
  reach_.accounts.set_cleared(account->id, word != "off");
  answer_once_saved(request.ticket, fmt::format("{} {} come in from addresses that are under ban select.",
                                                account->name, account->is_cleared ? "may" : "may not"));
}

void HostCommands::disconnect(const Request& request) {
  if (request.arguments.empty()) return refuse(request, "Usage: dc NUMBER | NAME");
  const std::optional<std::int64_t> number = world::parse_count(request.arguments, world::kMostGold);
  const std::string name = world::folded(request.arguments);
  const std::vector<PlayerSession*> sessions = reach_.sessions.open_sessions();
  const auto found = std::ranges::find_if(sessions, [&](const PlayerSession* session) {
    return session->number() == number || (session->character() && world::folded(session->name()) == name);
  });
  if (found == sessions.end()) return refuse(request, "There is no such connection. To list them: users");
  PlayerSession& session = **found;
  const std::optional<world::CharacterId> who = session.character();
  if (who && who == request.from) return refuse(request, "That is your own connection.");
  if (const auto objection = who ? objection_by_rank(request, *who, "disconnect") : std::nullopt)
    return refuse(request, *objection);
  const std::string report = fmt::format("Closed connection {}, of {}.", session.number(),
                                         who ? session.name() : session.address().to_string());
  session.close(world::worded<"server.disconnected", "The staff have closed your connection.">());
  answer(request.ticket, true, {report});
}

}  // namespace riffle::server

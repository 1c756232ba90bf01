#include <fmt/format.h>

#include <algorithm>

#include "server/host/host_commands.hpp"
#include "world/base/durations.hpp"
#include "world/base/enum_names.hpp"
#include "world/base/words.hpp"

// The commands that keep someone out, or a name from being taken.

namespace riffle::server {
namespace {

std::optional<BanKey> ban_key_for(std::string_view target) {
  if (const auto range = AddressRange::parse(target)) return BanKey{BanKind::address, range->to_string()};
  std::string name = world::folded(target);
  if (fault_in_name(target) && !world::guest_number_in(name)) return std::nullopt;
  return BanKey{BanKind::name, std::move(name)};
}

bool covers(const BanKey& key, const PlayerSession& session) {
  const auto range = AddressRange::parse(key.target);
  return range ? range->contains(session.address()) : key.target == world::folded(session.name());
}

std::vector<std::string> list_of_bans(const Bans& bans) {
  std::vector<std::string> lines;
  for (const auto& [key, row] : bans.all()) {
    if (key.kind != BanKind::name && key.kind != BanKind::address) continue;
    const std::string terms = terms_of(row);
    const std::string_view guests =
        row.guests_from != world::Origin{} ? ", with guests from that address" : "";
    lines.push_back(
        fmt::format("  {:<24}by {}{}{}", key.target + " ", row.by, guests, terms == "." ? "" : terms));
  }
  lines.insert(lines.begin(), world::counted(std::ssize(lines), "ban") + ".");
  return lines;
}

}  // namespace

void HostCommands::ban(const Request& request) {
  const auto [target, rest] = world::first_word(request.arguments);
  if (target.empty()) return answer(request.ticket, true, list_of_bans(reach_.accounts.bans()));
  const std::optional<BanKey> key = ban_key_for(target);
  if (!key) return refuse(request, "That is neither a name nor an address.");
  if (const PlayerSession* own = request.from ? reach_.sessions.of(*request.from) : nullptr;
      own != nullptr && covers(*key, *own))
    return refuse(request, "That would ban you too. If you mean it, give it from riffle ctl.");
  const world::Term term = world::parse_term(rest);
  if (!term.mistake.empty()) return refuse(request, term.mistake);

  const std::optional<world::Profile> profile = reach_.driver.game().profile_of(target);
  BanRow row{.key = *key, .reason = term.reason, .by = giver_of(request), .since = wall_time()};
  if (term.length) row.until = row.since + std::chrono::ceil<std::chrono::seconds>(*term.length);
  if (profile) row.guests_from = profile->last_origin;
  if (world::guest_number_in(key->target) && row.guests_from == world::Origin{})
    return refuse(request, profile
                               ? "That guest's address is in limits.exempt. To ban it all the same, name it."
                               : "No such guest is in the game.");
  reach_.accounts.bans().add(row);
  const std::ptrdiff_t closed = put_out(row);

  const bool is_unused_name =
      key->kind == BanKind::name && !profile && reach_.accounts.find(target) == nullptr;
  answer_once_saved(
      request.ticket,
      fmt::format("Banned {}{}{}{}.{}", target, is_unused_name ? ", a name that nobody has yet" : "",
                  row.guests_from != world::Origin{} ? " and guests from that address" : "",
                  term.length ? ", for " + world::in_words(*term.length) : "",
                  key->kind == BanKind::address && closed > 0
                      ? " That closed " + world::counted(closed, "connection") + "."
                      : ""));
}

std::ptrdiff_t HostCommands::put_out(const BanRow& ban) {
  // A character that only lost its link would stay in the world for a while, and could die there.
  std::vector<world::CharacterId> leaving;
  if (const AccountRow* account = reach_.accounts.find(ban.key.target)) {
    reach_.accounts.tokens().end_all_of(account->id);
    leaving.push_back(account->id);
  }
  std::ptrdiff_t closed = 0;
  for (PlayerSession* session : reach_.sessions.open_sessions()) {
    const std::optional<world::CharacterId> who = session->character();
    const bool is_named = covers(ban.key, *session);
    const bool is_guest = who && reach_.accounts.find(*who) == nullptr;
    if (!is_named && !(is_guest && ban.guests_from == Accounts::mark_of(session->address()))) continue;
    const Remark notice =
        is_named ? notice_of_ban(
                       world::wording<
                           "server.you_are_banned",
                           "You have been banned{until|empty=| until {until}}{reason|empty=.|: {reason}}">,
                       ban)
                 : notice_to_guests(ban);
    session->close(notice.text());
    if (who) leaving.push_back(*who);
    ++closed;
  }
  for (const world::CharacterId who : leaving) reach_.driver.apply(world::Dismissed{who});
  return closed;
}

void HostCommands::unban(const Request& request) {
  const auto key = ban_key_for(request.arguments);
  if (!key || !reach_.accounts.bans().lift(*key))
    return refuse(request, "There is no such ban. To list them: ban");
  answer_once_saved(request.ticket, fmt::format("Lifted the ban on {}.", request.arguments));
}

void HostCommands::withhold_name(const Request& request, BanKind kind) {
  Bans& bans = reach_.accounts.bans();
  const std::string_view state = world::enum_name(kind);
  if (request.arguments.empty()) {
    std::vector<std::string> names;
    for (const auto& [key, row] : bans.all()) {
      if (key.kind == kind) names.push_back(key.target);
    }
    return answer(request.ticket, true,
                  {names.empty() ? fmt::format("Nothing is {}.", state)
                                 : fmt::format("These are {}: {}.", state, world::listed(names))});
  }
  const std::string word = world::folded(request.arguments);
  if (const auto fault = fault_in_name(request.arguments)) return refuse(request, fault->in_english());
  bans.add({.key = {kind, word}, .by = giver_of(request), .since = wall_time()});
  answer_once_saved(request.ticket, fmt::format("\"{}\" is {}{}", word, state,
                                                reach_.accounts.find(word) != nullptr
                                                    ? ", but a character has that name, and keeps it."
                                                    : "."));
}

void HostCommands::allow(const Request& request) {
  if (request.arguments.empty()) return refuse(request, "Usage: allow NAME | WORD");
  const std::string word = world::folded(request.arguments);
  const bool was_reserved = reach_.accounts.bans().lift({BanKind::reserved, word});
  const bool was_forbidden = reach_.accounts.bans().lift({BanKind::forbidden, word});
  if (!was_reserved && !was_forbidden)
    return refuse(request, "That is neither reserved nor forbidden. To list them, type reserve or forbid.");
  answer_once_saved(request.ticket, fmt::format("\"{}\" is allowed again.", word));
}

}  // namespace riffle::server

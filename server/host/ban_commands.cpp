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
  if (const auto range = AddressRange::parse_site(target))
    return BanKey{BanKind::address, range->to_string()};
  std::string name = world::folded(target);
  if (fault_in_name(target) && fault_in_imported_name(target) && !world::guest_number_in(name))
    return std::nullopt;
  return BanKey{BanKind::name, std::move(name)};
}

/// What follows the word `ban`.
struct BanWords {
  std::optional<BanKind> site_kind;
  std::string_view target;
  std::string_view term;
};

/// A character may be called New or Select, so those words are a kind only ahead of a site.
BanWords split_ban_words(std::string_view arguments) {
  const auto [first, rest] = world::first_word(arguments);
  const auto [second, after_second] = world::first_word(rest);
  const bool may_be_a_host = second.find('.') < second.size() - 1 && !world::parse_milliseconds(second);
  const bool names_a_site = may_be_a_host || AddressRange::parse_site(second);
  for (const auto& [word, kind] : kSiteBans) {
    if (names_a_site && word == world::lowercase(first)) return {kind, second, after_second};
  }
  return {std::nullopt, first, rest};
}

std::string_view those_banned_by(BanKind kind) {
  if (kind == BanKind::creation) return "new characters and guests from ";
  if (kind == BanKind::uncleared) return "all who lack siteok from ";
  return {};
}

bool keeps_out(const BanKey& key, const PlayerSession& session, const Accounts& accounts) {
  const AccountRow* account = accounts.find(session.name());
  if (key.kind == BanKind::creation) return false;
  if (key.kind == BanKind::uncleared && (!session.character() || (account != nullptr && account->is_cleared)))
    return false;
  const auto range = AddressRange::parse(key.target);
  return range ? range->contains(session.address()) : key.target == world::folded(session.name());
}

/// False if the site was under no ban.
bool lift_from_site(Bans& bans, const std::string& site) {
  return std::ranges::count_if(kSiteBans, [&](const auto& ban) { return bans.lift({ban.second, site}); }) > 0;
}

std::vector<std::string> list_of_bans(const Bans& bans) {
  std::vector<std::string> lines;
  for (const auto& [key, row] : bans.all()) {
    if (key.kind != BanKind::name && word_for_site_ban(key.kind).empty()) continue;
    std::string target = key.target + " ";
    if (!those_banned_by(key.kind).empty()) target += fmt::format("({}) ", word_for_site_ban(key.kind));
    const std::string terms = terms_of(row);
    const std::string_view guests =
        row.guests_from != world::Origin{} ? ", with guests from that address" : "";
    lines.push_back(fmt::format("  {:<24}by {}{}{}", target, row.by, guests, terms == "." ? "" : terms));
  }
  lines.insert(lines.begin(), world::counted(std::ssize(lines), "ban") + ".");
  return lines;
}

}  // namespace

std::optional<std::string> HostCommands::objection_to_ban(const Request& request, const BanKey& key) const {
  if (const PlayerSession* own = request.from ? reach_.sessions.of(*request.from) : nullptr;
      own != nullptr && keeps_out(key, *own, reach_.accounts))
    return "That would ban you too. If you mean it, give it from riffle ctl.";
  if (key.kind == BanKind::creation) return std::nullopt;
  const std::optional<AddressRange> range = AddressRange::parse(key.target);
  for (const auto& [name, account] : reach_.accounts.all()) {
    if (key.kind == BanKind::uncleared && account.is_cleared) continue;
    const std::optional<Address> home = Address::parse(account.last_host);
    const PlayerSession* session = reach_.sessions.of(account.id);
    const bool is_covered = name == key.target || (range && home && range->contains(*home)) ||
                            (range && session != nullptr && range->contains(session->address()));
    if (!is_covered) continue;
    if (const auto objection = objection_by_rank(request, account.id, "ban"))
      return fmt::format("That would keep out {}. {}", account.name, *objection);
  }
  return std::nullopt;
}

void HostCommands::ban(const Request& request) {
  const auto [site_kind, typed_target, rest] = split_ban_words(request.arguments);
  if (typed_target.empty()) return answer(request.ticket, true, list_of_bans(reach_.accounts.bans()));
  std::optional<BanKey> key = ban_key_for(typed_target);
  if (site_kind && (!key || key->kind == BanKind::name))
    return refuse(request,
                  "That is no address. Host names are not looked up, so give one such as 192.0.2.0/24.");
  if (!key) return refuse(request, "That is neither a name nor an address.");
  if (site_kind) key->kind = *site_kind;
  if (const auto objection = objection_to_ban(request, *key)) return refuse(request, *objection);
  const std::string target = key->kind == BanKind::name ? std::string{typed_target} : key->target;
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
  if (key->kind != BanKind::name) lift_from_site(reach_.accounts.bans(), key->target);
  reach_.accounts.bans().add(row);
  const std::ptrdiff_t closed = put_out(row);

  const bool is_unused_name =
      key->kind == BanKind::name && !profile && reach_.accounts.find(target) == nullptr;
  answer_once_saved(request.ticket,
                    fmt::format("Banned {}{}{}{}{}.{}", those_banned_by(key->kind), target,
                                is_unused_name ? ", a name that nobody has yet" : "",
                                row.guests_from != world::Origin{} ? " and guests from that address" : "",
                                term.length ? ", for " + world::in_words(*term.length) : "",
                                key->kind != BanKind::name && closed > 0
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
    const bool is_named = keeps_out(ban.key, *session, reach_.accounts);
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
  Bans& bans = reach_.accounts.bans();
  if (!key || !(bans.lift(*key) || lift_from_site(bans, key->target)))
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

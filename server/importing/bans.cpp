#include "server/importing/bans.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "server/accounts/bans.hpp"
#include "world/base/words.hpp"
#include "world/content/documents/encoding.hpp"

namespace riffle::server {
namespace {

/// A later import knows its own rows by this reason.
constexpr std::string_view kFromOldGame = "from the old game";

BanKind kind_of_imported(const world::ImportedBan& ban) {
  if (ban.scope == world::ImportedBan::Scope::new_characters) return BanKind::creation;
  if (ban.scope == world::ImportedBan::Scope::uncleared) return BanKind::uncleared;
  return BanKind::address;
}

std::string advice_on_host_ban(const world::ImportedBan& ban,
                               const std::vector<world::ImportedAccount>& accounts) {
  constexpr std::size_t kMostNamed = 10;
  std::string advice = fmt::format(
      "The ban on {} was left out, since it is no address and Riffle looks up no host names. To ban that "
      "site's addresses: riffle ctl ban {} ADDRESS/BITS",
      ban.site, word_for_site_ban(kind_of_imported(ban)));
  std::vector<std::string> names;
  for (const world::ImportedAccount& account : accounts) {
    if (names.size() < kMostNamed && world::lowercase(account.last_host).find(ban.site) != std::string::npos)
      names.push_back(account.old_name);
  }
  if (!names.empty()) advice += fmt::format(" (it was the last host of {})", world::listed(names));
  return world::printable(advice);
}

/// By their ranges. Of two for one range, the stricter counts.
std::map<std::string, const world::ImportedBan*> bans_of_addresses(const world::ImportedPlayers& players,
                                                                   std::vector<std::string>& report) {
  std::map<std::string, const world::ImportedBan*> by_range;
  for (const world::ImportedBan& ban : players.bans) {
    const std::optional<AddressRange> range = AddressRange::parse_site(ban.site);
    if (!range) {
      report.push_back(advice_on_host_ban(ban, players.accounts));
      continue;
    }
    const std::string target = range->to_string();
    if (target != ban.site)
      report.push_back(fmt::format("The ban on {} is a ban on {} here.", ban.site, target));
    const world::ImportedBan*& strictest = by_range[target];
    if (strictest == nullptr || ban.scope > strictest->scope) strictest = &ban;
  }
  return by_range;
}

}  // namespace

std::vector<std::string> import_bans(const world::ImportedPlayers& players, const std::vector<BanRow>& saved,
                                     SaveBatch& batch) {
  std::set<BanKey> earlier;
  std::set<std::string> sites_banned_here;
  std::set<std::string> words_forbidden_here;
  for (const BanRow& row : saved) {
    const bool is_of_a_site = !word_for_site_ban(row.key.kind).empty();
    if (!is_of_a_site && row.key.kind != BanKind::forbidden) continue;
    if (row.reason == kFromOldGame) {
      earlier.insert(row.key);
    } else {
      (is_of_a_site ? sites_banned_here : words_forbidden_here).insert(row.key.target);
    }
  }
  const auto add = [&](const BanKey& key, std::string_view by, std::chrono::sys_seconds since) {
    earlier.erase(key);
    batch.bans.push_back(
        {.key = key, .reason = std::string{kFromOldGame}, .by = world::printable(by), .since = since});
  };

  std::vector<std::string> report;
  const std::map<std::string, const world::ImportedBan*> site_bans = bans_of_addresses(players, report);
  for (const auto& [target, ban] : site_bans) {
    if (sites_banned_here.contains(target)) {
      report.push_back(fmt::format("{} is under a ban here already, which stays as it is.", target));
    } else {
      add({kind_of_imported(*ban), target}, ban->by, ban->since);
    }
  }
  std::set<std::string> words;
  for (const std::string& word : players.forbidden_words) words.insert(world::folded(world::printable(word)));
  words.erase("");
  for (const std::string& word : words) {
    if (!words_forbidden_here.contains(word)) add({BanKind::forbidden, word}, "import", wall_time());
  }
  // One that the files lack now may be of another game that was imported, so it is not lifted.
  for (const BanKey& key : earlier) {
    const bool is_word = key.kind == BanKind::forbidden;
    if (!is_word && site_bans.contains(key.target)) {
      batch.lifted_bans.push_back(key);
      continue;
    }
    report.push_back(
        fmt::format("An earlier import barred {0}, and these files do not. To undo that: riffle ctl {1} {0}",
                    key.target, is_word ? "allow" : "unban"));
  }

  const auto is_an_address = [](const world::ImportedBan& ban) {
    return AddressRange::parse_site(ban.site).has_value();
  };
  report.insert(report.begin(), fmt::format("Bans: {} of {} came over, and {} that no new name may contain.",
                                            std::ranges::count_if(players.bans, is_an_address),
                                            players.bans.size(), world::counted(std::ssize(words), "word")));
  return report;
}

}  // namespace riffle::server

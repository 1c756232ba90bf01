#include <fmt/format.h>

#include <algorithm>

#include "server/host/host_commands.hpp"
#include "server/host/roll_filter.hpp"
#include "world/base/enum_names.hpp"
#include "world/base/words.hpp"

// The commands that list connections, logins and characters.

namespace riffle::server {
namespace {

constexpr std::int64_t kMostRowsInGame = 500;

struct Rank {
  int level = 0;
  world::Role role = world::Role::player;
};

Rank rank_of_character(const world::Game& game, std::string_view name) {
  const std::optional<world::Profile> profile = game.profile_of(name);
  if (!profile) return {};
  return {profile->level, game.rights_of(profile->id).role};
}

/// The staff go by their role, and players by their level.
std::string name_and_rank(std::string_view name, Rank rank) {
  if (world::is_staff(rank.role)) return fmt::format("{:<21}{:<10}", name, world::enum_name(rank.role));
  return fmt::format("{:<21}level {:<4}", name, rank.level);
}

bool has_logged_in(const AccountRow& account) { return account.last_login != std::chrono::sys_seconds{}; }

std::string time_of_last_login(const AccountRow& account) {
  return has_logged_in(account) ? spelled(account.last_login) : "no login is known";
}

std::string line_on_last_login(const world::Game& game, const AccountRow& account) {
  return fmt::format("  {}{}{}{}", name_and_rank(account.name, rank_of_character(game, account.name)),
                     time_of_last_login(account), account.last_host.empty() ? "" : "  ", account.last_host);
}

/// A site is a range of addresses, or any part of an address or of an imported host's name.
bool is_at_site(const std::string& host, const std::string& site) {
  const std::optional<AddressRange> range = AddressRange::parse_site(site);
  const std::optional<Address> address = Address::parse(host);
  if (range && address) return range->contains(*address);
  return world::lowercase(host).find(site) != std::string::npos;
}

/// It has the count above it. In the game, a very long one is cut short.
std::vector<std::string> as_roll(std::vector<std::string> rows, std::string_view noun,
                                 const world::HostRequest& request) {
  const std::int64_t count = std::ssize(rows);
  if (request.from && count > kMostRowsInGame) {
    rows.resize(kMostRowsInGame);
    rows.push_back(
        fmt::format("To see the other {}, narrow the list or use riffle ctl.", count - kMostRowsInGame));
  }
  rows.insert(rows.begin(), world::counted(count, noun) + ".");
  return rows;
}

}  // namespace

void HostCommands::users(const Request& request) {
  const std::optional<RollOptions> options = RollOptions::parse(request.arguments, "lnh", "pd");
  const std::optional<NumberSpan> levels = options ? options->span('l') : std::nullopt;
  if (!levels) return refuse(request, "Usage: users [NAME] [-l LEVEL[-LEVEL]] [-h ADDRESS] [-p | -d]");

  std::vector<std::string> rows;
  for (const PlayerSession* session : reach_.sessions.open_sessions()) {
    const bool is_playing = session->character().has_value();
    if (options->has(is_playing ? 'd' : 'p')) continue;
    const Rank rank = rank_of_character(reach_.driver.game(), session->name());
    const std::string address = session->address().to_string();
    if (!levels->contains(rank.level) || !is_at_site(address, options->text('h'))) continue;
    if (!world::folded(session->name()).starts_with(options->text('n'))) continue;
    rows.push_back(fmt::format("{:>5}  {:<31}{:<8}{}", session->number(),
                               is_playing ? name_and_rank(session->name(), rank) : "(logging in)",
                               session->link().transport(), address));
  }
  answer(request.ticket, true, as_roll(std::move(rows), "connection", request));
}

void HostCommands::last(const Request& request) {
  constexpr std::int64_t kUsualCount = 10;
  std::int64_t count = kUsualCount;
  std::string wanted;
  for (const std::string_view word : world::split_words(request.arguments)) {
    if (const auto number = world::parse_count(word, world::kMostGold)) {
      count = *number;
    } else if (word == "all" || word == "*") {
      count = world::kMostGold;
    } else if (wanted.empty()) {
      wanted = world::lowercase(word);
    } else {
      return refuse(request, "Usage: last [NAME | ADDRESS[/BITS]] [COUNT]");
    }
  }
  const world::Game& game = reach_.driver.game();
  if (const AccountRow* account = reach_.accounts.find(wanted))
    return answer(request.ticket, true, {line_on_last_login(game, *account)});
  if (!wanted.empty() && wanted.find_first_of(".:") == std::string::npos)
    return refuse(request, "No character has that name.");

  std::vector<const AccountRow*> latest;
  for (const auto& [name, account] : reach_.accounts.all()) {
    if (has_logged_in(account) && is_at_site(account.last_host, wanted)) latest.push_back(&account);
  }
  std::ranges::stable_sort(latest, std::greater{}, &AccountRow::last_login);
  latest.resize(std::min(latest.size(), static_cast<std::size_t>(count)));
  std::vector<std::string> rows;
  rows.reserve(latest.size());
  for (const AccountRow* account : latest) rows.push_back(line_on_last_login(game, *account));
  answer(request.ticket, true, as_roll(std::move(rows), "login", request));
}

void HostCommands::plist(const Request& request) {
  const std::optional<RollOptions> options = RollOptions::parse(request.arguments, "lndh", "im");
  if (!options || !options->span('l') || !options->span('d') || !options->span('h'))
    return refuse(request,
                  "Usage: plist [LEVEL[-LEVEL]] [NAME] [-d DAYS[-DAYS]] [-h HOURS[-HOURS]] [-i | -m]");
  const NumberSpan levels = *options->span('l');
  const NumberSpan days = *options->span('d');
  const NumberSpan hours = *options->span('h');
  const std::string start_of_name = options->text('n');

  std::vector<std::string> rows;
  for (const auto& [name, account] : reach_.accounts.all()) {
    const std::chrono::seconds since = std::max(wall_time() - account.last_login, std::chrono::seconds{0});
    if (!days.contains(since / std::chrono::days{1}) || !hours.contains(since / std::chrono::hours{1}))
      continue;
    if (!name.starts_with(start_of_name)) continue;
    const Rank rank = rank_of_character(reach_.driver.game(), account.name);
    if (!levels.contains(rank.level) || options->has(world::is_staff(rank.role) ? 'm' : 'i')) continue;
    rows.push_back(fmt::format("  {}{}", name_and_rank(account.name, rank), time_of_last_login(account)));
  }
  answer(request.ticket, true, as_roll(std::move(rows), "character", request));
}

}  // namespace riffle::server

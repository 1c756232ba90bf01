#include "world/play/view/telling.hpp"

#include <algorithm>
#include <utility>

#include "world/base/words.hpp"
#include "world/base/work.hpp"
#include "world/play/view/gathering.hpp"
#include "world/play/view/snoopers.hpp"

namespace riffle::world {

namespace {

constexpr std::ptrdiff_t kBytesInAGlance = 8;
/// More than this is paged for any client, so that no answer can overfill its connection.
constexpr std::size_t kMostBytesAtOnce = 64'000;

/// Small news may wait a tick for each so many players in the level.
constexpr std::size_t kPlayersForATick = 50;
constexpr std::size_t kLeastPlayersToWait = 200;
constexpr Ticks kLongestWait = seconds(1);

void note_told(World& world, Thing& player) {
  if (!std::exchange(visit_of(player).was_told_this_step, true)) world.told_this_step.push_back(&player);
}

/// False if nobody is listening.
bool add_to_screen(World& world, Thing& player, Notice notice) {
  // What was gathered happened first.
  tell_gathered(world);
  if (!is_listening(player)) return false;
  const auto* prose = std::get_if<Prose>(&notice);
  count_work(cost::kListener +
             cost::kGlance * (prose != nullptr ? std::ssize(prose->text->chars) / kBytesInAGlance : 0));
  ++world.notices;
  if (Tape* tape = visit_of(player).tape.get(); tape != nullptr && prose != nullptr)
    tape->add_read(world.now, prose->text->chars);
  show_to_snoopers(world, player, notice);
  screen_of(player).pending.push_back(std::move(notice));
  return true;
}

}  // namespace

void mark_for_presenting(World& world, Thing& player) {
  if (!is_online(player)) return;
  if (!std::exchange(visit_of(player).is_to_be_presented, true)) world.to_be_presented.push_back(&player);
  note_told(world, player);
}

void redraw_for_spectators(World& world, const Thing& runner) {
  for (Thing* watcher : visit_of(runner).spectators) {
    screen_of(*watcher).view_changed = true;
    mark_for_presenting(world, *watcher);
  }
}

void keep_for_broadcast(const Thing& runner, const Prose& line) {
  constexpr std::size_t kMostKept = 12;
  SmallList<Prose>& news = visit_of(runner).broadcast_news;
  if (news.size() == kMostKept) news.erase(news.begin());
  news.push_back(line);
}

void send(World& world, Thing& player, Notice notice) {
  // Only what follows from events is the game's. An answer to a command, such as mail, may be private.
  const bool is_news = std::holds_alternative<Prose>(notice) && !world.chain.queue.empty();
  if (is_news && is_online(player)) {
    for (Thing* watcher : visit_of(player).spectators) send_privately(world, *watcher, notice);
    if (can_be_broadcast(world, player) && preferences_of(player).allows_watchers)
      keep_for_broadcast(player, std::get<Prose>(notice));
  }
  send_privately(world, player, std::move(notice));
}

void send_privately(World& world, Thing& player, Notice notice) {
  if (add_to_screen(world, player, std::move(notice))) mark_for_presenting(world, player);
}

void show_to_snoopers(World& world, const Thing& player, const Notice& notice) {
  if (visit_of(player).snoopers.empty()) return;
  for (Thing* snooper : audience_of_snoop(world, player)) {
    if (std::optional<Notice> shown = as_shown_to_snooper(*snooper, notice))
      send_privately(world, *snooper, *std::move(shown));
  }
}

void send_within(World& world, Thing& player, Notice notice, Ticks wait) {
  if (wait == Ticks{}) return send_privately(world, player, std::move(notice));
  if (!add_to_screen(world, player, std::move(notice))) return;
  note_told(world, player);
  world.agenda.book_by(visit_of(player).redraw, world.now + wait, {Task::Kind::redraw, &player});
}

void send_small_news(World& world, Thing& player, const Prose& news) {
  const Level* level = player.place().level;
  const bool is_busy_here =
      level != nullptr && level->grid() == nullptr && level->players.size() >= kLeastPlayersToWait;
  if (!is_busy_here) return send(world, player, news);
  const Ticks wait{static_cast<std::int64_t>(level->players.size() / kPlayersForATick)};
  send_within(world, player, news, std::min(wait, kLongestWait));
}

void tell(World& world, Thing& player, Text text) {
  if (is_listening(player)) send(world, player, Prose{std::move(text)});
}

void tell(World& world, ThingId player, Text text) {
  if (Thing* found = world.things.find(player)) tell(world, *found, std::move(text));
}

void tell_pages(World& world, Thing& player, std::vector<Text> lines) {
  if (!is_online(player)) return;
  Screen& screen = screen_of(player);
  const ClientTraits& client = connection_of(player).client;
  const bool pages = screen.keys || (client.reports_height && preferences_of(player).paging);
  int rows_left = client.window.height - 2;
  std::size_t bytes = 0;
  count_work(cost::kName, lines.size());
  auto line = lines.begin();
  for (; line != lines.end(); ++line) {
    rows_left -= 1 + static_cast<int>(std::ssize(line->chars) / client.window.width +
                                      std::ranges::count(line->chars, '\n'));
    bytes += line->chars.size();
    const bool is_full = (pages && rows_left < 0) || bytes > kMostBytesAtOnce;
    if (is_full && line != lines.begin()) break;
    send_privately(world, player, Prose{std::move(*line)});
  }
  lines.erase(lines.begin(), line);
  screen.more = std::move(lines);
}

void tell_everyone(World& world, const Text& text, Role from_role) {
  const Prose news{text};
  count_work(cost::kLookup, world.online.size());
  for (const auto& [name, player] : world.online) {
    if (has_role(record_of(*player).role, from_role)) send_privately(world, *player, news);
  }
}

void tell_builders_of(World& world, std::string_view zone, const Text& text) {
  const Prose news{text};
  count_work(cost::kLookup, world.online.size());
  for (const auto& [name, player] : world.online) {
    if (may_build(*player, zone)) send_privately(world, *player, news);
  }
}

void note_untaken(World& world, const Thing* player, std::string_view words) {
  words = trimmed(words);
  if (words.empty()) return;
  world.outbox.untaken.push_back(
      {player != nullptr ? player->character->id : CharacterId{}, std::string{words}});
  if (player == nullptr || !is_online(*player)) return;
  if (std::string& last = connection_of(*player).last_line; trimmed(last).ends_with(words)) last.clear();
}

void answer(World& world, const Asker& asker, bool ok, std::vector<std::string> lines) {
  if (!ok) note_untaken(world, world.things.find(asker.player), asker.words);
  if (asker.console) {
    const SaveSerial needs = world.ledger.step_awaits_commit() ? world.ledger.pending() : SaveSerial{};
    world.outbox.verdicts.push_back({*asker.console, needs, ok, std::move(lines)});
    return;
  }
  Thing* player = world.things.find(asker.player);
  if (player == nullptr || !is_online(*player)) return;
  tell_pages(world, *player, {lines.begin(), lines.end()});
  mark_for_presenting(world, *player);
  if (std::exchange(connection_of(*player).awaits_answer, false)) schedule(world, *player, world.now);
}

Text personalized(std::string_view markup, std::string_view name) {
  const std::string plain = replaced(name, "{", "{{");
  return parse_markup(replaced(markup, "$name", markup.starts_with("$name") ? capitalized(plain) : plain));
}

}  // namespace riffle::world

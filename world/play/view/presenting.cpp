#include "world/play/view/presenting.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "world/base/canvas.hpp"
#include "world/base/words.hpp"
#include "world/base/work.hpp"
#include "world/engine/rules/consequences.hpp"
#include "world/engine/rules/goal_progress.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/sight/sight.hpp"
#include "world/engine/sight/views.hpp"
#include "world/engine/state/gear.hpp"
#include "world/engine/state/stats.hpp"
#include "world/engine/state/traits.hpp"
#include "world/language/measures.hpp"
#include "world/language/wording.hpp"
#include "world/play/view/grid_view.hpp"
#include "world/play/view/prompt.hpp"
#include "world/play/view/room_view.hpp"
#include "world/play/view/run_view.hpp"
#include "world/play/view/snooping.hpp"
#include "world/play/view/telling.hpp"
#include "world/play/view/thing_view.hpp"
#include "world/play/view/topics.hpp"

namespace riffle::world {
namespace {

constexpr int kRowsUnderPicture = 5;
constexpr std::size_t kMostLogged = 8;
constexpr std::size_t kNoticesKeptRoomFor = 4;

/// The last batch that has a change which this player could be shown.
SaveSerial latest_in_view(const Thing& player) {
  const UncountedWork depends_on_commits;
  SaveSerial needs = std::max(screen_of(player).needs, player.character->unsaved.last_gain);
  const Level* level = player.place().level;
  if (level == nullptr || level->unsaved_places.empty()) return needs;
  if (level->grid() == nullptr) {
    const auto mark = level->unsaved_places.find(player.place().spot);
    return mark == level->unsaved_places.end() ? needs : std::max(needs, mark->second);
  }
  for (const auto& [spot, serial] : level->unsaved_places) {
    if (serial > needs && sees(player, Place{player.place().level, spot})) needs = serial;
  }
  return needs;
}

constexpr Wording kKeyForHelp = wording<"screen.key_for_help", "? help">;
constexpr Wording kKeyToLeave = wording<"screen.key_to_leave", "q leave">;

std::string health_gauge(const Thing& player) {
  return worded<"screen.health", "{@Health}: {health}/{most}">(body_of(player).health, max_health(player));
}

Text status_line(const World& world, const Thing& player) {
  const Visit& visit = visit_of(player);
  if (visit.screen.keys->typing) {
    const std::string& typed = visit.screen.keys->typing->shown;
    std::size_t hidden =
        typed.size() -
        std::min(typed.size(), static_cast<std::size_t>(visit.connection.client.window.width - 3));
    while (hidden < typed.size() && (static_cast<unsigned char>(typed[hidden]) & 0xC0U) == 0x80) ++hidden;
    return ":" + typed.substr(hidden);
  }
  if (!visit.screen.more.empty())
    return {worded<"screen.space_for_more", "Press space for more.">(), Color::gray};
  if (visit.watching != nullptr)
    return {visit.watching->zone->name + "   " +
                worded<"screen.how_to_leave_show", "Type {!stop}, or press q, to leave.">(),
            Color::gray};
  if (const Thing* runner = visit.watched_player) {
    Text line{fmt::format("{}  {}  ", runner->character->name, health_gauge(*runner)), health_color(*runner)};
    return std::move(line.append(run_status(world, *runner)).add("  " + kKeyToLeave(), Color::gray));
  }

  Text line{health_gauge(player), health_color(player)};
  if (shows(Measure::mana)) line.add("  " + worded<"screen.mana", "{@Mana}: {mana}">(body_of(player).mana));
  for (const auto& [name, text] : prompt_fields_for(world, player)) {
    if (!text.empty()) line.add(fmt::format("  {}: {}", replaced(name, "_", " "), text));
  }
  if (is_in_run(player)) {
    line.add("  ").append(run_status(world, player));
    const std::string lasting = lasting_conditions_of(player);
    return std::move(line.add("  ").add(lasting.empty() ? kKeyForHelp() : lasting,
                                        lasting.empty() ? Color::gray : Color::bright_magenta));
  }
  if (shows(Measure::gold)) line.add("  " + worded<"screen.gold", "{@Gold}: {amount}">(player.amount()));
  if (shows(Measure::level))
    line.add("  " + worded<"screen.level", "{@Level}: {level}">(experience_level(player)));
  if (const GoalProgress goal = goal_progress(world, player, player.place()); goal.needed > 1)
    line.add("  " + worded<"screen.goal", "Goal: {done}/{needed}">(goal.done, goal.needed),
             Color::bright_cyan);
  line.add(fmt::format("  {}  {}", kKeyForHelp(), kKeyToLeave()), Color::gray);
  const std::string zone = "  " + player.place().level->zone->name;
  if (std::ssize(line.chars) + std::ssize(zone) < visit.connection.client.window.width)
    line.add(zone, Color::gray);
  return line;
}

/// Short news shares the rows under the map. What does not fit there is laid over the map.
void absorb_news(Visit& visit, std::vector<Text> news) {
  if (news.empty()) return;
  Text joined;
  bool is_table = false;
  for (const Text& text : news) {
    is_table |= text.chars.find('\n') != std::string::npos || text.chars.starts_with("  ");
    joined.add(joined.empty() ? "" : " ").append(text);
  }
  KeysScreen& screen = *visit.screen.keys;
  if (is_table || std::ssize(joined.chars) > (visit.connection.client.window.width - 8) * kLogRows) {
    screen.top = std::move(news);
    return;
  }
  if (screen.log.size() == kMostLogged) screen.log.erase(screen.log.begin());
  screen.log.push_back(std::move(joined));
}

/// As many entries as fit the screen, around the marked one.
std::vector<Text> menu_view(const Menu& menu, Size window) {
  const auto rows = static_cast<std::size_t>(std::max(window.height - 3, 1));
  const std::size_t first = menu.marked / rows * rows;
  std::vector<Text> lines{
      {worded<"screen.how_to_choose", "Choose with the arrows or a number, and press Enter. Esc gives up.">(),
       Color::gray}};
  for (std::size_t index = first; index < std::min(first + rows, menu.entries.size()); ++index) {
    const bool is_marked = index == menu.marked;
    lines.emplace_back(
        fmt::format(" {} {:>2}  {}", is_marked ? '>' : ' ', index + 1, menu.entries[index].label),
        is_marked ? Color::bright_yellow : Color::plain);
  }
  return lines;
}

/// What lies over the map.
std::vector<Text> overlay_for(const World& world, const Thing& player) {
  const KeysScreen& screen = *screen_of(player).keys;
  if (screen.typing && screen.menu) return menu_view(*screen.menu, connection_of(player).client.window);
  if (!screen.top.empty()) return screen.top;
  Text hand = hand_view(world, player);
  return hand.empty() ? std::vector<Text>{} : std::vector{std::move(hand)};
}

void present_frame(World& world, Thing& player, std::vector<Text> news) {
  Visit& visit = visit_of(player);
  absorb_news(visit, std::move(news));
  const Size window = visit.connection.client.window;
  MapView view = draw_grid(world, player, {window.width, window.height - kLogRows - 1});
  Frame frame{.top = overlay_for(world, player),
              .map = std::move(view.rows),
              .log_rows = kLogRows,
              .status = status_line(world, player)};
  if (Text here = underfoot(player); !here.empty()) frame.log.push_back(std::move(here));
  frame.log.insert(frame.log.end(), visit.screen.keys->log.begin(), visit.screen.keys->log.end());
  if (!visit.screen.keys->typing && frame.top.empty() && !visit.is_watching()) frame.cursor = view.you;
  count_work(cost::kGlance * window.width * window.height);  // For comparing it with the one before.
  deliver(world, player, std::move(frame));
}

void present_picture(World& world, Thing& player) {
  const Visit& visit = visit_of(player);
  if (uses_screen_reader(player)) {
    if (visit.watched_player != nullptr) {
      for (Text& line : scan_lines(*visit.watched_player)) deliver(world, player, Prose{std::move(line)});
    }
    if (visit.is_watching()) return;
    for (Text& line : grid_in_words(world, player)) deliver(world, player, Prose{std::move(line)});
  } else if (!visit.connection.client.map_panel ||
             (visit.connection.client.topics.scene && visit.screen.close_up)) {
    const Size window = visit.connection.client.window;
    const int height = std::max(window.height - kRowsUnderPicture, window.height / 2);
    MapView view = draw_grid(world, player, {window.width - 1, height});
    trim_rows(view.rows);
    deliver(world, player, Picture{std::move(view.rows), true});
    if (is_in_run(eyes_of(player))) deliver(world, player, Prose{run_status(world, eyes_of(player))});
  }
  if (Text here = underfoot(player); !here.empty()) deliver(world, player, Prose{std::move(here)});
}

/// Whether presenting takes more than passing their news on.
bool is_drawn_for(const Thing& player) {
  const Visit& visit = visit_of(player);
  const Topics& topics = visit.connection.client.topics;
  return visit.screen.keys || visit.screen.wants_picture || visit.is_watching() || topics.inventory ||
         topics.scene || (topics.grid && visit.screen.view_changed);
}

}  // namespace

void deliver(World& world, Thing& player, Message message) {
  const Visit& visit = visit_of(player);
  if (visit.connection.is_up)
    world.outbox.deliveries.push_back({player.character->id, visit.screen.needs, std::move(message)});
}

void leave_keys_mode(World& world, Thing& player) {
  Visit& visit = visit_of(player);
  if (!visit.screen.keys) return;
  visit.screen.keys.reset();
  std::erase_if(visit.connection.queue, [](const QueuedLine& line) { return line.from_key; });
  deliver(world, player, KeysWanted{false});
  visit.screen.owes_prompt = true;
  mark_for_presenting(world, player);
}

void end_step(World& world) {
  const bool awaits_commit = world.ledger.end_step();
  for (const Thing* player : world.told_this_step) {
    if (!is_online(*player)) continue;
    visit_of(*player).was_told_this_step = false;
    if (awaits_commit) screen_of(*player).needs = world.ledger.pending();
  }
  world.told_this_step.clear();
}

void present(World& world, Thing& player) {
  Visit& visit = visit_of(player);
  const SeenBy seen{world, player};
  count_work(cost::kPrompt);
  world.agenda.cancel(visit.redraw);
  visit.screen.needs = latest_in_view(player);
  if (visit.watched_player != nullptr)
    visit.screen.needs = std::max(visit.screen.needs, latest_in_view(*visit.watched_player));
  const bool on_grid = visit.is_watching() || player.place().level->grid() != nullptr;
  if (!on_grid) leave_keys_mode(world, player);
  if (visit.connection.awaits_keys) return;

  const bool is_busy = visit.connection.walk || is_kept_waiting(visit.connection) ||
                       (!visit.connection.queue.empty() && visit.connection.queue.front().continues);
  // In line mode, a runner's walk is shown when it ends, as it is to them.
  const bool is_live =
      visit.is_watching() && visit.screen.view_changed && !connection_of(eyes_of(player)).walk;
  const bool draws =
      on_grid && !visit.screen.keys && (is_live || (visit.screen.wants_picture && !visit.connection.walk));
  if (on_grid && visit.screen.wants_picture && !visit.connection.walk) show_grid_to_snoopers(world, player);
  const std::size_t before = world.outbox.deliveries.size();
  if (draws) present_picture(world, player);
  bool has_news = world.outbox.deliveries.size() > before;

  std::vector<Text> news;
  for (Notice& notice : visit.screen.pending) {
    const auto* prose = std::get_if<Prose>(&notice);
    auto* picture = std::get_if<Picture>(&notice);
    has_news |= prose != nullptr || picture != nullptr;
    if (visit.screen.keys && prose != nullptr) {
      news.push_back(*prose->text);
    } else if (visit.screen.keys && picture != nullptr) {
      visit.screen.keys->top = std::move(picture->rows);
    } else {
      std::visit([&](auto& message) { deliver(world, player, std::move(message)); }, notice);
    }
  }
  visit.screen.pending.clear();
  if (visit.screen.pending.capacity() > kNoticesKeptRoomFor) visit.screen.pending.shrink_to_fit();
  present_topics(world, player, on_grid);

  if (visit.screen.keys) {
    if (has_news || visit.screen.view_changed || visit.screen.wants_picture || visit.screen.owes_prompt)
      present_frame(world, player, std::move(news));
  } else if (!is_busy && (visit.screen.owes_prompt || (has_news && !uses_screen_reader(player)))) {
    deliver(world, player, Prompt{prompt_for(world, player), !visit.screen.owes_prompt});
  }
  visit.screen.owes_prompt &= is_busy;
  visit.screen.wants_picture &= visit.connection.walk.has_value();
  visit.screen.view_changed = false;
}

void present_all(World& world) {
  end_step(world);
  // The marks stay until all are done, because presenting can mark a player again.
  const WorkMeter meter;
  // NOLINTNEXTLINE(modernize-loop-convert): a view's handler that fails adds the builders who are told of it
  for (std::size_t next = 0; next < world.to_be_presented.size(); ++next) {
    Thing* player = world.to_be_presented[next];
    if (!is_online(*player)) continue;
    // Each map has to be drawn for its own viewer, so in a crowd most of them wait their turn in the next
    // tick.
    if (meter.reading() > world.settings.work && is_drawn_for(*player)) {
      world.agenda.book_by(visit_of(*player).redraw, world.now + Ticks{1}, {Task::Kind::redraw, player});
      continue;
    }
    try {
      present(world, *player);
    } catch (const std::exception& error) {
      note_fault(world, "the screen of " + player->character->name, error);
    }
  }
  for (const Thing* player : world.to_be_presented) {
    if (is_online(*player)) visit_of(*player).is_to_be_presented = false;
  }
  world.to_be_presented.clear();
  end_step(world);
}

}  // namespace riffle::world

#include "world/view/presenting.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "world/base/canvas.hpp"
#include "world/sight/sight.hpp"
#include "world/state/stats.hpp"
#include "world/view/grid_view.hpp"
#include "world/view/naming.hpp"
#include "world/view/room_view.hpp"
#include "world/view/telling.hpp"

namespace riffle::world {
namespace {

constexpr int kLogRows = 3;
constexpr int kRowsUnderPicture = 5;
constexpr std::size_t kMostLogged = 8;

/// The last batch that has a change which this player could be shown.
SaveSerial latest_in_view(const Thing& player) {
  SaveSerial needs = std::max(seat_of(player).needs, player.character->last_gain);
  const Level* level = player.place.level;
  if (level == nullptr || level->unsaved_places.empty()) return needs;
  if (level->grid() == nullptr) {
    const auto mark = level->unsaved_places.find(player.place.spot);
    return mark == level->unsaved_places.end() ? needs : std::max(needs, mark->second);
  }
  for (const auto& [spot, serial] : level->unsaved_places) {
    if (serial > needs && sees(player, Place{player.place.level, spot})) needs = serial;
  }
  return needs;
}

Color health_color(const Thing& player) {
  const std::int64_t health = player.creature->health;
  const int most = max_health(player);
  return health * 3 <= most                     ? Color::bright_red
         : health * 3 <= std::int64_t{most} * 2 ? Color::bright_yellow
                                                : Color::green;
}

Text prompt_for(const Thing& player) {
  const Seat& seat = seat_of(player);
  if (!seat.more.empty()) return {"[Enter for more] > ", Color::gray};
  if (!player.character->preferences.health_in_prompt) return "> ";
  Text prompt{fmt::format("{}/{} hp", player.creature->health, max_health(player)), health_color(player)};
  return std::move(prompt.add(" > "));
}

Text status_line(const World& world, const Thing& player) {
  const Seat& seat = seat_of(player);
  if (seat.keys->typing) {
    const std::string& typed = *seat.keys->typing;
    std::size_t hidden =
        typed.size() - std::min(typed.size(), static_cast<std::size_t>(seat.client.window.width - 3));
    while (hidden < typed.size() && (static_cast<unsigned char>(typed[hidden]) & 0xC0U) == 0x80) ++hidden;
    return ":" + typed.substr(hidden);
  }
  if (!seat.more.empty()) return {"Press space for more.", Color::gray};
  if (seat.watching != nullptr)
    return {seat.watching->zone->name + "   Type stop, or press q, to leave.", Color::gray};
  Text line{fmt::format("Health: {}/{}", player.creature->health, max_health(player)), health_color(player)};
  line.add(fmt::format("  Mana: {}  Gold: {}  Level: {}", player.creature->mana, player.amount,
                       level_of(*player.character)));
  if (const GoalProgress goal = goal_progress(world, player); goal.needed > 1)
    line.add(fmt::format("  Goal: {}/{}", goal.done, goal.needed), Color::bright_cyan);
  line.add("  ? help  q leave", Color::gray);
  const std::string zone = "  " + player.place.level->zone->name;
  if (std::ssize(line.chars) + std::ssize(zone) < seat.client.window.width) line.add(zone, Color::gray);
  return line;
}

/// Short news shares the rows under the map. What does not fit there is laid over the map.
void absorb_news(Seat& seat, std::vector<Text> news) {
  if (news.empty()) return;
  Text joined;
  bool is_table = false;
  for (const Text& text : news) {
    is_table |= text.chars.find('\n') != std::string::npos || text.chars.starts_with("  ");
    joined.add(joined.empty() ? "" : " ").append(text);
  }
  KeysScreen& screen = *seat.keys;
  if (is_table || std::ssize(joined.chars) > (seat.client.window.width - 8) * kLogRows) {
    screen.top = std::move(news);
    return;
  }
  if (screen.log.size() == kMostLogged) screen.log.erase(screen.log.begin());
  screen.log.push_back(std::move(joined));
}

void present_frame(World& world, Thing& player, std::vector<Text> news) {
  Seat& seat = seat_of(player);
  absorb_news(seat, std::move(news));
  const Size window = seat.client.window;
  MapView view = draw_grid(world, player, {window.width, window.height - kLogRows - 1});
  Frame frame{.top = seat.keys->top,
              .map = std::move(view.rows),
              .log_rows = kLogRows,
              .status = status_line(world, player)};
  if (Text here = underfoot(player); !here.empty()) frame.log.push_back(std::move(here));
  frame.log.insert(frame.log.end(), seat.keys->log.begin(), seat.keys->log.end());
  if (!seat.keys->typing && frame.top.empty() && seat.watching == nullptr) frame.cursor = view.you;
  deliver(world, player, std::move(frame));
}

void present_picture(World& world, Thing& player) {
  const Seat& seat = seat_of(player);
  if (uses_screen_reader(player)) {
    if (seat.watching != nullptr) return;
    for (Text& line : grid_in_words(world, player)) deliver(world, player, Prose{std::move(line)});
  } else if (!seat.client.map_panel) {
    const Size window = seat.client.window;
    const int height = std::max(window.height - kRowsUnderPicture, window.height / 2);
    MapView view = draw_grid(world, player, {window.width - 1, height});
    trim_rows(view.rows);
    deliver(world, player, Picture{std::move(view.rows)});
  }
  if (Text here = underfoot(player); !here.empty()) deliver(world, player, Prose{std::move(here)});
}

Inventory inventory_of(const World& world, const Thing& player) {
  Inventory inventory{.heft = load_of(player), .strength = strength(world, player)};
  for (const Thing* item : player.contents) {
    inventory.items.push_back(
        {name_of(*item),
         std::string{item->worn ? kSlotNames.at(static_cast<std::size_t>(*item->item->wear)) : ""}});
  }
  return inventory;
}

void present_topics(World& world, Thing& player, bool on_grid) {
  Seat& seat = seat_of(player);
  const Topics& topics = seat.client.topics;
  if (topics == Topics{}) return;
  if (!seat.last_sent) seat.last_sent = std::make_unique<LastSent>();
  LastSent& last = *seat.last_sent;
  const auto update = [&]<class Topic>(std::optional<Topic>& known, Topic current) {
    if (known == current) return;
    known = current;
    deliver(world, player, std::move(current));
  };
  if (topics.vitals) {
    const int level = level_of(*player.character);
    update(last.vitals,
           Vitals{player.creature->health, max_health(player), player.creature->mana, max_mana(player), level,
                  player.character->experience, experience_for(level + 1), player.amount});
  }
  if (topics.room && (seat.view_changed || !last.room)) update(last.room, room_info(world, player));
  if (topics.grid && (seat.view_changed || !last.map)) {
    const Size window{seat.client.window.width - 1, std::max(seat.client.window.height - kLogRows - 1, 1)};
    update(last.map, on_grid ? draw_grid(world, player, window) : draw_rooms(player, window));
  }
  if (topics.inventory) update(last.inventory, inventory_of(world, player));
  if (topics.goal) update(last.goal, goal_progress(world, player));
}

}  // namespace

void deliver(World& world, Thing& player, Message message) {
  const Seat& seat = seat_of(player);
  if (seat.linked) world.outbox.deliveries.push_back({player.character->id, seat.needs, std::move(message)});
}

void leave_keys_mode(World& world, Thing& player) {
  Seat& seat = seat_of(player);
  if (!seat.keys) return;
  seat.keys.reset();
  std::erase_if(seat.queue, [](const QueuedLine& line) { return line.from_key; });
  deliver(world, player, KeysWanted{false});
  seat.owes_prompt = true;
  touch(world, player);
}

void end_step(World& world) {
  for (const Thing* player : world.addressed) {
    if (!is_seated(*player)) continue;
    Seat& seat = seat_of(*player);
    seat.is_addressed = false;
    if (world.ledger.step_is_precious) seat.needs = world.ledger.pending;
  }
  world.addressed.clear();
  world.ledger.step_is_precious = false;
}

void present(World& world, Thing& player) {
  Seat& seat = seat_of(player);
  seat.needs = latest_in_view(player);
  const bool on_grid = seat.watching != nullptr || player.place.level->grid() != nullptr;
  if (!on_grid) leave_keys_mode(world, player);
  if (seat.awaits_keys) return;

  const bool is_busy =
      seat.walk || seat.awaits_answer || (!seat.queue.empty() && seat.queue.front().continues);
  const bool is_live = seat.watching != nullptr && seat.view_changed;
  const bool draws = on_grid && !seat.keys && (is_live || (seat.wants_picture && !seat.walk));
  const std::size_t before = world.outbox.deliveries.size();
  if (draws) present_picture(world, player);
  bool has_news = world.outbox.deliveries.size() > before;

  std::vector<Text> news;
  for (Message& message : seat.pending) {
    auto* prose = std::get_if<Prose>(&message);
    auto* picture = std::get_if<Picture>(&message);
    has_news |= prose != nullptr || picture != nullptr;
    if (seat.keys && prose != nullptr) {
      news.push_back(std::move(prose->text));
    } else if (seat.keys && picture != nullptr) {
      seat.keys->top = std::move(picture->rows);
    } else {
      deliver(world, player, std::move(message));
    }
  }
  seat.pending.clear();
  present_topics(world, player, on_grid);

  if (seat.keys) {
    if (has_news || seat.view_changed || seat.wants_picture || seat.owes_prompt)
      present_frame(world, player, std::move(news));
  } else if (!is_busy && (seat.owes_prompt || (has_news && !uses_screen_reader(player)))) {
    deliver(world, player, Prompt{prompt_for(player), !seat.owes_prompt});
  }
  seat.owes_prompt &= is_busy;
  seat.wants_picture &= seat.walk.has_value();
  seat.view_changed = false;
}

void present_all(World& world) {
  end_step(world);
  // The marks stay until all are done, because presenting can touch a player again.
  for (Thing* player : world.touched) {
    if (is_seated(*player)) present(world, *player);
  }
  for (const Thing* player : world.touched) {
    if (is_seated(*player)) seat_of(*player).is_touched = false;
  }
  world.touched.clear();
  end_step(world);
}

}  // namespace riffle::world

#include "world/play/view/topics.hpp"

#include "world/engine/rules/goal_progress.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/sight/views.hpp"
#include "world/engine/state/gear.hpp"
#include "world/engine/state/stats.hpp"
#include "world/play/view/grid_view.hpp"
#include "world/play/view/moment.hpp"
#include "world/play/view/panels.hpp"
#include "world/play/view/presenting.hpp"
#include "world/play/view/prompt.hpp"
#include "world/play/view/quest_view.hpp"
#include "world/play/view/room_graph.hpp"
#include "world/play/view/room_view.hpp"
#include "world/play/view/script_panels.hpp"
#include "world/play/view/tile_view.hpp"

namespace riffle::world {
namespace {

template <class Topic>
void update(World& world, Thing& player, std::optional<Topic>& known, Topic current) {
  if (known == current) return;
  known = current;
  deliver(world, player, std::move(current));
}

Inventory inventory_of(const World& world, const Thing& player) {
  Inventory inventory{.heft = load_of(player), .strength = strength(world, player)};
  for (const Thing* item : player.contents()) {
    Inventory::Entry& entry = inventory.items.emplace_back();
    entry.name = name_of(*item);
    entry.slot = item->is_worn() ? enum_name(item->slot()) : "";
    if (item->is_shut()) continue;
    for (const Thing* inner : item->contents()) entry.contents.push_back(name_of(*inner));
  }
  return inventory;
}

/// Healing is reckoned only when it matters, and to a client with gauges it matters all the time.
void keep_gauges_filling(World& world, Thing& player, const Vitals& vitals) {
  const bool is_whole = vitals.health >= vitals.max_health && vitals.mana >= vitals.max_mana;
  if (is_whole || player.place().level->takes_turns()) return;
  world.agenda.book_by(visit_of(player).refresh, world.now + seconds(1), {Task::Kind::refresh, &player});
}

void present_scene(World& world, Thing& player, bool on_grid, LastSent& last) {
  const bool view_changed = screen_of(player).view_changed;
  if (on_grid && (view_changed || !last.tiles)) {
    last.graph.reset();
    update(world, player, last.tiles, tiles_for(world, player));
  } else if (!on_grid && (view_changed || !last.graph)) {
    last.tiles.reset();
    update(world, player, last.graph, room_graph(player));
  }
  for (Panel& panel : panels_for(world, player)) {
    // A button's line would be taken for an answer.
    if (is_being_asked(player)) panel.entries.clear();
    std::optional<Panel>& known = last.panels.at(static_cast<std::size_t>(panel.kind));
    update(world, player, known, std::move(panel));
  }
  update(world, player, last.moment, moment_for(world, player, last.tiles));
  screen_of(player).ending.reset();
}

}  // namespace

Vitals vitals_of(const Thing& player) {
  return {.health = body_of(player).health,
          .max_health = max_health(player),
          .mana = body_of(player).mana,
          .max_mana = max_mana(player),
          .level = experience_level(player),
          .experience = record_of(player).experience,
          .next_level_at = experience_for_next_level(player),
          .gold = player.amount()};
}

void present_topics(World& world, Thing& player, bool on_grid) {
  Visit& visit = visit_of(player);
  const Topics& topics = visit.connection.client.topics;
  if (topics == Topics{}) return;
  if (!visit.screen.last_sent) visit.screen.last_sent = std::make_unique<LastSent>();
  LastSent& last = *visit.screen.last_sent;
  if (topics.scene) present_script_panels(world, player, last.script_panels);
  if (is_being_created(player)) {
    if (topics.scene) update(world, player, last.moment, moment_for(world, player, std::nullopt));
    return;
  }
  if (topics.vitals) {
    Vitals vitals = vitals_of(player);
    vitals.fields = prompt_fields_for(world, player);
    update(world, player, last.vitals, std::move(vitals));
    keep_gauges_filling(world, player, *last.vitals);
  }
  if (topics.room && (visit.screen.view_changed || !last.room || has_own_views(world)))
    update(world, player, last.room, room_info(world, player));
  if (topics.grid && (visit.screen.view_changed || !last.map)) {
    const Size window{visit.connection.client.window.width - 1,
                      std::max(visit.connection.client.window.height - kLogRows - 1, 1)};
    update(world, player, last.map, on_grid ? draw_grid(world, player, window) : draw_rooms(player, window));
  }
  if (topics.inventory) update(world, player, last.inventory, inventory_of(world, player));
  if (topics.goal) update(world, player, last.goal, goal_progress(world, player, player.place()));
  // Nothing is sent until there is a quest to tell of.
  if (topics.quests && (!record_of(player).quests.empty() || last.quests))
    update(world, player, last.quests, quest_log(world, player));
  if (topics.scene) present_scene(world, player, on_grid, last);
}

}  // namespace riffle::world

#include "world/engine/rules/tidying.hpp"

#include "world/engine/rules/belongings.hpp"
#include "world/engine/rules/health.hpp"
#include "world/engine/rules/spawning.hpp"
#include "world/engine/state/holding.hpp"
#include "world/engine/state/stats.hpp"

namespace riffle::world {
namespace {

void renew(World& world, Thing& thing) {
  if (thing.monster && !in_fight(world, thing)) regain(world, thing, max_health(thing), 0);
  const ThingState& now = *thing.state;
  const bool forgets = !thing.script_state().vars.empty() && !(thing.monster && in_fight(world, thing));
  if (forgets) world.ledger.edit(thing).script_state->vars.clear();
  if (now.spent_effects.empty() && !now.known && now.locked == thing.has_lock()) return;
  ThingState& state = world.ledger.edit(thing);
  state.spent_effects.clear();
  state.known = false;
  state.locked = thing.has_lock();
}

bool is_subject_to_reset(const Thing& thing) {
  if (thing.is_player() || thing.claim()) return false;
  const bool is_of_a_spawn = !thing.state->origin.empty() && !lasts_until_reset(thing, *thing.place().level);
  return is_of_a_spawn || !keeps_items(thing.place());
}

/// The nearest cell that passes `test`, counting no diagonal steps, if there is one within a screen's reach.
template <class Test>
std::optional<Spot> nearest_cell_that(const Grid& grid, Point center, const Test& test) {
  constexpr int kFarthest = 40;
  for (int steps = 1; steps <= kFarthest; ++steps) {
    count_work(cost::kLookup * steps);
    for (int aside = 0; aside < steps; ++aside) {
      const int ahead = steps - aside;
      for (const Point offset : {Point{aside, -ahead}, {ahead, aside}, {-aside, ahead}, {-ahead, -aside}}) {
        const Point cell = center + offset;
        if (grid.size.contains(cell) && test(grid.spot_at(cell))) return grid.spot_at(cell);
      }
    }
  }
  return std::nullopt;
}

}  // namespace

Tidying::Tidying(const ZoneDef& zone, bool is_redealt) {
  for (const SpawnDef& spawn : zone.spawns) {
    const bool is_in_a_nook = spawn.where == Placement::nook && !spawn.at;
    if (zone.reset_replaces_all() || (is_redealt && is_in_a_nook)) replaced_spawns_.emplace(spawn.id);
  }
}

void Tidying::tidy(World& world, Thing& thing) const {
  if (!is_subject_to_reset(thing)) return;
  const std::string_view origin = thing.state->origin;
  if (lasts_until_reset(thing, *thing.place().level) || replaced_spawns_.contains(origin)) {
    dissolve(world, thing);
  } else {
    renew(world, thing);
  }
}

void Tidying::tidy_all(World& world, const Level& level) const {
  for (Thing* thing : level.things.all_with_kept_that(is_subject_to_reset)) tidy(world, *thing);
}

bool have_same_spots(const Layout& one, const Layout& other) {
  return one.grid() != nullptr && other.grid() != nullptr && one.grid()->size == other.grid()->size;
}

bool is_footing(const Layout& layout, Spot spot) {
  const Grid* grid = layout.grid();
  return grid == nullptr || (is_open(grid->tiles[spot.value]) && !grid->is_hazard(spot));
}

void step_clear_of_new_walls(World& world, Thing& thing, const Layout& after) {
  Level& level = *thing.place().level;
  if (!have_same_spots(*level.layout, after) || is_footing(after, thing.place().spot)) return;
  if (thing.claim() || thing.state->expires || thing.killers_right) return;
  const auto is_clear = [&](Spot spot) {
    return is_footing(after, spot) && is_footing(*level.layout, spot) && !level.is_shut(spot);
  };
  if (const std::optional<Spot> spot = nearest_cell_that(*level.grid(), point_of(thing.place()), is_clear))
    relocate(world, thing, Place{&level, *spot});
}

}  // namespace riffle::world

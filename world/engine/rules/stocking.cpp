#include "world/engine/rules/stocking.hpp"

#include <algorithm>
#include <utility>

#include "world/base/work.hpp"
#include "world/engine/rules/belongings.hpp"
#include "world/engine/rules/footing.hpp"
#include "world/engine/rules/health.hpp"
#include "world/engine/rules/passes.hpp"
#include "world/engine/rules/spawning.hpp"
#include "world/engine/rules/timers.hpp"
#include "world/engine/sight/paths.hpp"
#include "world/engine/state/budgets.hpp"
#include "world/engine/state/time_of_day.hpp"

namespace riffle::world {
namespace {

using Census = std::map<std::string_view, Survivors>;

/// Calls `visit` for all that lies in the adventure's levels or is held there, other than by a player.
template <class Visit>
void for_each_in_adventure(const World& world, const Level& level, const Visit& visit) {
  for (const Level* part : adventure_levels(world, level)) {
    for (const Thing* thing :
         is_crammed(world, *part) ? unsorted_things_of(world, *part) : part->things.all()) {
      if (!thing->is_player()) for_each_within(*thing, visit);
    }
  }
}

/// What still counts toward each spawn. A monster that picks an item up does not stop it counting.
template <class Test>
Census take_census(const World& world, const Level& level, const Test& is_listed) {
  Census census;
  auto last = census.end();
  for_each_in_adventure(world, level, [&](const Thing& thing) {
    count_work(cost::kLookup);
    const std::string_view origin = thing.state->origin;
    if (origin.empty()) return;
    if (last == census.end() || last->first != origin) last = census.try_emplace(origin).first;
    ++last->second.count;
    if (is_listed(thing)) last->second.listed.push_back(thing.id);
  });
  return census;
}

bool may_be_refilled(const Thing& thing) { return thing.item && thing.item->capacity > 0 && !thing.claim(); }

/// Chooses where spawns with no `at` go.
class Placer {
 public:
  Placer(Level& level, Rng& rng, Placing& placing) : level_(level), rng_(rng), placing_(placing) {}

  /// Nowhere, if no nook is left.
  Place choose(const SpawnDef& spawn) {
    const Layout& layout = *level_.layout;
    if (spawn.glyph != 0) return vacant_cell_of(spawn);
    if (spawn.at && spawn.at->spot != PlaceRef::kAnywhere) return place_named(level_, spawn.at->spot);
    if (spawn.where == Placement::gate && !layout.gates().empty())
      return {&level_, rng_.pick(layout.gates())};
    if (spawn.where == Placement::nook) return next_nook();

    // Nobody likes to be ambushed on the doorstep.
    std::span<const Spot> spots = layout.open_spots();
    const std::size_t doorstep = level_.grid() != nullptr ? std::min<std::size_t>(spots.size() / 8, 100)
                                                          : std::min<std::size_t>(spots.size() - 1, 1);
    if (spawn.where == Placement::far) {
      spots = spots.subspan(spots.size() * 2 / 3);
    } else if (spawn.monster) {
      spots = spots.subspan(doorstep);
    }
    Spot spot;
    for (int tries = spawn.where == Placement::chamber ? 200 : 20; tries > 0; --tries) {
      count_work(cost::kGlance * 2);
      spot = rng_.pick(spots);
      if (suits(spawn, spot)) break;
    }
    return {&level_, spot};
  }

 private:
  [[nodiscard]] bool is_vacant(Spot spot) const {
    return level_.things.first_at(spot, [](const Thing&) { return true; }) == nullptr;
  }

  [[nodiscard]] bool is_safe(Spot room) const {
    constexpr std::size_t kHeap = 50;
    if (placing_.safe_heaps.contains(room)) return true;
    if (is_trapped({&level_, room})) return false;
    if (level_.things.count_around(room) > kHeap) placing_.safe_heaps.insert(room);
    return true;
  }

  [[nodiscard]] bool suits(const SpawnDef& spawn, Spot spot) const {
    const Grid* grid = level_.grid();
    if (grid == nullptr) return is_safe(spot) && (!spawn.monster || level_.layout->room(spot)->monsters);
    const Tile tile = grid->tiles[spot.value];
    if ((tile != Tile::floor && tile != Tile::passage) || grid->is_hazard(spot)) return false;
    const Point point = grid->point_of(spot);
    const auto by_door = [&](Direction side) {
      return grid->tile(point + facts(side).offset) == Tile::doorway;
    };
    const bool is_well_placed = spawn.where != Placement::chamber ||
                                (grid->chamber(point) != nullptr && std::ranges::none_of(kCompass, by_door));
    return is_well_placed && is_vacant(spot);
  }

  /// A monster and an item may both be drawn with one glyph.
  [[nodiscard]] Place vacant_cell_of(const SpawnDef& spawn) const {
    const Grid& grid = *level_.grid();
    const LegendDef* mark = &level_.layout->zone().legend.at(spawn.glyph);
    const auto is_of_spawn = [&](const Thing& thing) { return thing.state->origin == spawn.id; };
    count_work(cost::kGlance, grid.tiles.size() / 8);
    for (Spot spot; spot.value < grid.tiles.size(); ++spot.value) {
      if (grid.mark(spot) == mark && level_.things.first_at(spot, is_of_spawn) == nullptr)
        return {&level_, spot};
    }
    return {};
  }

  Place next_nook() {
    const std::span<const Spot> nooks = level_.layout->nooks();
    std::size_t& used = placing_.nooks_used;
    while (used < nooks.size() && !is_vacant(nooks[used])) ++used;
    return used < nooks.size() ? Place{&level_, nooks[used++]} : Place{};
  }

  Level& level_;
  Rng& rng_;
  Placing& placing_;
};

/// Refills or makes the next of a spawn's things. Returns false if it has no more.
bool stock_one(World& world, Level& level, Stocking& stocking) {
  const SpawnDef& spawn = level.zone->spawns[stocking.spawn];
  const Survivors& alive = stocking.alive[stocking.spawn];
  if (stocking.done == alive.listed.size()) stocking.done = alive.count;
  const std::size_t index = stocking.done++;
  Rng& rng = stocking.rng ? *stocking.rng : level.ai_rng;
  count_work(cost::kLookup);
  if (index < alive.listed.size()) {
    Thing* thing = world.things.find(alive.listed[index]);
    // A player may have taken it since.
    if (thing != nullptr && may_be_refilled(*thing)) refill(world, *thing, spawn, rng);
    return true;
  }
  if (index >= static_cast<std::size_t>(spawn.count) || !is_now(world, spawn.hours)) return false;

  if (!rng.happens(spawn.chance)) return true;
  const Place place = Placer{level, rng, stocking.placing}.choose(spawn);
  const Thing* made = place ? spawn_one(world, spawn, place, rng) : nullptr;
  if (made != nullptr && made->item && answers_to(made->item->effects, EffectEvent::entered))
    stocking.placing.safe_heaps.clear();
  return true;
}

/// One more, if its chance allows, and as news.
void bring_one(World& world, Level& level, const SpawnDef& spawn, Placer& placer) {
  const Place place = level.ai_rng.happens(spawn.chance) ? placer.choose(spawn) : Place{};
  const Thing* made = place ? spawn_one(world, spawn, place, level.ai_rng) : nullptr;
  if (made != nullptr && made->monster) world.emit(Spawned{made->id, Spawned::By::timer});
}

bool has_been_out_of_hours(const SpawnDef& spawn, std::int64_t since, std::int64_t now) {
  for (std::int64_t hour = std::max(since, now - kHoursInADay); hour < now; ++hour) {
    if (!spawn.hours.contains(static_cast<int>(hour % kHoursInADay))) return true;
  }
  return false;
}

/// A monster that is fighting or following stays until a later hour.
void send_away(World& world, Thing& thing) {
  if (thing.gone || thing.is_dying()) return;
  if (!thing.monster) return dissolve(world, thing);
  if (!in_fight(world, thing) && body_of(thing).leader == ThingId{})
    remove_from_play(world, thing, Removed::By::gate);
}

void set_half_stocked(World& world, Level& level, bool is_half_stocked) {
  if (level.state->is_half_stocked != is_half_stocked)
    world.ledger.edit(level).is_half_stocked = is_half_stocked;
}

void pause_stocking(World& world, Level& level) {
  set_half_stocked(world, level, true);
  // After a step that may have overrun its tick, commands that have waited must not wait for another as well.
  const bool may_have_overrun = is_too_long_for_one_step(world, world.step_work.reading());
  const Ticks rest{may_have_overrun ? 3 : 1};
  world.agenda.book_by(level.stocking_timer, world.now + rest, {Task::Kind::stock, nullptr, &level});
}

}  // namespace

bool is_in_flux(const Level& level) { return level.stocking || has_passes(level); }

void top_up(World& world, Level& level, std::optional<Rng> rng) {
  Stocking stocking{.rng = rng};
  if (level.stocking) stocking.news = std::move(level.stocking->news);
  level.stocking = std::make_unique<Stocking>(std::move(stocking));
  if (has_passes(level)) return pause_stocking(world, level);
  go_on_stocking(world, level);
}

void go_on_stocking(World& world, Level& level) {
  world.agenda.cancel(level.stocking_timer);
  if (has_passes(level)) return go_on_with_passes(world, level);
  Stocking& stocking = *level.stocking;
  if (stocking.alive.size() < level.zone->spawns.size()) {
    if (is_step_long(world)) return pause_stocking(world, level);
    Census census = take_census(world, level, may_be_refilled);
    for (const SpawnDef& spawn : level.zone->spawns) stocking.alive.push_back(census[spawn.id]);
    if (is_step_long(world)) return pause_stocking(world, level);
  }
  while (stocking.spawn < stocking.alive.size()) {
    if (!stock_one(world, level, stocking)) {
      ++stocking.spawn;
      stocking.done = 0;
    } else if (is_step_long(world)) {
      return pause_stocking(world, level);
    }
  }
  const bool was_spread = level.state->is_half_stocked;
  set_half_stocked(world, level, false);
  const std::unique_ptr<Stocking> finished = std::move(level.stocking);
  for (Event& event : finished->news) emit_when_stocked(world, level, std::move(event));
  if (was_spread) world.emit(LevelStocked{&level});
}

void emit_when_stocked(World& world, Level& level, Event event) {
  if (level.stocking) return level.stocking->news.push_back(std::move(event));
  if (std::holds_alternative<ResetFinished>(event)) world.ledger.commit_before_telling();
  world.emit(std::move(event));
}

void give_up_stocking(World& world, Level& level) {
  give_up_passes(level);
  const std::unique_ptr<Stocking> stocking = std::move(level.stocking);
  if (!stocking) return;
  for (const Event& event : stocking->news) {
    if (const auto* reset = std::get_if<ResetFinished>(&event))
      world.emit(ResetFinished{nullptr, reset->asker});
  }
}

bool is_being_stocked(const World& world, const Level& level) {
  return std::ranges::any_of(adventure_levels(world, level),
                             [](const Level* part) { return is_in_flux(*part); });
}

SpawnQuota::SpawnQuota(const ZoneDef& zone) : prefix_(zone.id + " ") {
  for (const SpawnDef& spawn : zone.spawns) left_[std::string{spawn.id}] = spawn.count;
}

bool SpawnQuota::admits(const Thing& thing, const Level& level) {
  const std::string_view origin = thing.state->origin;
  if (lasts_until_reset(thing, level) || !origin.starts_with(prefix_)) return true;
  const auto left = left_.find(origin);
  return left != left_.end() && --left->second >= 0;
}

void remove_orphans(World& world, Level& level) {
  SpawnQuota quota{*level.zone};
  for (Thing* thing : level.things.all()) {
    if (!quota.admits(*thing, level)) dissolve(world, *thing);
  }
}

void keep_hours(World& world, Level& level) {
  const std::int64_t now = hours_passed(world);
  if (level.state->hour_kept == now || is_in_flux(level) || !has_spawns_with_hours(*level.zone)) return;
  const std::int64_t since = std::exchange(world.ledger.edit(level).hour_kept, now);

  Census census = take_census(world, level, [](const Thing&) { return true; });
  Placing placing;
  Placer placer{level, level.ai_rng, placing};
  for (const SpawnDef& spawn : level.zone->spawns) {
    if (!is_now(world, spawn.hours)) {
      for (const ThingId id : census[spawn.id].listed) send_away(world, *world.things.find_even_if_gone(id));
    } else if (has_been_out_of_hours(spawn, since, now)) {
      for (std::size_t count = census[spawn.id].count; std::cmp_less(count, spawn.count); ++count)
        bring_one(world, level, spawn, placer);
    }
  }
}

void trickle(World& world, Level& level) {
  if (!level.is_awake()) return;
  if (is_in_flux(level)) return book_trickle(world, level);
  keep_hours(world, level);
  const auto is_due = [&](const SpawnDef& spawn) {
    return spawn.every && world.now.count % spawn.every->count == 0 && is_now(world, spawn.hours);
  };
  if (std::ranges::none_of(level.zone->spawns, is_due)) return book_trickle(world, level);
  Census census = take_census(world, level, [](const Thing&) { return false; });
  Placing placing;
  Placer placer{level, level.ai_rng, placing};
  for (const SpawnDef& spawn : level.zone->spawns) {
    if (is_due(spawn) && std::cmp_less(census[spawn.id].count, spawn.count))
      bring_one(world, level, spawn, placer);
  }
  book_trickle(world, level);
}

}  // namespace riffle::world

#include "world/rules/spawning.hpp"

#include <algorithm>

#include "world/rules/belongings.hpp"
#include "world/rules/footing.hpp"
#include "world/rules/timers.hpp"
#include "world/sight/paths.hpp"

namespace riffle::world {
namespace {

using Census = std::map<std::string_view, std::vector<Thing*>>;

/// What still counts toward each spawn. A monster that picks an item up does not stop it counting.
Census take_census(const World& world, const Level& level) {
  Census census;
  for (const Level* part : adventure_levels(world, level)) {
    for (Thing* thing : part->things.all()) {
      if (thing->is_player()) continue;
      for_each_within(*thing, [&](Thing& each) {
        if (!each.state->origin.empty()) census[each.state->origin].push_back(&each);
      });
    }
  }
  return census;
}

void equip(World& world, Thing& monster, const std::vector<DefinitionRef>& items, bool worn) {
  for (const DefinitionRef& name : items) {
    Thing* item = make_filled_item(world, name.key);
    if (item == nullptr) continue;
    relocate(world, *item, &monster);
    world.ledger.edit(*item).worn = worn && item->item->wear;
  }
}

void refill(World& world, Thing& container, const SpawnDef& spawn) {
  std::map<std::string_view, int> spare;
  for (const Thing* inner : container.contents()) {
    if (inner->item && !inner->claim()) ++spare[inner->item->key];
  }
  for (const auto* wanted : {&container.item->contains, &spawn.contains}) {
    for (const DefinitionRef& name : *wanted) {
      Thing* item = --spare[name.key] < 0 ? make_filled_item(world, name.key) : nullptr;
      if (item != nullptr) relocate(world, *item, &container);
    }
  }
}

/// Chooses where spawns with no `at` go.
class Placer {
 public:
  Placer(Level& level, Rng& rng) : level_(level), rng_(rng) {}

  /// Nowhere, if no nook is left.
  Place choose(const SpawnDef& spawn) {
    const Layout& layout = *level_.layout;
    if (spawn.at && spawn.at->spot != PlaceRef::kAnywhere) return place_named(level_, spawn.at->spot);
    if (spawn.where == Placement::gate && !layout.gates().empty())
      return {&level_, rng_.pick(layout.gates())};
    if (spawn.where == Placement::nook) return next_nook();

    // Nobody likes to be ambushed on the doorstep.
    std::span<const Spot> spots = layout.open_spots();
    const std::size_t doorstep = level_.grid() != nullptr ? std::min<std::size_t>(spots.size() / 8, 100)
                                                          : std::min<std::size_t>(spots.size() - 1, 1);
    spots = spots.subspan(spawn.where == Placement::far ? spots.size() * 2 / 3
                          : spawn.monster               ? doorstep
                                                        : 0);
    Spot spot;
    for (int tries = spawn.where == Placement::chamber ? 200 : 20; tries > 0; --tries) {
      spot = rng_.pick(spots);
      if (suits(spawn, spot)) break;
    }
    return {&level_, spot};
  }

 private:
  [[nodiscard]] bool is_vacant(Spot spot) const {
    return level_.things.first_at(spot, [](const Thing&) { return true; }) == nullptr;
  }

  [[nodiscard]] bool suits(const SpawnDef& spawn, Spot spot) const {
    const Grid* grid = level_.grid();
    if (grid == nullptr)
      return !is_trapped({&level_, spot}) && (!spawn.monster || level_.layout->room(spot)->monsters);
    const Tile tile = grid->tiles[spot.value];
    if ((tile != Tile::floor && tile != Tile::passage) || !is_vacant(spot)) return false;
    const Point point = grid->point_of(spot);
    const auto by_door = [&](Direction side) {
      return grid->tile(point + facts(side).offset) == Tile::doorway;
    };
    return spawn.where != Placement::chamber ||
           (grid->chamber(point) != nullptr && std::ranges::none_of(kCompass, by_door));
  }

  Place next_nook() {
    const std::span<const Spot> nooks = level_.layout->nooks();
    while (nooks_used_ < nooks.size() && !is_vacant(nooks[nooks_used_])) ++nooks_used_;
    return nooks_used_ < nooks.size() ? Place{&level_, nooks[nooks_used_++]} : Place{};
  }

  Level& level_;
  Rng& rng_;
  std::size_t nooks_used_ = 0;
};

constexpr std::string_view kUntilReset = " effect";

}  // namespace

Thing* spawn_one(World& world, const SpawnDef& spawn, Place place, Rng& rng) {
  Thing* made = nullptr;
  if (const auto def = spawn.monster ? world.atlas->monster(spawn.monster->key) : nullptr) {
    made = &make_monster(world, def, rng);
    for (const auto* items : {&def->carries, &spawn.carries}) equip(world, *made, *items, false);
    for (const auto* items : {&def->wears, &spawn.wears}) equip(world, *made, *items, true);
    place = free_place_near(world, *made, place);
    Body& body = world.ledger.edit_body(*made);
    body.home_zone = place.level->key.zone;
    body.home_spot = place.level->layout->name_of(place.spot);
  } else if (spawn.item) {
    made = make_filled_item(world, spawn.item->key);
    if (made != nullptr && !spawn.contains.empty()) refill(world, *made, spawn);
  } else if (const Gold coins = spawn.gold ? spawn.gold->roll(rng) : 0; coins > 0) {
    made = &make_gold(world, coins);
  }
  if (made == nullptr) return nullptr;
  world.ledger.edit(*made).origin = spawn.id;
  relocate(world, *made, place);
  if (made->monster && place.level->is_running()) schedule(world, *made, world.now + pace_of(*made));
  return made;
}

Thing* spawn_until_reset(World& world, SpawnDef spawn, Place place) {
  spawn.id = place.level->key.zone + std::string{kUntilReset};
  return spawn_one(world, spawn, place, place.level->luck);
}

bool lasts_until_reset(const Thing& thing, const Level& level) {
  const std::string_view origin = thing.state->origin;
  return origin.ends_with(kUntilReset) &&
         origin.substr(0, origin.size() - kUntilReset.size()) == level.key.zone;
}

void top_up(World& world, Level& level, Rng& rng) {
  Census census = take_census(world, level);
  Placer placer{level, rng};
  for (const SpawnDef& spawn : level.zone->spawns) {
    const std::vector<Thing*>& alive = census[spawn.id];
    for (Thing* thing : alive) {
      if (thing->item && thing->item->capacity > 0) refill(world, *thing, spawn);
    }
    for (auto count = std::ssize(alive); count < spawn.count; ++count) {
      if (const Place place = rng.happens(spawn.chance) ? placer.choose(spawn) : Place{})
        spawn_one(world, spawn, place, rng);
    }
  }
}

void remove_orphans(World& world, Level& level) {
  std::map<std::string_view, int> allowed;
  for (const SpawnDef& spawn : level.zone->spawns) allowed[spawn.id] = spawn.count;
  const std::string own = level.key.zone + " ";
  for (Thing* thing : level.things.all()) {
    if (!thing->state->origin.starts_with(own) || --allowed[thing->state->origin] >= 0) continue;
    dissolve(world, *thing);
  }
}

void trickle(World& world, Level& level) {
  if (!level.is_awake()) return;
  Census census = take_census(world, level);
  Placer placer{level, level.whims};
  for (const SpawnDef& spawn : level.zone->spawns) {
    const bool due = spawn.every && world.now.count % spawn.every->count == 0 &&
                     std::ssize(census[spawn.id]) < spawn.count;
    const Place place = due && level.whims.happens(spawn.chance) ? placer.choose(spawn) : Place{};
    Thing* made = place ? spawn_one(world, spawn, place, level.whims) : nullptr;
    if (made != nullptr && made->monster) world.emit(Spawned{made->id, Spawned::By::timer});
  }
  book_trickle(world, level);
}

}  // namespace riffle::world

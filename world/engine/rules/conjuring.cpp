#include "world/engine/rules/conjuring.hpp"

#include "world/engine/rules/belongings.hpp"
#include "world/engine/rules/gifts.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/state/barriers.hpp"
#include "world/engine/state/holding.hpp"

namespace riffle::world {
namespace {

void fade(World& world, Thing& thing) {
  world.emit(Faded{outermost(thing).id, definite(thing)});
  for (Thing* inner : std::vector{thing.contents()}) {
    if (inner->state->conjured) {
      fade(world, *inner);
    } else if (inner->claim()) {
      hand_back(world, *inner, *world.player(inner->claim().by));
    }
  }
  destroy(world, thing);
}

}  // namespace

void bind_to_zone(World& world, Thing& thing) {
  std::vector<Thing*> coins;
  for_each_within(thing, [&](Thing& each) {
    world.ledger.edit(each).conjured = true;
    world.conjured[each.id] = zone_holding(each);
    if (each.kind == ThingKind::gold) coins.push_back(&each);
  });
  // Coins in a purse are like any others, so only a closed zone can keep them in.
  if (thing.place().level->is_closed) return;
  if (thing.creature) world.ledger.edit(thing).amount = 0;
  for (Thing* pile : coins) destroy(world, *pile);
}

bool earns_nothing(const Thing& thing) {
  if (!thing.state->conjured) return false;
  const Place place = whereabouts(thing);
  return !place || !place.level->is_closed;
}

void find_conjured(World& world) {
  for (const Thing* thing : world.things.all()) {
    if (thing->state->conjured) world.conjured.try_emplace(thing->id, zone_holding(*thing));
  }
}

void fade_strays(World& world) {
  count_work(cost::kGlance, world.conjured.size());
  for (auto bond = world.conjured.begin(); bond != world.conjured.end();) {
    Thing* thing = world.things.find(bond->first);
    const bool has_strayed = thing != nullptr && zone_holding(*thing) != bond->second;
    if (has_strayed) fade(world, *thing);
    bond = thing == nullptr || has_strayed ? world.conjured.erase(bond) : std::next(bond);
  }
}

}  // namespace riffle::world

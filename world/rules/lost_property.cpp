#include "world/rules/lost_property.hpp"

#include "world/rules/belongings.hpp"
#include "world/rules/homes.hpp"
#include "world/sight/naming.hpp"

namespace riffle::world {
namespace {

/// Where a player's things are brought: where they wake, or where they now are if waking has no one place.
Place lost_property_office(const World& world, const Thing& owner) {
  const PlaceRef home = home_of(world);
  Level* level = world.level({InstanceId{}, home.zone});
  if (level != nullptr && level->is_closing) level = nullptr;
  const bool is_fixed = level != nullptr && home.spot != PlaceRef::kAnywhere;
  if (!is_fixed && owner.place() && !owner.place().level->is_closing) return owner.place();
  if (level == nullptr) return {};
  const Spot spot = level->layout->find(home.spot).value_or(level->layout->entrance());
  const bool is_wall = level->grid() != nullptr && !is_open(level->grid()->tiles[spot.value]);
  return {level, is_wall ? level->layout->entrance() : spot};
}

/// With no place left in the world to leave it, it goes into its owner's hands.
void hand_back(World& world, Thing& thing, Thing& owner) {
  if (thing.kind == ThingKind::corpse) {
    for (Thing* inner : std::vector{thing.contents()}) hand_back(world, *inner, owner);
    destroy(world, thing);
  } else if (thing.kind == ThingKind::gold && thing.amount() <= kMostGold - owner.amount()) {
    world.ledger.edit(owner).amount += thing.amount();
    destroy(world, thing);
  } else {
    relocate(world, thing, &owner);
  }
}

Thing& bundle_for(World& world, const Thing& owner, Place office) {
  const auto is_bundle = [&](const Thing& other) {
    return other.kind == ThingKind::corpse && other.state->expires && other.claim() == claim_of(owner);
  };
  Thing* bundle = office.level->things.first_at(office.spot, is_bundle);
  if (bundle == nullptr) {
    bundle = &make_corpse(world, name_of(owner) + "'s lost property");
    claim(world, *bundle, claim_of(owner));
    relocate(world, *bundle, office);
  }
  expire_after(world, *bundle, kDroppedLifetime);
  return *bundle;
}

}  // namespace

void return_to_owners(World& world, Thing& thing) {
  if (!thing.claim()) {
    for (Thing* inner : std::vector{thing.contents()}) return_to_owners(world, *inner);
    return;
  }
  Thing& owner = *world.player(thing.claim().by);
  const Place office = lost_property_office(world, owner);
  if (!office) return hand_back(world, thing, owner);
  if (thing.kind == ThingKind::corpse) return relocate(world, thing, office);
  stow(world, thing, &bundle_for(world, owner, office));
}

void return_to_owners(World& world, const Level& level) {
  for (Thing* thing : level.things.all()) {
    if (!thing->is_player()) return_to_owners(world, *thing);
  }
}

}  // namespace riffle::world

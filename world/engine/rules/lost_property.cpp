#include "world/engine/rules/lost_property.hpp"

#include "world/engine/rules/belongings.hpp"
#include "world/engine/rules/gifts.hpp"
#include "world/engine/rules/homes.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/state/barriers.hpp"
#include "world/engine/state/houses.hpp"
#include "world/engine/state/traits.hpp"
#include "world/language/wording.hpp"

namespace riffle::world {
namespace {

/// Lost property is swept away in the end, as it would have been where it was dropped. A corpse never is.
Thing* kept_at(Place office, const Thing& owner, bool is_lost_property) {
  for (Thing* kept : office.level->things.kept_for(owner.character->id)) {
    if (kept->place() == office && kept->state->expires.has_value() == is_lost_property) return kept;
  }
  return nullptr;
}

/// What was put by in a room that keeps its items must not be swept away at home, however long its owner is
/// gone.
bool is_kept_for_good(const Thing& lost) {
  const Place place = whereabouts(lost);
  return place ? keeps_items(place) || is_made(place.spot) : !outermost(lost).state->expires;
}

Thing& bundle_for(World& world, const Thing& lost, const Thing& owner, Place office) {
  const bool is_for_good = is_kept_for_good(lost);
  Thing* bundle = kept_at(office, owner, !is_for_good);
  if (bundle == nullptr) {
    bundle = &make_corpse(world, worded<"name.lost_property", "{owner}'s lost property">(name_of(owner)));
    claim_along_with(world, *bundle, lost);
    keep_for_owner(world, *bundle, office);
  }
  if (!is_for_good) expire_after(world, *bundle, kDroppedLifetime);
  return *bundle;
}

}  // namespace

Place lost_property_office(const World& world, const Thing& owner) {
  const PlaceRef home = home_of(world);
  Level* level = world.level({InstanceId{}, home.zone});
  const auto is_fit = [](const Level* office) {
    return office != nullptr && !office->is_closing && !is_sealed(*office);
  };
  if (!is_fit(level)) level = nullptr;
  const bool is_fixed = level != nullptr && home.spot != PlaceRef::kAnywhere;
  if (!is_fixed && is_fit(owner.place().level)) return owner.place();
  if (level == nullptr) return {};
  const Spot spot = level->layout->find(home.spot).value_or(level->layout->entrance());
  const bool is_wall = level->grid() != nullptr && !is_open(level->grid()->tiles[spot.value]);
  return {level, is_wall ? level->layout->entrance() : spot};
}

void keep_at_home(World& world, Thing& corpse) {
  if (corpse.state->of_run) return destroy(world, corpse);
  Thing& owner = *world.player(corpse.claim().by);
  const Place office = lost_property_office(world, owner);
  if (!office) return hand_back(world, corpse, owner);

  const bool is_lost_property = corpse.is_kept() && corpse.state->expires;
  Thing* earlier = kept_at(office, owner, is_lost_property);
  if (earlier == nullptr || earlier == &corpse) {
    if (!is_lost_property) world.ledger.edit(corpse).expires.reset();
    return keep_for_owner(world, corpse, office);
  }
  for (Thing* inner : std::vector{corpse.contents()}) stow(world, *inner, earlier);
  destroy(world, corpse);
}

void return_to_owners(World& world, Thing& thing) {
  if (thing.state->of_run) return;
  if (!thing.claim()) {
    for (Thing* inner : std::vector{thing.contents()}) return_to_owners(world, *inner);
    return;
  }
  if (thing.kind == ThingKind::corpse) return keep_at_home(world, thing);
  Thing& owner = *world.player(thing.claim().by);
  const Place office = lost_property_office(world, owner);
  if (!office) return hand_back(world, thing, owner);

  stow(world, thing, &bundle_for(world, thing, owner, office));
}

void send_after_master(World& world, Thing& pet) {
  const bool can_follow_out = pet.monster && !pet.is_dying() && has_quality(pet, Quality::roams) &&
                              world.defs->monster(pet.monster->key) && !is_sealed(*pet.place().level);
  const Thing* master = can_follow_out ? world.things.find(body_of(pet).leader) : nullptr;
  if (master == nullptr || !master->is_player()) return;
  const Level* masters_level = master->place().level;
  const bool can_join_master = masters_level != nullptr && !masters_level->is_closing &&
                               !is_sealed(*masters_level) && !is_unwelcome(pet, master->place());
  const Place to = can_join_master ? master->place() : lost_property_office(world, *master);
  if (to && !barrier_between(world, pet, to)) relocate(world, pet, to);
}

void send_pets_after_masters(World& world, const Level& level) {
  if (is_sealed(level)) return;
  const auto is_led = [](const Thing& thing) { return thing.monster && body_of(thing).leader != ThingId{}; };
  for (Thing* pet : level.things.all_that(is_led)) send_after_master(world, *pet);
}

void return_to_owners(World& world, const Level& level) {
  const auto may_be_owned = [](const Thing& thing) {
    return !thing.is_player() && (thing.claim() || !thing.contents().empty());
  };
  for (Thing* thing : level.things.all_with_kept_that(may_be_owned)) {
    if (!thing->gone) return_to_owners(world, *thing);
  }
}

}  // namespace riffle::world

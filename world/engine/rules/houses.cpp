#include "world/engine/rules/houses.hpp"

#include "world/engine/rules/homes.hpp"
#include "world/engine/rules/lost_property.hpp"
#include "world/engine/rules/moving.hpp"
#include "world/engine/rules/trials.hpp"
#include "world/engine/sight/paths.hpp"
#include "world/engine/state/places.hpp"

namespace riffle::world {
namespace {

void write_house_row(World& world, const SavedPlace& address, const Boxed<House>& house) {
  world.ledger.commit_before_telling();
  if (Level* level = world.level(address.level))
    return edit_place(world, *level, address.spot, [&](PlaceState& state) { state.house = house; });
  // The zone is missing, so there is no index to keep right.
  PlaceState& state = world.places.edit(address);
  state.house = house;
  if (state.is_blank()) world.places.erase(address);
}

}  // namespace

void show_the_unwelcome_out(World& world, Place room) {
  if (house_in(room) == nullptr) return;
  const House& house = *house_in(room);
  const Place atrium = written_room_at(world, house.atrium);
  for (Thing* creature : room.level->things.at(room.spot)) {
    if (!creature->creature || creature->place() != room || is_welcome_in(house, *creature)) continue;
    if (creature->is_player()) {
      world.emit(Displaced{.player = creature->id, .is_unwelcome = true});
      move(world, *creature, outside_house(world, *creature, room), Travel::eviction);
    } else if (body_of(*creature).leader != ThingId{} && atrium && !is_barred(world, *creature, atrium)) {
      move(world, *creature, atrium, Travel::eviction);
    }
  }
}

Objection check_house_site(const World& world, Place room) {
  const Level& level = *room.level;
  if (level.zone->is_private || level.is_closed)
    return Refusal{"No house can be in a private or closed zone."};
  if (level.grid() != nullptr || is_made(room.spot) || is_generated_room(room))
    return Refusal{"Only a room that a zone's file has can be a house."};
  for (const PlaceRef& common : {start_of(world), home_of(world)}) {
    if (common.zone == level.key.zone && place_named(*room.level, common.spot) == room)
      return Refusal{"Players start or wake in that room, so it cannot be a house."};
  }
  return std::nullopt;
}

void put_house(World& world, const SavedPlace& address, House house) {
  write_house_row(world, address, Boxed{std::move(house)});
  for (Thing* thing : things_lying_at(world, address)) {
    if (thing->state->expires && is_safe_from_sweeping(*thing)) world.ledger.edit(*thing).expires.reset();
  }
  show_the_unwelcome_out(world, written_room_at(world, address));
}

void end_house(World& world, const SavedPlace& address) {
  // While it is still a house, what is taken from it is kept for good.
  for (Thing* thing : things_lying_at(world, address)) {
    if (!thing->gone) return_to_owners(world, *thing);
  }
  write_house_row(world, address, {});
}

void leave_things_to_hosts(World& world, const std::set<CharacterId>& players) {
  for (const SavedPlace& address : addresses_of_houses(world)) {
    const Claim host{house_at(world, address)->owner};
    for (Thing* thing : things_lying_at(world, address)) {
      if (thing->kind == ThingKind::corpse) continue;
      for_each_within(*thing, [&](Thing& each) {
        if (players.contains(each.claim().by)) world.ledger.edit(each).claim = host;
      });
    }
  }
}

void strike_from_houses(World& world, const std::set<CharacterId>& players) {
  for (const SavedPlace& address : addresses_of_houses(world)) {
    House house = *house_at(world, address);
    if (players.contains(house.owner)) {
      end_house(world, address);
    } else if (std::erase_if(house.guests, [&](CharacterId guest) { return players.contains(guest); }) > 0) {
      put_house(world, address, std::move(house));
    }
  }
}

}  // namespace riffle::world

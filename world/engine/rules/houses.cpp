#include "world/engine/rules/houses.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "world/engine/rules/destinations.hpp"
#include "world/engine/rules/homes.hpp"
#include "world/engine/rules/lost_property.hpp"
#include "world/engine/rules/moving.hpp"
#include "world/engine/rules/trials.hpp"
#include "world/engine/sight/paths.hpp"
#include "world/engine/state/places.hpp"
#include "world/language/wording.hpp"

namespace riffle::world {
namespace {

bool is_welcome_in(const House& house, const Thing& creature) {
  if (!creature.is_player()) return false;
  const CharacterId id = creature.character->id;
  return id == house.owner || std::ranges::count(house.guests, id) > 0 ||
         has_role(record_of(creature).role, Role::admin);
}

/// What lies on the floor, without the creatures.
std::vector<Thing*> things_lying_at(const World& world, const SavedPlace& address) {
  const Place room = written_room_at(world, address);
  if (!room) return {};
  return only(room.level->things.at(room.spot), [](const Thing& thing) { return !thing.creature; });
}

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

bool is_unwelcome(const Thing& creature, Place place) {
  const House* house = house_in(place);
  return house != nullptr && creature.place() != place && !is_welcome_in(*house, creature);
}

Objection check_welcome(const Thing& creature, Place place) {
  if (!is_unwelcome(creature, place)) return std::nullopt;
  return Refusal{worded<"move.not_invited", "That is somebody's house, and you have not been invited.">()};
}

Place outside_house(World& world, const Thing& player, Place house) {
  const Place atrium = written_room_at(world, house_in(house)->atrium);
  if (atrium && !is_barred(world, player, atrium)) return atrium;
  return resolve(world, player, home_of(world));
}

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

const House* house_at(const World& world, const SavedPlace& address) {
  const PlaceState* state = world.places.find(address);
  return state != nullptr && state->house ? &*state->house : nullptr;
}

std::vector<SavedPlace> addresses_of_houses(const World& world) {
  count_work(cost::kGlance, world.places->size());
  std::vector<SavedPlace> addresses;
  for (const auto& [address, state] : *world.places) {
    if (state.house) addresses.push_back(address);
  }
  return addresses;
}

Place written_room_at(const World& world, const SavedPlace& address) {
  Level* level = world.level(address.level);
  if (level == nullptr || level->is_closing || level->grid() != nullptr) return {};
  const std::optional<Spot> spot = level->layout->find(address.spot);
  return spot ? Place{level, *spot} : Place{};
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

std::uint64_t fingerprint_of_house(const World& world, const SavedPlace& address) {
  std::set<std::uint64_t> serials;
  for (const Thing* thing : things_lying_at(world, address)) {
    for_each_within(*thing, [&](const Thing& each) {
      if (each.claim()) serials.insert(each.serial.value);
    });
  }
  std::string summary = fmt::format("{}", serials);
  for (const CharacterId guest : house_at(world, address)->guests) summary += fmt::format(" {}", guest.value);
  return stable_hash(summary);
}

void leave_things_to_hosts(World& world, const Thing& player) {
  for (const SavedPlace& address : addresses_of_houses(world)) {
    const Claim host{house_at(world, address)->owner};
    for (Thing* thing : things_lying_at(world, address)) {
      if (thing->kind == ThingKind::corpse) continue;
      for_each_within(*thing, [&](Thing& each) {
        if (each.claim().by == player.character->id) world.ledger.edit(each).claim = host;
      });
    }
  }
}

void strike_from_houses(World& world, CharacterId player) {
  for (const SavedPlace& address : addresses_of_houses(world)) {
    House house = *house_at(world, address);
    if (house.owner == player) {
      end_house(world, address);
    } else if (std::erase(house.guests, player) > 0) {
      put_house(world, address, std::move(house));
    }
  }
}

}  // namespace riffle::world

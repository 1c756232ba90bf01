#include "world/engine/state/houses.hpp"

#include <algorithm>

namespace riffle::world {

bool is_welcome_in(const House& house, const Thing& creature) {
  if (!creature.is_player()) return false;
  const CharacterId id = creature.character->id;
  return id == house.owner || std::ranges::count(house.guests, id) > 0 ||
         has_role(record_of(creature).role, Role::admin);
}

bool is_unwelcome(const Thing& creature, Place place) {
  const House* house = house_in(place);
  return house != nullptr && creature.place() != place && !is_welcome_in(*house, creature);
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

std::vector<Thing*> things_lying_at(const World& world, const SavedPlace& address) {
  const Place room = written_room_at(world, address);
  if (!room) return {};
  return only(room.level->things.at(room.spot), [](const Thing& thing) { return !thing.creature; });
}

}  // namespace riffle::world

#include "world/engine/rules/awaiting.hpp"

#include <algorithm>
#include "world/engine/rules/groups.hpp"
#include "world/engine/rules/instances.hpp"
#include "world/engine/rules/resets.hpp"

namespace riffle::world {
namespace {

/// An adventure up to this size is laid out in a few milliseconds.
constexpr std::size_t kCellsOpenedInline = 10'000;

/// The instance that is being dealt for one of the traveler's group, or else a new one.
InstanceId instance_to_await(World& world, const Thing& traveler, const std::string& adventure) {
  const auto is_companion = [&](const PendingInstance::Traveler& other) {
    const Thing* player = world.things.find(other.player);
    return player != nullptr && are_grouped(*player, traveler);
  };
  for (const auto& [id, pending] : world.pending_instances) {
    if (pending.adventure == adventure && std::ranges::any_of(pending.travelers, is_companion)) return id;
  }

  const InstanceId id = world.last_instance = world.last_instance.next();
  PendingInstance& pending = world.pending_instances[id];
  pending.adventure = adventure;
  pending.origin = visit_of(traveler).origin;
  pending.size = size_of_instance(world, adventure);
  world.instance_counts.add(pending.origin, pending.size);
  for (const std::string& zone : world.adventures.at(adventure)) {
    world.last_ticket = world.last_ticket.next();
    const DealRequest request{world.last_ticket, world.defs->zone(zone), first_seed_of(world, id)};
    pending.awaited.emplace(request.ticket, request);
    world.outbox.deal_requests.push_back(request);
  }
  return id;
}

}  // namespace

bool takes_long_to_open(const World& world, const Thing& traveler, const PlaceRef& place) {
  const auto zone = world.defs->zone(place.zone);
  if (!zone || !zone->is_private || !zone->has_places() || !is_online(traveler)) return false;
  return cells_in_adventure(world, zone->adventure()) > kCellsOpenedInline &&
         !instance_for(world, traveler, place);
}

bool await_instance(World& world, Thing& traveler, const PlaceRef& to, Travel how, std::string_view exit) {
  if (!takes_long_to_open(world, traveler, to)) return false;
  Connection& connection = connection_of(traveler);
  if (connection.awaited_instance != InstanceId{}) return true;

  const InstanceId id = instance_to_await(world, traveler, world.defs->zone(to.zone)->adventure());
  world.pending_instances.at(id).travelers.push_back(
      {traveler.id, traveler.creature->stay, to, how, std::string{exit}});
  connection.awaited_instance = id;
  connection.walk.reset();
  world.emit(InstanceAwaited{traveler.id});
  return true;
}

}  // namespace riffle::world

#include "world/engine/rules/entering.hpp"

#include <algorithm>
#include "world/engine/rules/awaiting.hpp"
#include "world/engine/rules/consequences.hpp"
#include "world/engine/rules/destinations.hpp"
#include "world/engine/rules/instances.hpp"
#include "world/engine/rules/moving.hpp"
#include "world/engine/rules/resets.hpp"

namespace riffle::world {
namespace {

using Traveler = PendingInstance::Traveler;

/// A reload may have overtaken the deals.
bool is_as_dealt(const World& world, const PendingInstance& pending) {
  const auto zones = world.adventures.find(pending.adventure);
  const auto is_current = [&](const std::string& zone) {
    const auto layout = pending.layouts.find(zone);
    return layout != pending.layouts.end() && &layout->second->zone() == world.defs->zone(zone).get();
  };
  return zones != world.adventures.end() && std::ranges::all_of(zones->second, is_current);
}

/// Returns the traveler, unless they have lost their link or been moved meanwhile.
Thing* end_wait(World& world, const Traveler& traveler, InstanceId id) {
  Thing* player = world.things.find(traveler.player);
  if (player == nullptr || !is_online(*player) || connection_of(*player).awaited_instance != id)
    return nullptr;
  connection_of(*player).awaited_instance = {};
  schedule(world, *player, world.now);
  world.emit(WaitEnded{player->id});
  return player->creature->stay == traveler.stay ? player : nullptr;
}

void try_again(World& world, Thing& player, const Traveler& traveler) {
  if (const Objection objection = check_entry(world, player, traveler.to))
    return world.emit(WaitEnded{player.id, objection->why});
  go_to(world, player, traveler.to, traveler.how, traveler.exit);
}

void let_in(World& world, InstanceId id, const PendingInstance& pending) {
  std::vector<std::pair<Thing*, const Traveler*>> waiting;
  for (const Traveler& traveler : pending.travelers) {
    if (Thing* player = end_wait(world, traveler, id)) waiting.emplace_back(player, &traveler);
  }
  const bool opens = !waiting.empty() && !world.storage_stalled && is_as_dealt(world, pending);
  if (opens) open_instance(world, id, pending);
  for (const auto& [player, traveler] : waiting) {
    if (opens) {
      move(world, *player, place_in(*world.level({id, traveler->to.zone}), traveler->to), traveler->how,
           traveler->exit);
    } else {
      try_again(world, *player, *traveler);
    }
  }
  // The events name the travelers' exits, which go with `pending`.
  run_consequences(world);
  for (const auto& [zone, layout] : pending.layouts) world.outbox.discarded.push_back(layout);
}

}  // namespace

bool finish_entering(World& world, const Dealt& dealt) {
  const auto entry = std::ranges::find_if(
      world.pending_instances, [&](const auto& one) { return one.second.awaited.contains(dealt.ticket); });
  if (entry == world.pending_instances.end()) return false;

  PendingInstance& pending = entry->second;
  const DealRequest request = std::move(pending.awaited.extract(dealt.ticket).mapped());
  pending.layouts[request.zone->id] = layout_from(dealt, request.zone, request.seed);
  if (!pending.awaited.empty()) return true;

  world.instance_counts.add(pending.origin, -pending.size);
  const auto finished = world.pending_instances.extract(entry);
  let_in(world, finished.key(), finished.mapped());
  return true;
}

}  // namespace riffle::world

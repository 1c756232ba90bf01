#include "world/engine/rules/instances.hpp"

#include <algorithm>

#include "world/base/work.hpp"
#include "world/engine/rules/belongings.hpp"
#include "world/engine/rules/groups.hpp"
#include "world/engine/rules/lost_property.hpp"
#include "world/engine/rules/passes.hpp"
#include "world/engine/rules/resets.hpp"
#include "world/engine/rules/runs.hpp"
#include "world/engine/rules/stocking.hpp"
#include "world/engine/rules/timers.hpp"
#include "world/engine/state/budgets.hpp"
#include "world/engine/state/holding.hpp"
#include "world/engine/state/maps.hpp"
#include "world/engine/state/places.hpp"

namespace riffle::world {
namespace {

constexpr Ticks kIdleInstanceLifetime = seconds(86'400);
constexpr Ticks kIdleRunLifetime = seconds(std::int64_t{7} * 86'400);

bool holds_open(const World& world, CharacterId member, InstanceId id) {
  const Thing* player = world.player(member);
  return player != nullptr && std::ranges::count(instances_held_by(*player), id) > 0;
}

void set_closing_time(World& world, InstanceId id, std::optional<Tick> time) {
  for (Level* level : levels_of(world, id)) {
    if (level->state->closes_at != time) world.ledger.edit(*level).closes_at = time;
  }
}

void forget_maps_of(World& world, CharacterId member, InstanceId id) {
  Thing* player = world.player(member);
  if (player == nullptr) return;
  for (const Level* level : levels_of(world, id)) forget_map(world, *player, level->key);
}

void review(World& world, InstanceId id, Instance& instance) {
  std::erase_if(instance.members, [&](CharacterId member) {
    if (holds_open(world, member, id)) return false;
    forget_maps_of(world, member, id);
    return true;
  });
  const std::vector<Level*> levels = levels_of(world, id);
  if (instance.members.empty() || levels.empty()) return close_instance(world, id);
  if (std::ranges::any_of(levels, [](const Level* level) { return !level->players.empty(); })) return;

  Tick closes_at = world.now + (levels.front()->is_run() ? kIdleRunLifetime : kIdleInstanceLifetime);
  for (const Level* level : levels)
    closes_at = std::min(closes_at, level->state->closes_at.value_or(closes_at));
  set_closing_time(world, id, closes_at);
  world.agenda.book(instance.expiry, closes_at, {Task::Kind::expire_instance, nullptr, levels.front()});
}

/// Nobody can enter the level meanwhile. After a restart its instance is closed again.
void close_level_bit_by_bit(World& world, Level& level) {
  return_to_owners(world, level);
  cancel_timers(world, level);
  const auto close = [&world, &level] {
    if (world.level(level.key) == &level) close_level(world, level);
  };
  const auto clear_away = [&world, &level](Thing& thing) {
    if (thing.place().level == &level && !thing.claim()) dissolve(world, thing);
  };
  add_pass(world, level, {.visit = clear_away, .finish = close});
}

}  // namespace
std::vector<Level*> levels_of(const World& world, InstanceId id) {
  std::vector<Level*> found;
  for (auto at = world.levels.lower_bound({id, ""}); at != world.levels.end() && at->first.instance == id;
       ++at)
    found.push_back(at->second.get());
  return found;
}

std::optional<InstanceId> instance_for(const World& world, const Thing& traveler, const PlaceRef& place) {
  const ZoneDef& zone = *world.defs->zone(place.zone);
  const auto is_of_it = [&](const Level* level) {
    return level != nullptr && level->key.instance != InstanceId{} && !level->is_closing &&
           level->zone->adventure() == zone.adventure();
  };
  const bool has_ended_run =
      traveler.is_player() && record_of(traveler).run && record_of(traveler).run->is_over;
  if (is_of_it(traveler.place().level) && !has_ended_run) return traveler.place().level->key.instance;
  if (!traveler.is_player()) return std::nullopt;
  if (const auto& bookmark = record_of(traveler).bookmark;
      bookmark && is_of_it(world.level(bookmark->place.level)))
    return bookmark->place.level.instance;

  std::vector<Thing*> members = members_with(world, traveler);
  std::ranges::stable_partition(members, [](const Thing* member) { return is_online(*member); });
  for (const Thing* member : members) {
    const Level* level =
        member->place() ? member->place().level : world.level(member->character->journey->away_at.level);
    if (member == &traveler || !is_of_it(level)) continue;
    if (!zone.run || runs().is_open_to(world, *level, traveler, is_daily(zone, place)))
      return level->key.instance;
  }
  return std::nullopt;
}

InstanceId open_run(World& world, const ZoneDef& zone, Origin origin, bool is_daily) {
  const InstanceId id = world.last_instance = world.last_instance.next();
  world.instances[id] = {.adventure = zone.id, .origin = origin, .size = size_of_instance(world, zone.id)};
  world.instance_counts.add(origin, world.instances[id].size);
  const Dungeon dungeon{.seed = is_daily ? runs().seed_of_day(world, zone) : first_seed_of(world, id),
                        .day = is_daily ? std::optional{world.today} : std::nullopt,
                        .turns_to_shuffle = zone.run->shuffle};
  world.ledger.edit(open_dungeon(world, {id, zone.id}, dungeon)).origin = origin;
  review_instance(world, id);
  return id;
}

InstanceId open_instance(World& world, const std::string& adventure, Origin origin) {
  const InstanceId id = world.last_instance = world.last_instance.next();
  PendingInstance dealt{.adventure = adventure, .origin = origin, .size = size_of_instance(world, adventure)};
  for (const std::string& zone : world.adventures.at(adventure))
    dealt.layouts[zone] = lay_out(world.defs->zone(zone), first_seed_of(world, id));
  open_instance(world, id, dealt);
  return id;
}

void open_instance(World& world, InstanceId id, const PendingInstance& dealt) {
  world.instances[id] = {.adventure = dealt.adventure, .origin = dealt.origin, .size = dealt.size};
  world.instance_counts.add(dealt.origin, dealt.size);
  for (const std::string& zone : world.adventures.at(dealt.adventure))
    world.ledger.edit(open_level(world, {id, zone}, dealt.layouts.at(zone))).origin = dealt.origin;
  review_instance(world, id);
}

std::size_t cells_in_adventure(const World& world, const std::string& adventure) {
  std::size_t cells = 0;
  for (const std::string& zone : world.adventures.at(adventure)) cells += cells_in(*world.defs->zone(zone));
  return cells;
}

int size_of_instance(const World& world, const std::string& adventure) {
  // Each of these takes about a megabyte.
  constexpr std::size_t kCells = 50'000;
  constexpr std::size_t kThings = 2000;
  std::size_t things = 0;
  for (const std::string& zone : world.adventures.at(adventure)) {
    for (const SpawnDef& spawn : world.defs->zone(zone)->spawns)
      things += static_cast<std::size_t>(spawn.count);
  }
  return static_cast<int>(
      std::max<std::size_t>(cells_in_adventure(world, adventure) / kCells + things / kThings, 1));
}

InstanceCounts count_instances(const World& world) {
  InstanceCounts counts;
  for (const auto& [id, instance] : world.instances) counts.add(instance.origin, instance.size);
  for (const auto& [id, pending] : world.pending_instances) counts.add(pending.origin, pending.size);
  return counts;
}

void join_instance(World& world, const Thing& player) {
  const auto instance = world.instances.find(player.place().level->key.instance);
  if (instance == world.instances.end()) return;
  instance->second.members.insert(player.character->id);
  world.agenda.cancel(instance->second.expiry);
  set_closing_time(world, instance->first, std::nullopt);
}

std::array<InstanceId, 2> instances_held_by(const Thing& player) {
  const Boxed<Bookmark>& bookmark = record_of(player).bookmark;
  return {
      player.place() ? player.place().level->key.instance : player.character->journey->away_at.level.instance,
      bookmark ? bookmark->place.level.instance : InstanceId{}};
}

void review_instance(World& world, InstanceId id) {
  if (id != InstanceId{}) world.chain.instances_to_review.insert(id);
}

void return_what_was_left(World& world, InstanceId id) {
  const auto instance = world.instances.find(id);
  if (instance == world.instances.end()) return;
  if (std::ranges::any_of(instance->second.members,
                          [&](CharacterId member) { return holds_open(world, member, id); }))
    return;
  for (const Level* level : levels_of(world, id)) return_to_owners(world, *level);
}

void review_instances(World& world) {
  // To clear an instance away is the world's work, and not that of the last one out.
  const UncountedWork not_the_players;
  const WorkMeter meter;
  for (const InstanceId id : std::exchange(world.chain.instances_to_review, {})) {
    if (const auto instance = world.instances.find(id); instance != world.instances.end())
      review(world, id, instance->second);
  }
  charge_tick(world, meter.reading());
}

void close_instance(World& world, InstanceId id) {
  Instance& instance = world.instances.at(id);
  world.agenda.cancel(instance.expiry);
  for (const CharacterId member : instance.members) forget_maps_of(world, member, id);
  world.instance_counts.add(instance.origin, -instance.size);
  world.instances.erase(id);
  const std::vector<Level*> levels = levels_of(world, id);
  for (Level* level : levels) level->is_closing = true;
  for (const Level* level : levels) send_pets_after_masters(world, *level);
  for (Level* level : levels) {
    if (needs_passes(world, *level)) {
      close_level_bit_by_bit(world, *level);
    } else {
      close_level(world, *level);
    }
  }
}

void close_level(World& world, Level& level) {
  level.is_closing = true;
  return_to_owners(world, level);
  for (Thing* thing : level.things.all_with_kept()) destroy(world, *thing);
  world.ledger.note_removed(level.key);
  // The made rooms of a shared level wait for an edit that brings the level back.
  if (level.key.instance != InstanceId{}) erase_places_of(world, level.key);
  retire_level(world, level);
}

void retire_level(World& world, Level& level) {
  cancel_timers(world, level);
  world.ledger.let_go_of(level);
  world.retired_levels.push_back(std::move(world.levels.extract(level.key).mapped()));
  give_up_stocking(world, level);
}

}  // namespace riffle::world

#include "world/rules/instances.hpp"

#include <algorithm>

#include "world/rules/carrying.hpp"
#include "world/rules/moving.hpp"
#include "world/rules/resets.hpp"
#include "world/rules/shows.hpp"
#include "world/view/naming.hpp"
#include "world/view/telling.hpp"

namespace riffle::world {
namespace {

constexpr Ticks kIdleInstanceLifetime = seconds(86'400);

std::vector<Level*> levels_of(const World& world, InstanceId id) {
  std::vector<Level*> found;
  for (auto at = world.levels.lower_bound({id, ""}); at != world.levels.end() && at->first.instance == id;
       ++at)
    found.push_back(at->second.get());
  return found;
}

/// Where a player's things are brought: where they wake, or where they now are if waking has no one place.
Place lost_property_office(const World& world, const Thing& owner) {
  const PlaceRef home = home_of(world);
  Level* level = world.level({InstanceId{}, home.zone});
  const bool is_fixed = level != nullptr && home.spot != PlaceRef::kAnywhere;
  if (!is_fixed && owner.place && world.level(owner.place.level->key) != nullptr) return owner.place;
  if (level == nullptr) return {};
  const Spot spot = level->layout->find(home.spot).value_or(level->layout->entrance());
  return {level, level->grid() == nullptr || is_open(level->grid()->tiles[spot.value])
                     ? spot
                     : level->layout->entrance()};
}

void rescue_claimed(World& world, Thing& thing) {
  if (thing.claim) return return_to_owner(world, thing);
  for (Thing* inner : std::vector{thing.contents}) rescue_claimed(world, *inner);
}

void empty_and_free(World& world, Level& level) {
  end_show(world, level, "The show has closed.");
  for (Thing* thing : level.things.all()) {
    rescue_claimed(world, *thing);
    if (thing->place.level == &level) destroy(world, *thing);
  }
  for (Booking* timer : {&level.reset_timer, &level.sweep_timer, &level.trickle_timer})
    world.agenda.cancel(*timer);
  std::erase(world.ledger.levels_with_unsaved_places, &level);
  world.ledger.levels.erase(level.key);
  world.ledger.removals.removed_levels.push_back(level.key);
}

/// From here on nothing can be sent to it.
void withdraw(World& world, const Level& level) {
  world.retired_levels.push_back(std::move(world.levels.extract(level.key).mapped()));
}

}  // namespace

std::optional<InstanceId> instance_for(const World& world, const Thing& traveler, const ZoneDef& zone) {
  const auto inside = [&](const Thing& one) {
    const Level* level = one.place.level;
    return level != nullptr && level->key.instance != InstanceId{} &&
           level->zone->adventure() == zone.adventure() && world.level(level->key) == level;
  };
  if (inside(traveler)) return traveler.place.level->key.instance;
  if (!traveler.character || traveler.character->group == Ticket{}) return std::nullopt;
  for (const auto& [name, other] : world.present) {
    if (other->character->group == traveler.character->group && inside(*other))
      return other->place.level->key.instance;
  }
  return std::nullopt;
}

InstanceId open_instance(World& world, const std::string& adventure) {
  const InstanceId id = world.last_instance = world.last_instance.next();
  world.instances[id].adventure = adventure;
  for (const std::string& zone : world.adventures.at(adventure)) open_level(world, {id, zone});
  return id;
}

void join_instance(World& world, Thing& player) {
  const auto instance = world.instances.find(player.place.level->key.instance);
  if (instance == world.instances.end()) return;
  instance->second.members.insert(player.character->id);
  world.agenda.cancel(instance->second.expiry);
}

void quit_instance(World& world, Thing& player, InstanceId id) {
  const auto instance = world.instances.find(id);
  if (instance == world.instances.end()) return;
  instance->second.members.erase(player.character->id);
  for (const Level* level : levels_of(world, id)) forget_map(world, player, *level);
  if (instance->second.members.empty()) return close_instance(world, id);
  let_instance_idle(world, id);
}

void let_instance_idle(World& world, InstanceId id) {
  const auto instance = world.instances.find(id);
  if (instance == world.instances.end()) return;
  const std::vector<Level*> levels = levels_of(world, id);
  if (std::ranges::any_of(levels, [](const Level* level) { return !level->players.empty(); })) return;
  world.agenda.book(instance->second.expiry, world.now + kIdleInstanceLifetime,
                    {Task::Kind::expire_instance, nullptr, levels.front()});
}

void close_instance(World& world, InstanceId id) {
  const std::vector<Level*> levels = levels_of(world, id);
  if (const auto instance = world.instances.find(id); instance != world.instances.end()) {
    world.agenda.cancel(instance->second.expiry);
    for (const CharacterId member : instance->second.members) {
      for (const Level* level : levels) forget_map(world, *world.player(member), *level);
    }
    world.instances.erase(instance);
  }
  for (const Level* level : levels) withdraw(world, *level);
  for (Level* level : levels) close_level(world, *level);
}

void close_level(World& world, Level& level) {
  if (world.level(level.key) == &level) withdraw(world, level);
  for (Thing* player : std::vector{level.players}) {
    tell(world, *player,
         {"The place where you stood is no more. You are taken somewhere safe.", Color::yellow});
    player->character->attempt.reset();
    transport(world, *player, resolve(world, *player, home_of(world)), "$n appears out of nowhere.");
  }
  empty_and_free(world, level);
}

void return_to_owner(World& world, Thing& thing) {
  Thing* owner = world.player(thing.claim.by);
  if (owner == nullptr) return destroy(world, thing);
  const Place office = lost_property_office(world, *owner);
  if (!office || thing.kind == ThingKind::corpse) {
    relocate(world, thing, office ? Destination{office} : Destination{owner});
    // With no place left in the world to leave it, it goes into its owner's hands.
    for (Thing* inner : !office && thing.kind == ThingKind::corpse ? thing.contents : std::vector<Thing*>{})
      relocate(world, *inner, owner);
    if (!office && thing.kind == ThingKind::corpse) destroy(world, thing);
    return;
  }
  const auto is_bundle = [&](const Thing& other) {
    return other.kind == ThingKind::corpse && other.expires && other.claim == thing.claim;
  };
  Thing* bundle = office.level->things.first_at(office.spot, is_bundle);
  if (bundle == nullptr) {
    bundle = &make_corpse(world, name_of(*owner) + "'s lost property");
    claim(world, *bundle, thing.claim);
    relocate(world, *bundle, office);
  }
  expire_after(world, *bundle, kDroppedLifetime);
  stow(world, thing, bundle);
}

}  // namespace riffle::world

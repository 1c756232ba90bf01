#include "world/game/auditing.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "world/engine/rules/instances.hpp"
#include "world/engine/saving/saving.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/state/gear.hpp"
#include "world/engine/state/holding.hpp"
#include "world/engine/state/stats.hpp"
#include "world/engine/state/vaults.hpp"

namespace riffle::world {
namespace {

std::string spelled_out(const SavedPlace& place) {
  return fmt::format("{} {} {}", place.level.instance.value, place.level.zone, place.spot);
}

const std::vector<Thing*>& siblings_of(const Thing& held) {
  const Thing& holder = *held.holder();
  return held.state->stashed && holder.is_player() ? holder.character->stash : holder.contents();
}

void audit_thing(const World& world, const Thing& thing, std::vector<std::string>& faults) {
  const auto require = [&](bool holds, std::string_view otherwise) {
    if (!holds) faults.push_back(fmt::format("{} (#{}) {}", name_of(thing), thing.serial.value, otherwise));
  };
  const bool is_away = thing.is_player() && !is_online(thing);
  require(
      (thing.holder() != nullptr ? 1 : 0) + (thing.place() ? 1 : 0) == (is_away || is_vault(thing) ? 0 : 1),
      "has not exactly one holder");
  require(thing.amount() >= (thing.creature || thing.kind == ThingKind::corpse || is_vault(thing) ? 0 : 1) &&
              thing.amount() <= kMostGold,
          "has an impossible amount");
  require(!thing.is_worn() || (thing.holder() != nullptr && thing.holder()->creature &&
                               (thing.item->wear || thing.state->worn_on)),
          "is worn by nobody");
  require(!thing.creature || (!thing.is_dying() && thing.holder() == nullptr),
          "is dead, or is being carried");
  require(!thing.claim() || world.player(thing.claim().by) != nullptr, "has outlived the guest who held it");
  require(!is_in_vault(thing) || (!thing.claim() && !thing.state->of_run),
          "is in a vault, and is a player's");
  if (is_vault(thing)) {
    require(world.vaults.find(thing.state->label) == &thing, "is not listed among the vaults");
    require(thing.amount() > 0 || !thing.contents().empty(), "is a vault that holds nothing");
  }
  require(!thing.creature || world.things.find(body_of(thing).leader) == nullptr ||
              world.followers.has(thing.id, body_of(thing).leader),
          "is not listed among its leader's followers");
  require(is_known_burden_right(thing), "has lost count of what it holds");
  require(!is_online(thing) || thing.character->packed_inventory.empty(),
          "is in the game with their luggage packed");
  if (thing.holder() != nullptr) {
    const Thing& root = outermost(thing);
    require(!thing.holder()->gone && std::ranges::count(siblings_of(thing), &thing) == 1,
            "is not listed once by its holder");
    require(!root.is_player() || thing.claim() == claim_of(root),
            "is carried by someone who does not own it");
    require(!root.is_player() || thing.state->of_run == (has_borrowed_life(root) && !is_stashed(thing)),
            "has crossed the door of a run");
    require(!is_stashed(thing) || (root.is_player() && has_borrowed_life(root)), "is stashed outside a run");
    require(!thing.holder()->claim() || thing.holder()->claim().guest == thing.claim().guest,
            "crosses the line between guests and saved players");
  }
  if (const Level* level = thing.place().level) {
    const bool is_of_a_run = thing.is_player() ? has_borrowed_life(thing) : thing.state->of_run;
    require(is_of_a_run == (level->is_run() || level->is_closed) || (!thing.is_player() && !thing.claim()),
            "has crossed the door of a run");
    require(world.level(level->key) == level, "is in a level that has been freed");
    const auto listings = std::ranges::count(level->things.at(thing.place().spot), &thing) +
                          std::ranges::count(level->things.kept_for(thing.claim().by), &thing);
    require(listings == 1, "is not listed once in its place");
    require(level->grid() == nullptr || is_open(level->grid()->tiles[thing.place().spot.value]),
            "is inside a wall");
  }
  for (const Thing* inner : thing.contents())
    require(inner->holder() == &thing && !inner->gone, "lists something that it does not hold");
}

void audit_kinds(const World& world, std::vector<std::string>& faults) {
  std::map<std::string_view, std::vector<Thing*>> by_key;
  for (Thing* thing : world.things.all()) {
    if (thing->appearance() != nullptr) by_key[thing->appearance()->key].push_back(thing);
  }
  for (const auto& [key, things] : by_key) {
    std::vector<Thing*> listed = world.kinds.all_of(key, world.things);
    std::ranges::sort(listed, {}, &Thing::id);
    if (listed != things) faults.push_back(fmt::format("the things of {} are wrongly listed", key));
  }
}

}  // namespace
std::uint64_t hash_state(const World& world) {
  std::uint64_t hash = stable_hash("");
  const auto add = [&]<class... Parts>(const Parts&... parts) {
    ((hash = stable_hash(fmt::format("{}|", parts), hash)), ...);
  };
  const Rows rows = all_rows(world);
  add(world.seed.value, world.now.count, world.last_thing.value, world.last_instance.value,
      world.online.size());
  for (const CharacterRow& row : rows.characters)
    add(row.id.value, row.name, static_cast<int>(row.role), row.gold, row.experience, row.details);
  for (const PositionRow& row : rows.positions)
    add(spelled_out(row.place), row.health, row.mana, row.turns, row.details);
  for (const ThingRow& row : rows.things) {
    add(row.id.value, row.definition, row.amount, row.details, row.holder.index());
    std::visit(Overloaded{[&](const SavedPlace& place) { add(spelled_out(place)); },
                          [&](const auto& id) { add(id.value); }},
               row.holder);
  }
  for (const LevelRow& row : rows.levels)
    add(row.key.instance.value, row.key.zone, row.seed.value, row.deal.value, row.details);
  for (const MapRow& row : rows.maps)
    add(row.character.value, row.level.zone, row.chunk, fmt::format("{}", fmt::join(row.bits, ",")));
  for (const RecordRow& row : rows.records) add(row.key.book, row.key.number, row.details);
  for (const OnceRow& row : rows.once_effects) add(row.zone, row.details);
  for (const ScriptStateRow& row : rows.script_states) add(row.zone, row.details);
  for (const EscrowRow& row : rows.escrows) add(row.number, row.details);
  for (const PlaceRow& row : rows.places) add(spelled_out(row.place), row.details);
  for (const StoreRow& row : rows.stores) add(row.key.zone, row.key.store, row.key.key, row.details);
  for (const auto& [key, level] : world.levels)
    add(level->combat_rng.state().value, level->ai_rng.state().value);
  return hash;
}

std::vector<std::string> audit_state(const World& world) {
  std::vector<std::string> faults;
  std::vector<ThingSerial> serials;
  std::size_t placed = 0;
  for (const Thing* thing : world.things.all()) {
    audit_thing(world, *thing, faults);
    if (!thing->is_player()) serials.push_back(thing->serial);
    if (thing->is_player())
      std::ranges::transform(thing->character->packed_inventory, std::back_inserter(serials),
                             &PackedThing::serial);
    if (thing->place()) ++placed;
  }
  audit_kinds(world, faults);
  std::ranges::sort(serials);
  if (std::ranges::adjacent_find(serials) != serials.end()) faults.emplace_back("two things share a serial");

  for (const auto& [key, level] : world.levels) {
    const std::vector<Thing*> things = level->things.all_with_kept();
    placed -= things.size();
    const auto hostiles = std::ranges::count_if(
        things, [](const Thing* thing) { return thing->monster && thing->monster->hostile; });
    if (hostiles != level->hostiles ||
        std::ranges::count_if(things, &Thing::is_player) != std::ssize(level->players))
      faults.push_back(key.zone + " has lost count of who is in it");
    const auto instance = world.instances.find(key.instance);
    if (key.instance == InstanceId{} || (level->is_closing && level->players.empty())) continue;
    const auto is_member = [&](const Thing* player) {
      return instance->second.members.contains(player->character->id);
    };
    if (instance == world.instances.end() || instance->second.members.empty() ||
        !std::ranges::all_of(level->players, is_member)) {
      faults.push_back(key.zone + " has an instance whose members are wrong");
    }
  }
  if (!world.chain.queue.empty() || world.chain.actions_under_way != 0)
    faults.emplace_back("a chain of consequences has not ended");
  if (world.instance_counts != count_instances(world)) faults.emplace_back("the instances are miscounted");
  if (placed != 0) faults.emplace_back("a place lists something that is not there");
  return faults;
}

}  // namespace riffle::world

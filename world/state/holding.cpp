#include "world/state/holding.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "world/base/words.hpp"
#include "world/state/stats.hpp"

namespace riffle::world {
namespace {

void leave_holder(Thing& thing, const Level* next_level) {
  if (thing.holder != nullptr) std::erase(thing.holder->contents, &thing);
  if (Level* level = thing.place.level) {
    level->things.remove(thing);
    if (thing.is_player() && level != next_level) std::erase(level->players, &thing);
    if (thing.monster && thing.monster->hostile) --level->hostiles;
  }
  thing.holder = nullptr;
  thing.place = {};
}

Thing& make_numbered(World& world, ThingKind kind) {
  Thing& thing = world.things.create(kind);
  thing.serial = world.last_thing = world.last_thing.next();
  return thing;
}

}  // namespace

void relocate(World& world, Thing& thing, Destination to) {
  assert(!thing.gone);
  const Level* const before = thing.place.level;
  const Place place = std::holds_alternative<Place>(to) ? std::get<Place>(to) : Place{};
  leave_holder(thing, place.level);
  thing.worn = false;
  if (!thing.creature) thing.expires.reset();

  if (Thing* const* holder = std::get_if<Thing*>(&to)) {
    assert(&outermost(**holder) != &thing);
    thing.holder = *holder;
    thing.holder->contents.push_back(&thing);
    if (const Thing& root = outermost(thing); root.is_player()) claim(world, thing, claim_of(root));
  } else if (place) {
    thing.place = place;
    place.level->things.add(thing);
    if (thing.is_player() && place.level != before) place.level->players.push_back(&thing);
    if (thing.monster && thing.monster->hostile) ++place.level->hostiles;
  }

  // Where a monster stands need not be exact after a restart, so its steps are not worth a write.
  if (!thing.monster || place.level != before) world.ledger.note_position(thing);
  if (thing.is_player() && place) world.ledger.mark_unsaved(place, thing.character->last_gain);
}

void destroy(World& world, Thing& thing) {
  if (thing.gone) return;
  while (!thing.contents.empty()) destroy(world, *thing.contents.back());
  leave_holder(thing, nullptr);
  if (thing.creature) world.agenda.cancel(thing.creature->next_act);
  if (thing.is_player()) {
    world.characters.erase(thing.character->id.value);
    world.names.erase(lowercase(thing.character->name));
  } else {
    world.ledger.removals.removed_things.push_back(thing.serial);
  }
  world.things.retire(thing);
}

Thing& make_item(World& world, std::shared_ptr<const ItemDef> def) {
  Thing& item = make_numbered(world, ThingKind::item);
  item.amount = std::max(def->stack, 1);
  item.locked = def->capacity > 0 && def->key_item;
  item.item = std::move(def);
  return item;
}

Thing& make_gold(World& world, Gold amount) {
  Thing& pile = make_numbered(world, ThingKind::gold);
  pile.amount = amount;
  return pile;
}

Thing& make_corpse(World& world, std::string label) {
  Thing& corpse = make_numbered(world, ThingKind::corpse);
  corpse.label = std::move(label);
  return corpse;
}

Thing& make_monster(World& world, std::shared_ptr<const MonsterDef> def, Rng& rng) {
  Thing& monster = make_numbered(world, ThingKind::monster);
  const int health = std::max(bounded(def->hp.roll(rng)), 1);
  monster.creature = std::make_unique<Creature>(
      Creature{.health = health, .base_health = health, .mana = def->mana, .aged_at = world.now});
  monster.amount = def->gold.roll(rng);
  monster.monster = std::move(def);
  return monster;
}

Thing& make_player(World& world, CharacterId id, std::string name, bool guest) {
  Thing& player = world.things.create(ThingKind::player);
  world.characters[id.value] = &player;
  world.names[lowercase(name)] = &player;
  player.character =
      std::make_unique<Character>(Character{.id = id, .name = std::move(name), .guest = guest});
  player.creature =
      std::make_unique<Creature>(Creature{.base_health = world.settings.player_health, .aged_at = world.now});
  player.creature->health = max_health(player);
  player.creature->mana = max_mana(player);
  return player;
}

void claim(World& world, Thing& thing, Claim by) {
  Thing* guest = by.guest ? world.player(by.by) : nullptr;
  for_each_within(thing, [&](Thing& each) {
    if (each.claim == by) return;
    each.claim = by;
    each.origin.clear();
    world.ledger.note(each);
    if (guest == nullptr) return;
    std::vector<ThingId>& claimed = guest->character->claimed;
    if (claimed.size() == claimed.capacity()) {
      std::erase_if(claimed, [&](ThingId id) {
        const Thing* held = world.things.find(id);
        return held == nullptr || held->claim != by;
      });
    }
    claimed.push_back(each.id);
  });
}

void expire_after(World& world, Thing& thing, Ticks lifetime) {
  Level& level = *thing.place.level;
  thing.expires = world.now + lifetime;
  world.ledger.note(thing);
  world.agenda.book_by(level.sweep_timer, *thing.expires, {Task::Kind::sweep, nullptr, &level});
}

void rouse(World& world, Thing& creature, Tick at) {
  if (!creature.gone && creature.place)
    world.agenda.book_by(creature.creature->next_act, at, {Task::Kind::act, &creature});
}

MapMemory& memory_of(Thing& player, const Level& level) {
  std::vector<MapMemory>& maps = player.character->maps;
  auto found = std::ranges::find(maps, level.key, &MapMemory::level);
  if (found == maps.end()) {
    found = maps.emplace(maps.end());
    found->level = level.key;
  }
  if (found != maps.begin()) std::swap(*found, maps.front());
  MapMemory& memory = maps.front();
  if (std::exchange(memory.deal, level.deal) != level.deal) {
    memory.chunks.clear();
    memory.unsaved.clear();
  }
  return memory;
}

void forget_map(World& world, Thing& player, const Level& level) {
  Character& character = *player.character;
  if (std::erase_if(character.maps, [&](const MapMemory& memory) { return memory.level == level.key; }) > 0 &&
      !character.guest) {
    world.ledger.removals.forgotten_maps.push_back({character.id, level.key});
  }
}

}  // namespace riffle::world

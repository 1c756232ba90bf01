#include "world/engine/saving/saving.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "world/engine/saving/details.hpp"
#include "world/engine/saving/packing.hpp"
#include "world/engine/saving/place_fields.hpp"
#include "world/engine/saving/vault_rows.hpp"
#include "world/engine/state/vaults.hpp"

namespace riffle::world {
namespace {

WorldRow world_row(const World& world) {
  return {world.seed, world.now, world.last_thing, world.last_instance};
}

CharacterRow character_row(const Thing& player) {
  const Character& character = *player.character;
  const CharacterRecord& record = *character.record;
  return {character.id,    character.name,    record.role,
          player.amount(), record.experience, details_of(record, *character.preferences)};
}

PositionRow position_row(const Thing& player) {
  const Journey& journey = *player.character->journey;
  const Body& body = body_of(player);
  return {player.character->id, player.place() ? saved_form(player.place()) : journey.away_at,
          body.health,          body.mana,
          journey.turns,        details_of(body)};
}

ThingRow thing_row(const World& world, const Thing& thing) {
  if (is_vault(thing)) return vault_row(world, thing);
  ThingRecord record{.state = *thing.state, .burned = *thing.burned};
  if (thing.creature) {
    record.body = body_of(thing);
    const Thing* leader = world.things.find(record.body->leader);
    if (leader != nullptr && leader->is_player() && !leader->character->guest)
      record.leader = leader->character->id;
  }
  ThingRow row{
      .id = thing.serial, .kind = thing.kind, .amount = thing.amount(), .details = details_of(record)};
  if (thing.creature) row.amount -= guests_coins_of(thing);
  if (thing.appearance() != nullptr) row.definition = thing.appearance()->key;
  if (thing.holder() == nullptr) {
    row.holder = saved_form(thing.place());
  } else if (thing.holder()->is_player()) {
    row.holder = thing.holder()->character->id;
  } else {
    row.holder = thing.holder()->serial;
  }
  return row;
}

LevelRow level_row(const Level& level, std::optional<Tick> asleep_since = {}) {
  LevelRecord record{.state = *level.state,
                     .fingerprint = level.zone->fingerprint,
                     .shape = level.layout->shape_hash(),
                     .asleep_since = asleep_since,
                     .is_closed = level.is_closed};
  for (const auto& [door, state] : level.state->doors)
    record.doors.push_back({level.layout->name_of(door.spot), door.exit, state});
  return {level.key, level.state->seed, level.state->deal, details_of(record)};
}

/// The first time that a saved player owns an item of its kind, or a vault holds one.
void keep_definition(World& world, const Thing& thing) {
  const bool is_kept = thing.claim() || is_in_vault(thing);
  if (thing.item && is_kept && world.definition_copies.find(thing.item->key) == nullptr)
    world.definition_copies.put(thing.item->key, details_of(*thing.item));
}

/// Of a level that is awake or asleep.
std::optional<DealNumber> deal_of(const World& world, const LevelKey& key) {
  if (const Level* level = world.level(key)) return level->state->deal;
  const auto sleeper = world.sleeping.find(key);
  return sleeper == world.sleeping.end() ? std::nullopt : std::optional{sleeper->second.level.deal};
}

void take_player(const World& world, Thing& player, Rows& rows) {
  Character& character = *player.character;
  if (std::exchange(character.unsaved.row, false)) rows.characters.push_back(character_row(player));
  if (std::exchange(character.unsaved.position, false)) rows.positions.push_back(position_row(player));
  if (!std::exchange(character.unsaved.maps, false)) return;
  for (const MapMemory& memory : *character.maps) {
    const std::vector<std::uint32_t> chunks = std::exchange(memory.unsaved, {});
    if (chunks.empty() || deal_of(world, memory.level) != memory.deal) continue;
    for (const std::uint32_t chunk : chunks)
      rows.maps.push_back({character.id, memory.level, chunk, memory.deal, memory.chunks.at(chunk)});
  }
}

void add_rows(Rows& rows, const SleepingLevel& sleeper) {
  rows.levels.push_back(sleeper.level);
  rows.things.insert(rows.things.end(), sleeper.things.begin(), sleeper.things.end());
}

void add_rows(Rows& rows, const World& world, const Thing& player) {
  rows.characters.push_back(character_row(player));
  rows.positions.push_back(position_row(player));
  for (const MapMemory& memory : *player.character->maps) {
    if (deal_of(world, memory.level) != memory.deal) continue;
    for (const auto& [chunk, bits] : memory.chunks)
      rows.maps.push_back({player.character->id, memory.level, chunk, memory.deal, bits});
  }
}

void take_tables(World& world, Changes& changes) {
  for (const RecordKey& key : world.books.take_changed()) {
    if (const BookEntry* entry = world.books.find(key)) {
      changes.rows.records.push_back({key, details_of(*entry)});
    } else {
      changes.removed_records.push_back(key);
    }
  }
  for (const std::string& zone : world.once_register.entries.take_changed())
    changes.rows.once_effects.push_back({zone, details_of(*world.once_register.entries.find(zone))});
  for (const std::string& zone : world.shared_script_states.take_changed())
    changes.rows.script_states.push_back({zone, details_of(*world.shared_script_states.find(zone))});
  for (const EscrowNumber number : world.escrows.take_changed()) {
    if (const Escrow* escrow = world.escrows.find(number)) {
      changes.rows.escrows.push_back({number, details_of(*escrow)});
    } else {
      changes.removed_escrows.push_back(number);
    }
  }
  for (const StoreAddress& address : world.stores.take_changed()) {
    if (const StoreEntry& entry = world.stores.entry(address); !entry.value.empty()) {
      changes.rows.stores.push_back({row_key_of(address), details_of(entry)});
    } else {
      changes.removed_store_rows.push_back(row_key_of(address));
    }
  }
  for (const std::string& key : world.definition_copies.take_changed())
    changes.rows.definitions.push_back({key, *world.definition_copies.find(key)});
}

}  // namespace

bool has_unsaved_changes(const World& world) {
  return world.ledger.has_changes() || world.books.has_changes() ||
         world.once_register.entries.has_changes() || world.definition_copies.has_changes() ||
         world.shared_script_states.has_changes() || world.escrows.has_changes() ||
         world.stores.has_changes() || world.places.has_changes();
}

Changes take_changes(World& world) {
  Ledger::Page page = world.ledger.turn_page(world.things);
  Changes changes{.serial = page.serial,
                  .removed_things = std::move(page.removed_things),
                  .removed_levels = std::move(page.removed_levels),
                  .forgotten_maps = std::move(page.forgotten_maps),
                  .removed_characters = std::move(page.removed_characters)};
  Rows& rows = changes.rows;
  rows.world = world_row(world);
  rows.positions.reserve(page.players.size());
  rows.things.reserve(page.things.size());
  for (const ThingId id : page.players) take_player(world, *world.things.find(id), rows);
  for (const Thing* thing : page.things) {
    if (thing->claim().guest) {
      changes.removed_things.push_back(thing->serial);
    } else {
      keep_definition(world, *thing);
      rows.things.push_back(thing_row(world, *thing));
    }
  }
  for (const LevelKey& key : page.levels) {
    if (const Level* level = world.level(key)) rows.levels.push_back(level_row(*level));
    if (const auto sleeper = world.sleeping.find(key); sleeper != world.sleeping.end())
      add_rows(rows, sleeper->second);
  }
  take_tables(world, changes);
  take_place_changes(world, changes);
  return changes;
}

Rows all_rows(const World& world) {
  Rows rows{.world = world_row(world)};
  for (const Thing* thing : world.things.all()) {
    if (!thing->is_player()) {
      rows.things.push_back(thing_row(world, *thing));
      continue;
    }
    add_rows(rows, world, *thing);
    for (const PackedThing& packed : thing->character->packed_inventory)
      rows.things.push_back(row_of(packed, thing->character->id));
  }
  for (const auto& [key, level] : world.levels) rows.levels.push_back(level_row(*level));
  for (const auto& [key, sleeper] : world.sleeping) add_rows(rows, sleeper);
  for (const auto& [key, entry] : *world.books) rows.records.push_back({key, details_of(entry)});
  for (const auto& [key, details] : *world.definition_copies) rows.definitions.push_back({key, details});
  for (const auto& [zone, entries] : *world.once_register.entries)
    rows.once_effects.push_back({zone, details_of(entries)});

  for (const auto& [zone, script_state] : *world.shared_script_states)
    rows.script_states.push_back({zone, details_of(script_state)});
  for (const auto& [number, escrow] : *world.escrows) rows.escrows.push_back({number, details_of(escrow)});
  for (const auto& [name, store] : world.stores.all()) {
    for (const auto& [key, entry] : store.rows)
      rows.stores.push_back({row_key_of({name, key}), details_of(entry)});
  }

  rows.places = all_place_rows(world);

  std::ranges::sort(rows.stores, {}, &StoreRow::key);
  std::ranges::sort(rows.characters, {}, &CharacterRow::id);
  std::ranges::sort(rows.positions, {}, &PositionRow::character);
  std::ranges::sort(rows.things, {}, &ThingRow::id);
  std::ranges::sort(rows.levels, {}, &LevelRow::key);
  std::ranges::sort(rows.maps, {},
                    [](const MapRow& row) { return std::tie(row.character, row.level, row.chunk); });
  return rows;
}

Rows lasting_rows(const World& world) {
  std::set<ThingSerial> of_guests;
  for (const ThingRow& row : rows_of_guests(world).things) of_guests.insert(row.id);
  const auto is_guest = [&](CharacterId id) { return world.player(id)->character->guest; };
  Rows rows = all_rows(world);
  std::erase_if(rows.characters, [&](const CharacterRow& row) { return is_guest(row.id); });
  std::erase_if(rows.positions, [&](const PositionRow& row) { return is_guest(row.character); });
  std::erase_if(rows.maps, [&](const MapRow& row) { return is_guest(row.character); });
  std::erase_if(rows.things, [&](const ThingRow& row) { return of_guests.contains(row.id); });
  return rows;
}

Rows rows_of_guests(const World& world) {
  Rows rows;
  for (const Thing* thing : world.things.all()) {
    if (thing->is_player() && thing->character->guest) add_rows(rows, world, *thing);
    if (!thing->is_player() && thing->claim().guest) rows.things.push_back(thing_row(world, *thing));
  }
  return rows;
}

SleepingLevel rows_of(World& world, const Level& level) {
  SleepingLevel sleeper{level_row(level, world.now)};
  for (Thing* thing : level.things.all_with_kept()) {
    for_each_within(*thing, [&](const Thing& each) {
      keep_definition(world, each);
      sleeper.things.push_back(thing_row(world, each));
    });
  }
  return sleeper;
}

}  // namespace riffle::world

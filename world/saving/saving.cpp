#include "world/saving/saving.hpp"

#include <algorithm>
#include <utility>

#include "world/saving/details.hpp"

namespace riffle::world {
namespace {

WorldRow world_row(const World& world) {
  return {world.seed, world.now, world.last_thing, world.last_instance};
}

CharacterRow character_row(const Thing& player) {
  const Character& character = *player.character;
  return {character.id,  character.name,       character.role,
          player.amount, character.experience, character_details(player)};
}

PositionRow position_row(const Thing& player) {
  const Character& character = *player.character;
  return {character.id, player.place ? saved_form(player.place) : character.away_at, player.creature->health,
          player.creature->mana, character.turns};
}

ThingRow thing_row(const World& world, const Thing& thing) {
  ThingRow row{
      .id = thing.serial, .kind = thing.kind, .amount = thing.amount, .details = thing_details(world, thing)};
  if (thing.appearance() != nullptr) row.definition = thing.appearance()->key;
  if (thing.holder == nullptr) {
    row.holder = saved_form(thing.place);
  } else if (thing.holder->is_player()) {
    row.holder = thing.holder->character->id;
  } else {
    row.holder = thing.holder->serial;
  }
  return row;
}

LevelRow level_row(const Level& level) { return {level.key, level.seed, level.deal, level_details(level)}; }

void take_player(Thing& player, Rows& rows) {
  Character& character = *player.character;
  if (std::exchange(character.row_unsaved, false)) rows.characters.push_back(character_row(player));
  if (std::exchange(character.position_unsaved, false)) rows.positions.push_back(position_row(player));
  if (!std::exchange(character.maps_unsaved, false)) return;
  for (MapMemory& memory : character.maps) {
    for (const std::uint32_t chunk : memory.unsaved)
      rows.maps.push_back({character.id, memory.level, chunk, memory.deal, memory.chunks.at(chunk)});
    memory.unsaved.clear();
  }
}

}  // namespace

Changes take_changes(World& world) {
  Ledger& ledger = world.ledger;
  Changes changes = std::exchange(ledger.removals, {});
  changes.serial = std::exchange(ledger.pending, ledger.pending.next());
  ledger.urgent = false;
  ledger.clock_saved_at = world.now;

  Rows& rows = changes.rows;
  rows.world = world_row(world);
  rows.positions.reserve(ledger.players.size());
  for (const ThingId id : std::exchange(ledger.players, {})) take_player(*world.things.find(id), rows);
  std::erase_if(rows.maps, [&](const MapRow& row) { return world.level(row.level) == nullptr; });
  for (const ThingId id : std::exchange(ledger.things, {})) {
    Thing* thing = world.things.find(id);
    if (thing == nullptr) continue;
    thing->unsaved = false;
    if (thing->claim.guest) {
      changes.removed_things.push_back(thing->serial);
    } else {
      rows.things.push_back(thing_row(world, *thing));
    }
  }
  for (const LevelKey& key : std::exchange(ledger.levels, {})) {
    if (const Level* level = world.level(key)) rows.levels.push_back(level_row(*level));
  }
  for (const RecordKey& key : std::exchange(ledger.entries, {})) {
    if (const auto entry = world.books.find(key); entry != world.books.end()) {
      rows.records.push_back({key, entry_details(entry->second)});
    } else {
      changes.removed_records.push_back(key);
    }
  }
  return changes;
}

Rows all_rows(const World& world) {
  Rows rows{.world = world_row(world)};
  std::vector<Thing*> things = world.things.all();
  std::ranges::sort(things, {}, [](const Thing* thing) {
    return thing->is_player() ? thing->character->id.value : thing->serial.value;
  });
  for (const Thing* thing : things) {
    if (!thing->is_player()) {
      rows.things.push_back(thing_row(world, *thing));
      continue;
    }
    rows.characters.push_back(character_row(*thing));
    rows.positions.push_back(position_row(*thing));
    for (const MapMemory& memory : thing->character->maps) {
      const Level* level = world.level(memory.level);
      if (level == nullptr || level->deal != memory.deal) continue;
      for (const auto& [chunk, bits] : memory.chunks)
        rows.maps.push_back({thing->character->id, memory.level, chunk, memory.deal, bits});
    }
  }
  std::ranges::sort(rows.maps, {},
                    [](const MapRow& row) { return std::tie(row.character, row.level, row.chunk); });
  for (const auto& [key, level] : world.levels) rows.levels.push_back(level_row(*level));
  for (const auto& [key, entry] : world.books) rows.records.push_back({key, entry_details(entry)});
  return rows;
}

}  // namespace riffle::world

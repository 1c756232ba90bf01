#include "world/state/ledger.hpp"

#include <algorithm>
#include <utility>

#include "world/state/character.hpp"

namespace riffle::world {

void Ledger::note_player(Thing& player, bool Character::* flag) {
  Character& character = *player.character;
  if (character.guest) return;
  if (!character.row_unsaved && !character.position_unsaved && !character.maps_unsaved)
    players.push_back(player.id);
  character.*flag = true;
}

void Ledger::note(Thing& thing) {
  if (thing.is_player()) {
    note_player(thing, &Character::row_unsaved);
    note_player(thing, &Character::position_unsaved);
  } else if (!std::exchange(thing.unsaved, true)) {
    things.push_back(thing.id);
  }
}

void Ledger::note_position(Thing& creature) {
  if (creature.is_player()) {
    note_player(creature, &Character::position_unsaved);
  } else {
    note(creature);
  }
}

void Ledger::note_maps(Thing& player) { note_player(player, &Character::maps_unsaved); }

void Ledger::note_precious(Thing& thing) {
  note(thing);
  make_urgent();
  Thing& root = outermost(thing);
  if (root.is_player()) root.character->last_gain = pending;
  if (root.place) mark_unsaved(root.place, pending);
}

void Ledger::note_entry(const RecordKey& key) {
  entries.insert(key);
  last_entry = pending;
  make_urgent();
}

void Ledger::mark_unsaved(Place place, SaveSerial serial) {
  if (serial <= committed) return;
  if (place.level->unsaved_places.empty()) levels_with_unsaved_places.push_back(place.level);
  SaveSerial& mark = place.level->unsaved_places[place.spot];
  mark = std::max(mark, serial);
}

void Ledger::commit(SaveSerial serial) {
  committed = std::max(committed, serial);
  std::erase_if(levels_with_unsaved_places, [&](Level* level) {
    std::erase_if(level->unsaved_places, [&](const auto& mark) { return mark.second <= committed; });
    return level->unsaved_places.empty();
  });
}

bool Ledger::has_changes() const {
  return !things.empty() || !players.empty() || !levels.empty() || !entries.empty() ||
         !removals.removed_things.empty() || !removals.removed_levels.empty() ||
         !removals.forgotten_maps.empty();
}

}  // namespace riffle::world

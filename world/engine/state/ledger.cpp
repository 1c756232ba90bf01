#include "world/engine/state/ledger.hpp"

#include <algorithm>
#include <utility>

namespace riffle::world {

ThingState& Ledger::edit(Thing& thing) {
  forget_burdens_with(thing);
  note_row(thing);
  guard(thing);
  return thing.state.state_;
}

int& Ledger::edit_burned(Thing& light) {
  note_row(light);
  return light.burned.state_;
}

Body& Ledger::edit_body(Thing& creature) {
  creature.creature->cached_bits.reset();
  note_position(creature);
  return creature.creature->body.state_;
}

CharacterRecord& Ledger::edit_record(Thing& player) {
  note_row(player);
  guard(player);
  return player.character->record.state_;
}

Preferences& Ledger::edit_preferences(Thing& player) {
  note_row(player);
  return player.character->preferences.state_;
}

Journey& Ledger::edit_journey(Thing& player) {
  note_position(player);
  return player.character->journey.state_;
}

std::vector<MapMemory>& Ledger::edit_maps(Thing& player) {
  note_player(player, &Character::Unsaved::maps);
  return player.character->maps.state_;
}

LevelState& Ledger::edit(Level& level) {
  note_level(level.key);
  return level.state.state_;
}

void Ledger::note_player(Thing& player, bool Character::Unsaved::* part) {
  if (player.character->guest) return;
  Character::Unsaved& unsaved = player.character->unsaved;
  if (!unsaved.row && !unsaved.position && !unsaved.maps) page_.players.push_back(player.id);
  unsaved.*part = true;
}

void Ledger::note_row(Thing& thing) {
  if (thing.is_player()) return note_player(thing, &Character::Unsaved::row);
  if (!std::exchange(thing.is_unsaved_, true)) unsaved_things_.push_back(thing.id);
}

void Ledger::note_position(Thing& thing) {
  if (thing.is_player()) return note_player(thing, &Character::Unsaved::position);
  note_row(thing);
}

void Ledger::note_new_player(Thing& player) {
  note_row(player);
  note_position(player);
  guard(player);
}

void Ledger::note_removed(const LevelKey& key) {
  page_.levels.erase(key);
  page_.removed_levels.push_back(key);
}

void Ledger::note_erased(const Thing& player) {
  std::erase(page_.players, player.id);
  page_.removed_characters.push_back(player.character->id);
}

void Ledger::guard(Thing& thing) {
  const Claim owner = thing.is_player() ? claim_of(thing) : thing.claim();
  if (!owner || owner.guest) return;
  commit_before_telling();
  Thing& root = outermost(thing);
  if (root.is_player()) root.character->unsaved.last_gain = pending_;
  if (root.place()) hold_back_viewers(root.place(), pending_);
}

void Ledger::hold_back_viewers(Place place, SaveSerial serial) {
  if (serial <= committed_) return;
  if (place.level->unsaved_places.empty()) levels_holding_back_.push_back(place.level);
  SaveSerial& mark = place.level->unsaved_places[place.spot];
  mark = std::max(mark, serial);
}

bool Ledger::has_changes() const {
  return !unsaved_things_.empty() || !page_.players.empty() || !page_.levels.empty() ||
         !page_.removed_things.empty() || !page_.removed_levels.empty() || !page_.forgotten_maps.empty() ||
         !page_.removed_characters.empty();
}

Ledger::Page Ledger::turn_page(const Things& things) {
  Page page = std::exchange(page_, {});
  page.serial = std::exchange(pending_, pending_.next());
  is_urgent_ = false;
  for (const ThingId id : std::exchange(unsaved_things_, {})) {
    Thing* thing = things.find(id);
    if (thing == nullptr) continue;
    thing->is_unsaved_ = false;
    page.things.push_back(thing);
  }
  return page;
}

void Ledger::committed(SaveSerial serial) {
  committed_ = std::max(committed_, serial);
  std::erase_if(levels_holding_back_, [&](Level* level) {
    std::erase_if(level->unsaved_places, [&](const auto& mark) { return mark.second <= committed_; });
    return level->unsaved_places.empty();
  });
}

void Ledger::forget_changes(FromRow /*right*/, const Things& things) {
  for (const ThingId id : std::exchange(unsaved_things_, {})) things.find(id)->is_unsaved_ = false;
  for (const ThingId id : std::exchange(page_.players, {})) things.find(id)->character->unsaved = {};
  for (Level* level : std::exchange(levels_holding_back_, {})) level->unsaved_places.clear();
  is_urgent_ = step_awaits_commit_ = false;
}

}  // namespace riffle::world

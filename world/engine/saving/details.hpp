#pragma once

#include <string>

#include "world/engine/state/escrow.hpp"
#include "world/engine/state/world.hpp"

// The JSON in each row's `details`, to and from plain structs. It needs no zone, so that the state of one
// that is missing can be checked too. Each `read` throws `UnreadableRow`.

namespace riffle::world {

struct SavedCharacter {
  CharacterRecord record;  ///< Its role and experience have columns of their own.
  Preferences preferences;
};
std::string details_of(const CharacterRecord& record, const Preferences& preferences);
SavedCharacter read_record(const CharacterRow& row);

/// What wears off.
struct PassingState {
  SmallList<ActiveBoost> boosts;
  SmallList<ActiveCondition> conditions;
  SmallList<Cooldown> cooldowns;
  StatValues shifts;
  Posture posture = Posture::standing;
};

std::string details_of(const Body& player);
PassingState read_record(const PositionRow& row);

std::string details_of(const ScriptState& script_state);
ScriptState read_record(const ScriptStateRow& row);

struct ThingRecord {
  ThingState state;  ///< Its amount has a column of its own.
  int burned = 0;
  std::optional<Body> body;  ///< A monster's.
  CharacterId leader;        ///< In place of the body's handle.
  CharacterId opener;        ///< A vault's.
};
std::string details_of(const ThingRecord& record);
ThingRecord read_record(const ThingRow& row);

struct LevelRecord {
  /// By its spot's name, so that it outlives edits to the zone.
  struct Door {
    std::string spot;
    std::string exit;
    DoorState state = DoorState::open;
  };
  LevelState state;  ///< Without its doors. Its seed and deal have columns of their own.
  std::vector<Door> doors;
  std::uint64_t fingerprint = 0;  ///< These two are of the zone as it was when this was saved.
  std::uint64_t shape = 0;
  std::optional<Tick> asleep_since;
  bool is_closed = false;
};
std::string details_of(const LevelRecord& record);
LevelRecord read_record(const LevelRow& row);

std::string details_of(const BookEntry& entry);
BookEntry read_record(const RecordRow& row);

std::string details_of(const std::vector<OnceEntry>& entries);
std::vector<OnceEntry> read_record(const OnceRow& row);

StoreRowKey row_key_of(const StoreAddress& address);
std::string details_of(const StoreEntry& entry);
std::pair<StoreAddress, StoreEntry> read_record(const StoreRow& row);

std::string details_of(const Escrow& escrow);
Escrow read_record(const EscrowRow& row);

/// All of a definition that matters to what a player owns.
std::string details_of(const ItemDef& item);
ItemDef read_record(const DefinitionRow& row);

/// How errors name a row.
std::string row_name(const ThingRow& row);

}  // namespace riffle::world

#pragma once

#include <array>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <variant>
#include <vector>

#include "world/base/enum_names.hpp"
#include "world/base/units.hpp"

// The world's saved state, as rows. Storage keeps them and never looks inside `details`, which is JSON.

namespace riffle::world {

struct LevelKey {
  InstanceId instance;
  std::string zone;
  auto operator<=>(const LevelKey&) const = default;
};

/// By name, so that it outlives edits to the zone. The level need not exist any more.
struct SavedPlace {
  LevelKey level;
  std::string spot;
  auto operator<=>(const SavedPlace&) const = default;
};

struct WorldRow {
  Seed seed;
  Tick tick;
  ThingSerial last_thing;
  InstanceId last_instance;
  bool operator==(const WorldRow&) const = default;
};

struct CharacterRow {
  CharacterId id;
  std::string name;
  Role role = Role::player;
  Gold gold = 0;
  std::int64_t experience = 0;
  std::string details;
  bool operator==(const CharacterRow&) const = default;
};

/// What changes with every step, apart from the character's row so that it is cheap to write.
struct PositionRow {
  CharacterId character;
  SavedPlace place;
  int health = 0;
  int mana = 0;
  std::int64_t turns = 0;
  std::string details;  ///< Empty, unless there are boosts, conditions or cooldowns.
  bool operator==(const PositionRow&) const = default;
};

BOOST_DEFINE_FIXED_ENUM_CLASS(ThingKind, std::uint8_t, item, gold, corpse, monster, player, vault);

/// An item, pile of gold, corpse, monster or vault. It has one holder, so a duplicate cannot be written down.
struct ThingRow {
  ThingSerial id;
  ThingKind kind = ThingKind::item;  ///< Never `player`.
  std::string definition;            ///< `zone:id`; empty for gold and corpses.
  std::int64_t amount = 0;           ///< Coins in a pile or a monster's purse; items in a bundle.
  std::variant<SavedPlace, CharacterId, ThingSerial> holder;
  std::string details;
  bool operator==(const ThingRow&) const = default;
};

/// A live zone. Its maze is saved as the seed that deals it.
struct LevelRow {
  LevelKey key;
  Seed seed;
  DealNumber deal;
  std::string details;
  bool operator==(const LevelRow&) const = default;
};

/// 512 spots of what one character remembers of one level.
struct MapRow {
  CharacterId character;
  LevelKey level;
  std::uint32_t chunk = 0;
  DealNumber deal;  ///< A row from another deal than the level's is stale, and is not loaded.
  std::array<std::uint64_t, 8> bits{};
  bool operator==(const MapRow&) const = default;
};

/// Erases one character's map rows for one level, or with no character, everyone's.
struct ForgottenMap {
  std::optional<CharacterId> character;
  LevelKey level;
  bool operator==(const ForgottenMap&) const = default;
};

struct RecordKey {
  std::string book;  ///< "scores", "mail", ...
  std::int64_t number = 0;
  auto operator<=>(const RecordKey&) const = default;
};

/// A high score, a letter, a notice: an entry that belongs to no thing.
struct RecordRow {
  RecordKey key;
  std::string details;
  bool operator==(const RecordRow&) const = default;
};

/// The definition of an item that a player has owned, in case its zone stops defining it.
struct DefinitionRow {
  std::string key;
  std::string details;
  bool operator==(const DefinitionRow&) const = default;
};

/// What tells a zone's `once` effects apart.
struct OnceRow {
  std::string zone;
  std::string details;
  bool operator==(const OnceRow&) const = default;
};

/// What scripts keep with the world, or with a zone apart from its levels.
struct ScriptStateRow {
  std::string zone;  ///< Empty for the world.
  std::string details;

  bool operator==(const ScriptStateRow&) const = default;
};

/// A room that a script has made, or has given a title, a description or a link.
struct PlaceRow {
  SavedPlace place;
  std::string details;
  bool operator==(const PlaceRow&) const = default;
};

struct StoreRowKey {
  std::string zone;
  std::string store;
  std::string key;  ///< A number is written "#1", and a string that begins with # gets another.
  auto operator<=>(const StoreRowKey&) const = default;
};

/// One row of a script's store.
struct StoreRow {
  StoreRowKey key;
  std::string details;
  bool operator==(const StoreRow&) const = default;
};

/// What a script's handler owes, if it never goes on from its `wait`.
struct EscrowRow {
  std::int64_t number = 0;
  std::string details;

  bool operator==(const EscrowRow&) const = default;
};

/// Each list is in the order of its rows' keys when loaded, and in any order when saved.
struct Rows {
  std::optional<WorldRow> world;  ///< Missing only before the first save.
  std::vector<CharacterRow> characters;
  std::vector<PositionRow> positions;
  std::vector<ThingRow> things;
  std::vector<LevelRow> levels;
  std::vector<MapRow> maps;
  std::vector<RecordRow> records;
  std::vector<DefinitionRow> definitions;
  std::vector<OnceRow> once_effects;
  std::vector<ScriptStateRow> script_states;
  std::vector<EscrowRow> escrows;
  std::vector<StoreRow> stores;
  std::vector<PlaceRow> places;
  std::string
      handover;  ///< What `Game::hand_over` gave, if this is to take over from it. It is never stored.
  bool operator==(const Rows&) const = default;
};

/// Hands over each thing's row in turn, in the order of their ids, so that they need not all be in memory.
using ThingReader = std::function<void(const std::function<void(const ThingRow&)>&)>;

/// One transaction. The removals come first, then the rows are inserted or replaced. Only the final state
/// is consistent: a thing may come before its holder, and a removed holder's contents are listed too.
struct Changes {
  SaveSerial serial;
  std::vector<ThingSerial> removed_things;
  std::vector<LevelKey> removed_levels;
  std::vector<ForgottenMap> forgotten_maps;
  std::vector<RecordKey> removed_records;
  std::vector<std::int64_t> removed_escrows;
  std::vector<StoreRowKey> removed_store_rows;
  std::vector<SavedPlace> removed_places;
  std::vector<CharacterId> removed_characters;  ///< With their positions and maps.

  Rows rows;
};

/// Saved state that cannot be read. Its message names the table and the row.
class UnreadableRow : public std::runtime_error {
 public:
  UnreadableRow(const std::string& table, const std::string& row, const std::string& why)
      : std::runtime_error("table " + table + ", row " + row + ": " + why),
        table_(table),
        row_(row),
        why_(why) {}

  [[nodiscard]] const std::string& table() const { return table_; }
  /// Its key's columns with a slash between them, and for a character then its name in brackets.
  [[nodiscard]] const std::string& row() const { return row_; }
  [[nodiscard]] const std::string& why() const { return why_; }

 private:
  std::string table_;
  std::string row_;
  std::string why_;
};

}  // namespace riffle::world

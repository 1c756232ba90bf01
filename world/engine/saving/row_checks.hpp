#pragma once

#include <functional>
#include <span>
#include <unordered_map>
#include <vector>

#include "world/engine/saving/details.hpp"

// What rows have to agree on, among themselves. Each of these throws `UnreadableRow`.

namespace riffle::world {

/// Numbers in range, names unique, and a position for each character.
void check_characters(const Rows& saved);

/// Reads things' rows, of which many have the same details. It also checks that a row's details suit its
/// kind, and that its owner and the copy of its definition exist.
class ThingRecordReader {
 public:
  explicit ThingRecordReader(const World& world) : world_(world) {}

  ThingRecord read(const ThingRow& row);

 private:
  ThingRecord parsed(const ThingRow& row);

  const World& world_;
  std::unordered_map<std::string, ThingRecord> by_details_;
};

/// For a vault, and for what is in one.
void check_vaulted(const World& world, const ThingRow& row, const ThingRecord& record);

/// Things' rows in the order of their serials, and who holds whom.
class ThingRows {
 public:
  /// A holder may also be a thing that has been made already. `level_of_made` gives the level that it is in,
  /// or null if there is no such thing.
  ThingRows(std::span<const ThingRow> rows, std::function<const LevelKey*(ThingSerial)> level_of_made)
      : rows_(rows), level_of_made_(std::move(level_of_made)) {}

  /// Whether it is a vault, or is in one.
  [[nodiscard]] bool is_in_vault(const ThingRow& row) const {
    return outermost(row).kind == ThingKind::vault;
  }
  /// The level in which the outermost holder lies. Null if a character has it, and of no zone in a vault.
  [[nodiscard]] const LevelKey* level_of(const ThingRow& row) const;

 private:
  /// Among the rows.
  [[nodiscard]] const ThingRow& outermost(const ThingRow& row) const;

  std::span<const ThingRow> rows_;
  std::function<const LevelKey*(ThingSerial)> level_of_made_;
};

}  // namespace riffle::world

#pragma once

#include <span>
#include <vector>

#include "world/engine/saving/details.hpp"

// What rows have to agree on, among themselves. Each of these throws `UnreadableRow`.

namespace riffle::world {

/// Numbers in range, names unique, and a position for each character.
void check_characters(const Rows& saved);
/// Also that its details suit its kind, and that its owner and the copy of its definition exist.
ThingRecord read_checked(const World& world, const ThingRow& row);

/// For a vault, and for what is in one.
void check_vaulted(const World& world, const ThingRow& row, const ThingRecord& record);

/// Things' rows in the order of their serials, and who holds whom.
class ThingRows {
 public:
  explicit ThingRows(std::span<const ThingRow> rows) : rows_(rows) {}

  /// Of the row that `inner` names as its holder.
  [[nodiscard]] std::size_t index_of_holder(const ThingRow& inner) const;
  /// Whether it is a vault, or is in one.
  [[nodiscard]] bool is_in_vault(const ThingRow& row) const {
    return outermost(row).kind == ThingKind::vault;
  }
  /// The level in which the outermost holder lies. Null if a character has it, and of no zone in a vault.
  [[nodiscard]] const LevelKey* level_of(const ThingRow& row) const;

 private:
  [[nodiscard]] const ThingRow& outermost(const ThingRow& row) const;

  std::span<const ThingRow> rows_;
};

}  // namespace riffle::world

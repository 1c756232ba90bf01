#pragma once

#include <set>
#include <vector>
#include "world/engine/saving/details.hpp"
#include "world/engine/state/world.hpp"

namespace riffle::world {

/// Puts what characters carry into their packed inventory as the rows are read, in the order of their
/// serials.
class InventoryPacker {
 public:
  /// What is worn and is of `worn_elsewhere` has to come off, and so is not packed.
  InventoryPacker(World& world, const std::set<const ItemKind*>& worn_elsewhere)
      : world_(world), worn_elsewhere_(worn_elsewhere) {}

  void take(const ThingRow& row, const ThingRecord& record);
  /// One that is not to be packed.
  void take_loose(const ThingRow& row) { loose_.push_back(row); }
  /// The rows that are to be things after all, in order. A character has all that they carry packed, or none.
  std::vector<ThingRow> finish();

 private:
  [[nodiscard]] std::optional<PackedThing> packed(const ThingRow& row, const ThingRecord& record) const;
  void sort_out(Character& owner);

  World& world_;
  const std::set<const ItemKind*>& worn_elsewhere_;
  std::vector<ThingRow> loose_;
  std::vector<Character*> owners_;
  /// What holds each loose thing that a character owns: a container, or if that is unset the character.
  std::set<std::pair<CharacterId, ThingSerial>> holders_of_loose_;
};

ThingRow row_of(const PackedThing& thing, CharacterId owner);

}  // namespace riffle::world

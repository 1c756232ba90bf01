#pragma once

#include <optional>
#include <string>
#include <vector>

#include "world/base/rng.hpp"
#include "world/content/definitions/references.hpp"

namespace riffle::world {

/// With no item, gold or table, it stands for nothing.
struct LootEntry {
  int weight = 1;
  std::optional<DefinitionRef> item;
  std::optional<Dice> gold;
  std::optional<DefinitionRef> table;
  Dice count = exactly(1);
};

/// `[loot.ID]`
struct LootDef {
  std::string key;  ///< `zone:id`
  Dice rolls = exactly(1);
  std::vector<LootEntry> entries;
  SourcePosition source;
};

}  // namespace riffle::world

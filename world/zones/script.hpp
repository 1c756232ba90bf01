#pragma once

#include <set>
#include <string>
#include <vector>

#include "world/zones/references.hpp"

namespace riffle::world {

/// A Lua file: a zone's own if it has the zone's id for its name, and otherwise a module.
struct Script {
  std::string file;  ///< As messages should name it.
  std::string text;

  bool operator==(const Script&) const = default;
};

/// What a zone's script may bring about, as far as reading it can tell.
struct ScriptUses {
  std::set<std::pair<DefinitionKind, std::string>> definitions;
  std::vector<PlaceRef> places;
  std::set<std::string, std::less<>> words;  ///< Every name and string in it.
};

}  // namespace riffle::world

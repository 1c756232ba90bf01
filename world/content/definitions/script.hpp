#pragma once

#include <set>
#include <string>
#include <vector>

#include <array>
#include "world/content/definitions/references.hpp"

namespace riffle::world {

/// A Lua file: a zone's own if it has the zone's id for its name, and otherwise a module.
struct Script {
  std::string file;  ///< As messages should name it.
  std::string text;
  std::string pack;  ///< Empty for one of the game's own.

  bool operator==(const Script&) const = default;

  /// A line that begins so has the script hear and act only in its own zone.
  static constexpr std::string_view kConfinedMark = "-- confined:";
  [[nodiscard]] bool is_confined() const {
    return text.starts_with(kConfinedMark) ||
           text.find("\n" + std::string{kConfinedMark}) != std::string::npos;
  }
};

/// The commands whose words carry beyond a zone, and which nothing that is confined to one may give.
inline constexpr auto kHeardAfar = std::to_array<std::string_view>(
    {"auction", "chat", "gossip", "grats", "gtell", "holler", "newbie", "reply", "shout", "tell"});

/// What a zone's script may bring about, as far as reading it can tell.
struct ScriptUses {
  std::set<std::pair<DefinitionKind, std::string>> definitions;
  std::vector<PlaceRef> places;
  std::set<std::string, std::less<>> words;  ///< Every name and string in it.
};

}  // namespace riffle::world

#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "world/content/definitions/world_defs.hpp"
#include "world/space/layout/layout.hpp"

// What the strings in a script name. `riffle check` reads them as a running script would. Each of these
// throws `ScriptError` if there is no such thing, and says what may have been meant.

namespace riffle::world {

std::string key_of(const WorldDefs& defs, const std::string& zone, DefinitionKind kind, std::string_view id);
/// Of a monster, or else of an item.
std::pair<DefinitionKind, std::string> spawn_of(const WorldDefs& defs, const std::string& zone,
                                                std::string_view id);
/// As in a zone file.
PlaceRef place_of(const WorldDefs& defs, const std::string& zone, std::string_view written);
/// The same, for one room or cell, or for a glyph of the legend.
PlaceRef spot_of(const WorldDefs& defs, const std::string& zone, std::string_view written);
const ConditionDef& condition_named(const WorldDefs& defs, std::string_view id);
const ClassDef& class_named(const WorldDefs& defs, std::string_view id);
Ticks duration_of(std::string_view written);

// These two throw nothing.

/// The entry of the legend that has this name or glyph.
std::optional<char> glyph_named(const ZoneDef& zone, std::string_view name);
/// For a glyph, the first cell that shows it.
std::optional<Spot> spot_named(const Layout& layout, std::string_view name);

/// Throws `ScriptError` unless the zone has that pattern.
const RoomDef& pattern_named(const ZoneDef& zone, std::string_view id);

/// For `riffle check`, which cannot tell whose `make_room` is called: any zone's pattern will do.
void check_pattern_id(const WorldDefs& defs, const std::string& zone, std::string_view id);

}  // namespace riffle::world

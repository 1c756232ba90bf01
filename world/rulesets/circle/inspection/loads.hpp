#pragma once

// A zone's resets in words, and the search through them.

#include "world/play/commands/directory.hpp"
#include "world/rulesets/circle/content/tables.hpp"

namespace riffle::world::circle {

/// With `room`, only those that act on that room, or on what they have just brought there.
std::vector<std::string> resets_in_words(const WorldDefs& defs, const ZoneFacts& zone,
                                         std::optional<Vnum> room = {});
/// As `Directory::loads_in`.
std::vector<std::string> loads_of(const WorldDefs& defs, const ZoneDef& zone, Category category, Vnum vnum);

}  // namespace riffle::world::circle

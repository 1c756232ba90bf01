#pragma once

#include <vector>

#include "world/content/loading/loader.hpp"

namespace riffle::world {

/// Gives each module of a pack the id `PACK/NAME`, and reports a script that would be taken for that of
/// another's zone.
void scope_modules(std::vector<ParsedZone>& files);
/// Fills in `defs.packs`, and adds their topics to the help. The rules and the language have to be there.
void link_packs(WorldDefs& defs, std::vector<ParsedZone>& files);
/// Adds what the files have under `[stats]`, once the classes, the conditions and `[rules]` are gathered.
void add_stats_of_files(Rulebook& rules, std::vector<ParsedZone>& files);

}  // namespace riffle::world

#pragma once

// Finding monsters and items throughout the world, at a cost that does not grow with the things of other
// kinds. What is found may be anywhere, also in a vault or an instance. It is in the order of `Things::all`.

#include "world/engine/state/world.hpp"
#include "world/rulesets/circle/content/terms.hpp"

namespace riffle::world::circle {

/// The monsters or the items whose `vnum_of` is this.
std::vector<Thing*> all_numbered(World& world, ThingKind kind, Vnum vnum);
/// The monsters or the items whose definitions have this word among their aliases.
std::vector<Thing*> all_aliased(World& world, ThingKind kind, std::string_view word);
/// For a monster that has taken another definition, and has kept its number.
void note_transformed(World& world, const Thing& monster);

}  // namespace riffle::world::circle

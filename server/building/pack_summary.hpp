#pragma once

#include <string>
#include <vector>

#include "world/content/definitions/world_defs.hpp"

namespace riffle::server {

/// One kind of thing that a pack gives a game, such as "Commands", and their names.
struct PackAddition {
  std::string_view heading;
  std::string names;
};

/// Leaves out the kinds of which the pack has none. The scripts of `defs` have to have been checked.
std::vector<PackAddition> additions_of(const world::WorldDefs& defs, const world::PackDef& pack);

}  // namespace riffle::server

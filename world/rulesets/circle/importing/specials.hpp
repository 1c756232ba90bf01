#pragma once

#include "world/rulesets/circle/importing/realm.hpp"

namespace riffle::world::circle_import {

/// Gives rooms, mobs and objects the parts that the old servers bind to their numbers in C: see
/// specials.toml.
void bind_specials(Realm& realm, Remarks& remarks);

}  // namespace riffle::world::circle_import

#pragma once

#include "world/rulesets/circle/importing/fork.hpp"

namespace riffle::world::circle_import {

/// Gives rooms, mobs and objects the parts that the old server binds to their numbers in C. The owner's word
/// comes first, then the fork's code, and then specials.toml. It throws `ImportError` if the owner has bound
/// what the realm lacks.
void bind_specials(const Fork& fork, Realm& realm, Remarks& remarks);

}  // namespace riffle::world::circle_import

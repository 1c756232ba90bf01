#pragma once

#include "world/engine/rules/actions.hpp"
#include "world/rulesets/circle/mechanics/realm.hpp"

// The action `Gesture`, for a social of `[circle.socials]`.

namespace riffle::world::circle {

/// The one with that id, or else the first that it begins, of those that one of that level can make. It may
/// be null.
const Social* social_abbreviated_by(const WorldDefs& defs, std::string_view word, int level);
/// Null if the gesture is one of the common kind.
const Social* social_of(const WorldDefs& defs, const Gesture& gesture);

Objection check_social(const World& world, const Social& social, const Gesture& gesture);
void apply_social(World& world, const Social& social, const Gesture& gesture);

}  // namespace riffle::world::circle

#pragma once

#include "world/rules/actions.hpp"

namespace riffle::world {

Objection check(const World& world, const Say& say);
Objection check(const World& world, const Emote& emote);
Objection check(const World& world, const Gesture& gesture);
Objection check(const World& world, const Talk& talk);
Objection check(const World& world, const Invoke& invoke);
void apply(World& world, const Say& say);
void apply(World& world, const Emote& emote);
void apply(World& world, const Gesture& gesture);
void apply(World& world, const Talk& talk);
void apply(World& world, const Invoke& invoke);

/// Whether the creature may address others at all.
Objection check_voice(const Thing& creature);

}  // namespace riffle::world

#pragma once

#include <optional>

#include "world/engine/state/world.hpp"

// Lasting conditions, such as being poisoned or asleep.

namespace riffle::world {

/// Brings it on, or makes it last anew. The creature's time must be up to date.
void bring_on(World& world, Thing& creature, const ConditionDef& condition, std::optional<Ticks> lasts,
              const Thing* by);
/// Returns whether the creature had it.
bool cure(World& world, Thing& creature, std::string_view id);
/// Ends those that are broken by this.
void jolt(World& world, Thing& creature, Jolt how);

/// Lets conditions pulse and end, and skills cool down.
void wear_conditions_down(World& world, Thing& creature, Ticks span);
/// In `realtime`, has the creature's time brought up to date when a condition next pulses or ends.
void book_conditions(World& world, Thing& creature);

}  // namespace riffle::world

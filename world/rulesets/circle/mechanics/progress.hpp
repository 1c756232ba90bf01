#pragma once

// Experience and levels.

#include "world/engine/state/world.hpp"

namespace riffle::world::circle {

/// It may be a loss, which never takes a level away. A monster's adds to what it is worth.
void change_experience(World& world, Thing& creature, std::int64_t by);
/// The same for what a blow or a kill brings, which is less in an adventure that has often been had without
/// risk.
void gain_by_fighting(World& world, Thing& creature, std::int64_t experience);
/// With no growth, up or down.
void set_level(World& world, Thing& creature, int level);
/// Experience and alignment, for the killer and those of their group who are there.
void reward_kill(World& world, Thing& killer, const Thing& victim);
/// The skills that a class begins with.
void begin_class(World& world, Thing& player, const ClassDef& class_def);

}  // namespace riffle::world::circle

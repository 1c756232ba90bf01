#pragma once

#include "world/state/world.hpp"

namespace riffle::world {

/// `killer` is null where no creature did it.
void die(World& world, Thing& victim, Thing* killer, const std::string& killer_name);
/// Puts a monster back where it spawned.
void send_home(World& world, Thing& monster);

}  // namespace riffle::world

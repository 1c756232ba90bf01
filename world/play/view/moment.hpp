#pragma once

#include "world/engine/state/world.hpp"

namespace riffle::world {

/// `tiles` are those that the player has been shown, if they are on a grid.
Moment moment_for(const World& world, const Thing& player, const std::optional<Tiles>& tiles);

}  // namespace riffle::world

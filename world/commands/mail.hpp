#pragma once

#include "world/state/world.hpp"

namespace riffle::world {

std::ptrdiff_t unread_letters(World& world, const Thing& player);

}  // namespace riffle::world

#pragma once

#include "world/engine/rules/mechanics.hpp"

namespace riffle::world::standard {

const Mechanics& mechanics();

}  // namespace riffle::world::standard

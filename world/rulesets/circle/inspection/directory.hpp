#pragma once

#include "world/play/commands/directory.hpp"

namespace riffle::world::circle {

const Directory& staff_directory();

}  // namespace riffle::world::circle

#pragma once

#include "world/play/commands/staff_rules.hpp"

namespace riffle::world::circle {

const StaffRules& rules_for_staff();

}  // namespace riffle::world::circle

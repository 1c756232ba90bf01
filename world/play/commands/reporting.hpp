#pragma once

#include "world/play/commands/command.hpp"

namespace riffle::world {

Objection check_report_length(std::size_t bytes);

/// Those that this player's role lets them read.
std::ptrdiff_t open_reports_for(const World& world, const Thing& player);

}  // namespace riffle::world

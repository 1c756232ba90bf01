#pragma once

#include "world/engine/rules/runs.hpp"

namespace riffle::world::standard {

const Runs& rules_of_runs();

}  // namespace riffle::world::standard

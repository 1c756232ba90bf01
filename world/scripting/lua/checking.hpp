#pragma once

#include "world/content/loading/loader.hpp"
#include "world/engine/boundary/settings.hpp"

namespace riffle::world {

/// Compiles each Lua file, loads each zone's in a state of its own, and reads the names that its handlers
/// give. What is wrong joins the diagnostics, and what it names counts as used.
void check_scripts(LoadedZones& loaded, const GameSettings& settings = {});

}  // namespace riffle::world

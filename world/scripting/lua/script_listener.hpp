#pragma once

#include <memory>

#include "world/engine/rules/consequences.hpp"

namespace riffle::world {

class CommandSet;

/// Runs the handlers of the zones' Lua files.
std::unique_ptr<Listener> script_listener(const CommandSet& commands);

}  // namespace riffle::world

#pragma once

#include <memory>

#include "world/engine/rules/consequences.hpp"

namespace riffle::world::circle {

/// Plays the zones that have a `circle` by their rules, and runs their triggers.
std::unique_ptr<Listener> make_listener();

}  // namespace riffle::world::circle

#pragma once

#include <memory>

#include "world/engine/rules/consequences.hpp"

namespace riffle::world::standard {

/// Readies the kit of a run, and offers its cards.
std::unique_ptr<Listener> run_listener();

}  // namespace riffle::world::standard

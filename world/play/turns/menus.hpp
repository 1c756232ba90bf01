#pragma once

#include "world/engine/state/world.hpp"

// The lists that the full screen offers, to finish a command from.

namespace riffle::world {

/// For the command of that name. Nothing if that has no list, or nothing to put on it.
std::optional<Menu> menu_for(const World& world, Thing& player, std::string_view command);
/// The command that `typed` picks: the verb alone takes the marked entry, and a number that one.
std::optional<std::string> picked_from(const Menu& menu, std::string_view typed);

}  // namespace riffle::world

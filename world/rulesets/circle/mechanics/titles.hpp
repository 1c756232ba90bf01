#pragma once

// The titles that come with levels.

#include "world/engine/state/world.hpp"

namespace riffle::world::circle {

/// For the player's class and sex. It is empty if the rules have none.
std::string_view title_at_level(const World& world, const Thing& player, int level);
/// Replaces their title with that of their level, if the rules have one.
void give_title(World& world, Thing& player);
/// Whether their title is that of their level, and not words of their own.
bool has_title_of_level(const World& world, const Thing& player);
/// Their name and title. A title of their own is their words, so mutes and ignoring hold for it.
std::string titled_name(const World& world, const Thing& player, const Thing& viewer);

}  // namespace riffle::world::circle

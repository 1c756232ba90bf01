#pragma once

#include "tests/support/scenario.hpp"

namespace riffle::test {

/// Those of the shipped adventures that the bots can play.
inline const Lines kAdventures{"caves", "alms", "hostage", "crypt", "labyrinth"};

enum class Care : std::uint8_t { careful, careless };

/// Plays one of the shipped adventures as a new character, knowing only what screen-reader mode shows. A
/// careful bot equips itself, rests and drinks potions, and leaves when it has enough. Returns whether it
/// won.
bool bot_wins(const std::shared_ptr<const world::Atlas>& atlas, const std::string& adventure,
              world::Seed seed, Care care);

/// Watches the shipped arena in line mode, and returns all that was shown.
Lines watch_arena(const std::shared_ptr<const world::Atlas>& atlas, world::Seed seed);

/// Seeded players type at random, lose links, quit and come back, through resets, reloads and restarts.
/// Returns what went wrong, or if nothing did, the hash of the final state.
std::string simulate(const std::shared_ptr<const world::Atlas>& atlas, const std::string& start,
                     world::Seed seed, int ticks);

}  // namespace riffle::test

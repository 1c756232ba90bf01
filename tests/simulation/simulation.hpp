#pragma once

#include "tests/support/marking.hpp"
#include "tests/support/scenario.hpp"

namespace riffle::test {

/// Seeded players type at random, lose links, quit and come back, through resets, edits of the zones and
/// restarts, saving to SQLite. Returns what went wrong, or if nothing did, "ok" and the final state's hash.
/// With `words`, the catalog is marked, and that looks at all that the guests are sent. The others are staff.
std::string simulate(const Zones& zones, const std::string& start, world::Seed seed, int ticks,
                     UnmarkedWords* words = nullptr);

}  // namespace riffle::test

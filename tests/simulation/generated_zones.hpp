#pragma once

#include "tests/support/scenario.hpp"
#include "world/base/rng.hpp"

namespace riffle::test {

/// Which zone keys may be used.
enum class Vocabulary : std::uint8_t { first_release, current };

/// A small world that starts in `hub`: shared and private zones, of rooms and grids, that reset every few
/// seconds, and in which everything has random effects.
Zones generated_zones(world::Seed seed, Vocabulary vocabulary = Vocabulary::current);

/// One careless edit: a number is changed, a line is cut or moved, or a file is removed. It may not load.
Zones edited(Zones zones, world::Rng& rng);

/// The shipped Descent, behind a gate at which gems and gold lie about. Its levels are small and soon
/// shuffled, so that random play gets down them.
Zones quick_descent();

/// The imported market, from whose square exits lead to a maze of standard rooms, a private zone and a run.
Zones market_with_neighbors();

}  // namespace riffle::test

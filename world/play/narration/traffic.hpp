#pragma once

#include <string_view>
#include "world/engine/state/world.hpp"
#include "world/language/wording.hpp"

// Comings and goings. Where a thousand move before a thousand, each is told once, and not a thousand times.

namespace riffle::world {

/// Tells those in `place` that the mover has come or gone: at once, or in a crowd or a procession a moment
/// later, with the others who did the same. `pattern` is a `Sentence`'s, with `{actor|plural=arrive|arrives}`
/// for its verb.
void tell_of_move(World& world, const Move& move, Place place, Wording pattern, std::string_view words = {});

/// Whether so many see the place that they are spared its small news.
bool is_crowded(Place place);

void tell_of_traffic(World& world, Level& level);

}  // namespace riffle::world

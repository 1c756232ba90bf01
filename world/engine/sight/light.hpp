#pragma once

#include "world/engine/state/level.hpp"

namespace riffle::world {

bool shines(const Thing& thing);
/// The brightest light that `holder` carries in the open and that still burns.
Thing* best_light(const Thing& holder);
/// Whether it lights the room that it is in.
bool gives_light(const Thing& thing);
int sight_radius(const Thing& creature);
bool is_dark(Place room);
/// For one who may be blind, or see in the dark. A grid is never dark as a whole.
bool is_dark_to(const Thing& viewer, Place room);
bool is_burnt_out(const Thing& thing);

}  // namespace riffle::world

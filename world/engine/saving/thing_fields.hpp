#pragma once

// The descriptions that both the rows of things and the escrows use.

#include "world/engine/saving/json_fields.hpp"
#include "world/engine/state/thing.hpp"

namespace riffle::world {

void fields(Fields& io, Dice& dice);
void fields(Fields& io, Alterations& own);
/// Without its amount.
void fields(Fields& io, ThingState& state);

}  // namespace riffle::world

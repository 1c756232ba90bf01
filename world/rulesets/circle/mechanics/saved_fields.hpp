#pragma once

// What is kept of the types of CircleMUD's rules and of its triggers.

#include "world/rulesets/circle/dg/frame.hpp"
#include "world/engine/saving/json_fields.hpp"
#include "world/rulesets/circle/mechanics/state.hpp"
#include "world/engine/state/stats.hpp"
#include "world/rulesets/circle/content/facts.hpp"

namespace riffle::world::dg {

void fields(Fields& io, Local& local);
void fields(Fields& io, Lap& lap);
void fields(Fields& io, Frame& frame);

}  // namespace riffle::world::dg

namespace riffle::world::circle {

void fields(Fields& io, Alterations& own);
void fields(Fields& io, Career& career);
void fields(Fields& io, ItemFacts& item);

}  // namespace riffle::world::circle

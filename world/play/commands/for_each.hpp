#pragma once

#include "world/play/commands/command.hpp"
#include "world/play/grammar/choosing.hpp"

namespace riffle::world {

/// Attempts something with each thing, all in one turn. It is refused only if nothing could be done. If
/// that turns out to be very much work, it stops early and says so.
Result for_each_chosen(const Call& call, const Chosen& chosen,
                       const std::function<Objection(Thing&, Portion)>& act);

}  // namespace riffle::world

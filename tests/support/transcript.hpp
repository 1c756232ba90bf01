#pragma once

#include "tests/support/scenario.hpp"

// A transcript is a game written down. These lines drive it, and all others are what it answered:
//
//   @seed 3             a new world, which starts in `town`
//   @join Ada [reader]  logs in, perhaps with a screen reader
//   @wait 40            lets ticks pass
//   @order reset town   as the control socket would
//   @restart
//   Ada> look           types a line, and waits for its prompt

namespace riffle::test {

/// Plays the driving lines of `transcript`, and returns them with what each player was shown after each.
Lines play_again(const std::shared_ptr<const world::WorldDefs>& defs, const Lines& transcript);

}  // namespace riffle::test

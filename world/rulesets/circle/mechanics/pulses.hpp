#pragma once

// What is done at intervals. With nobody in the game, no pulse is booked.

#include "world/engine/rules/consequences.hpp"
#include "world/rulesets/circle/mechanics/pulse_state.hpp"

namespace riffle::world::circle {

inline Tick next_multiple(Tick now, Ticks period) { return {(now.count / period.count + 1) * period.count}; }

/// For when a player has come into it.
void wake_zone(World& world, Level& level);
/// Books the alarm for whatever is next, or cancels it.
void set_alarm(World& world);
/// Does one thing that is due. The alarm goes off again for the next.
void run_pulse(World& world);
/// Runs the routine for each in order. Once the step is long, later pulses do the rest. A thing that is still
/// waiting for that routine from the last time does not get it twice.
void do_for_each(World& world, const std::vector<Thing*>& things, Routine routine);

/// What is done in it has a budget of its own, and its consequences follow when it is whole.
template <class Step>
void as_one_chain(World& world, const Step& step) {
  {
    const ActionUnderWay under_way{world};
    const LineageScope own_budget{world, with_own_budget(world)};
    step();
  }
  run_consequences(world);
  if (world.chain.actions_under_way == 0) world.chain.spent.assign(1, 0);
}

}  // namespace riffle::world::circle

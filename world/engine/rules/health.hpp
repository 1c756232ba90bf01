#pragma once

#include "world/engine/state/world.hpp"

// Health, mana and boosts, and what time does to them.

namespace riffle::world {

bool in_fight(const World& world, const Thing& creature);

/// Returns whether there is more to regain.
bool regain(World& world, Thing& creature, std::int64_t health, std::int64_t mana);
/// Gives a player who is out of a fight what `regain_health` and `regain_mana` say for that span of time.
/// Where the rules have no such formula, it is `usual_rate` for every four seconds.
void mend(World& world, Thing& creature, Ticks span, int usual_rate);
/// As news, unless the creature has that one already.
void set_posture(World& world, Thing& creature, Posture posture);
/// It replaces any earlier boost to that stat.
void give_boost(World& world, Thing& creature, const Boost& boost);

/// With no `lasts`, for as long as the condition usually does.
void afflict(World& world, Thing& creature, const ConditionDef& condition, std::optional<Ticks> lasts,
             const Thing* by);

/// Brings healing, boosts and conditions up to date. Time passes by the clock in `realtime`, and otherwise
/// only by turns.
void pass_time(World& world, Thing& creature);
/// What each turn costs a creature: its light burns, its fight cools, and on a `turns` grid its time passes.
void spend_turn(World& world, Thing& creature);

}  // namespace riffle::world

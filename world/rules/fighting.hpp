#pragma once

#include "world/rules/actions.hpp"

namespace riffle::world {

/// Whether `actor` may harm `target` at all, wherever the two stand.
Objection check_violence(const World& world, const Thing& actor, const Thing& target);
bool has_line_of_fire(const Thing& actor, const Thing& target, int range);
/// In `realtime`, the foe that this creature will strike at its next round.
Thing* engaged_foe(const World& world, const Thing& creature);

/// Puts both in a fight with each other.
void trade_blows(World& world, Thing& attacker, Thing& target);
/// Returns whether the victim died of it. `cause` is the killer, where no creature is.
bool hurt(World& world, Thing& victim, int damage, Thing* by, std::string_view cause);
void gain_experience(World& world, Thing& player, std::int64_t experience);

/// Brings healing and boosts up to date. Time passes by the clock in `realtime`, and otherwise only by turns.
void pass_time(World& world, Thing& creature);
/// What each turn costs a creature: its light burns, its fight cools, and on a `turns` grid its time passes.
void spend_turn(World& world, Thing& creature);
/// One turn's rest. Returns whether there is more to regain.
bool rest_once(World& world, Thing& player);

}  // namespace riffle::world

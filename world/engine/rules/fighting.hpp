#pragma once

#include "world/engine/rules/actions.hpp"
#include "world/engine/rules/mechanics.hpp"

namespace riffle::world {

Objection check(const World& world, const Strike& strike);
void apply(World& world, const Strike& strike);

/// Whether `actor` may harm `target` at all, wherever the two stand.
Objection check_violence(const World& world, const Thing& actor, const Thing& target);
bool has_line_of_fire(const Thing& actor, const Thing& target, int range);
/// By hand, or with a weapon that shoots.
bool can_strike_from_here(const Thing& actor, const Thing& target);
/// In `realtime`, the foe that this creature will strike in its own time.
inline Thing* engaged_foe(const World& world, const Thing& creature) {
  return mechanics_of(creature).foe_to_strike(world, creature);
}
/// A hostile monster that follows nobody.
bool is_threat(const Thing& thing);

/// The dice of its weapon or bare hand, before the rules' formula.
std::int64_t roll_blow(const Thing& actor, Rng& combat_rng);
/// The same for this weapon, or with null for a bare hand.
std::int64_t roll_blow(const Thing& actor, const Thing* weapon, Rng& combat_rng);
/// Puts both in a fight with each other.
inline void trade_blows(World& world, Thing& attacker, Thing& target) {
  mechanics_of(attacker).join_fight(world, attacker, target);
}
/// Notes, for all that asks how lately the creature fought, that it has just attacked or been attacked.
void note_exchange(World& world, Thing& creature, bool is_attacker);
/// Emits the hit or the miss, and does its harm.
void land_blow(World& world, Thing& attacker, Thing& target, const Blow& blow, const Thing* weapon = nullptr);
/// For a victim that has no health left.
void kill(World& world, Thing& victim, Thing* killer, std::optional<Bearer> cause);
/// A victim who dies of it stays where it is until the listeners of `Killed` have run.
void hurt(World& world, Thing& victim, int damage, Thing* by, std::optional<Bearer> cause = {});

/// In a fight that still has another side.
bool is_under_attack(const World& world, const Thing& player);

}  // namespace riffle::world

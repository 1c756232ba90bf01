#pragma once

// A fight goes on by itself, a blow from each side in each round, whatever else its players type.

#include "world/engine/rules/actions.hpp"

namespace riffle::world::circle {

Objection check_attack(const World& world, const Thing& attacker, const Thing& victim);
/// Nothing happens if the creature has a foe already.
void start_fighting(World& world, Thing& creature, const Thing& foe);
void stop_fighting(World& world, Thing& creature);
/// Ends its fight, and that of all who were fighting it.
void part_from_foes(World& world, Thing& creature);

/// What `kill` does: the nimbler of the two strikes first.
Objection attack(World& world, Thing& attacker, Thing& victim);
/// One blow with the weapon. With a skill, that multiplies its damage.
void strike(World& world, Thing& attacker, Thing& victim, const SpellDef* skill = nullptr);
/// 0 is a miss. The attacker may be the victim. Returns whether it did any harm, and left the victim alive.
bool harm(World& world, Thing& attacker, Thing& victim, int amount, Means means = {});
/// With no attacker and no defense. Below 0 it heals.
void wound(World& world, Thing& victim, int amount);
/// With no loss of experience.
void slay(World& world, Thing& victim, Thing* killer, std::optional<Bearer> cause = {});

void fight_round(World& world);

}  // namespace riffle::world::circle

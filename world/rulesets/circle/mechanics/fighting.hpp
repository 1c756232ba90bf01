#pragma once

#include "world/engine/rules/mechanics.hpp"
#include "world/rulesets/circle/mechanics/numbers.hpp"

// A fight goes on by itself, a blow from each side in each round, whatever else its players type.

namespace riffle::world::circle {

/// Whom these rules keep from harm, wherever the two stand.
Objection check_protection(const World& world, const Thing& attacker, const Thing& victim);
Objection check_attack(const World& world, const Thing& attacker, const Thing& victim);

/// Nothing happens if the creature has a foe already.
void start_fighting(World& world, Thing& creature, const Thing& foe);
void stop_fighting(World& world, Thing& creature);
/// Ends its fight, and that of all who were fighting it.
void part_from_foes(World& world, Thing& creature);
/// The attacker turns from the ally to the rescuer.
void step_between(World& world, Thing& rescuer, Thing& ally, Thing& attacker);
/// What any attack does to both sides, apart from its harm.
void engage(World& world, Thing& attacker, Thing& victim);

// The action `Strike`.
Objection check_strike(const World& world, const Strike& strike);
/// When it opens a fight, the nimbler of the two strikes first.
void apply_strike(World& world, const Strike& strike);
std::optional<Blow> resolve_strike(World& world, const Strike& strike, const Thing* weapon);
void after_blow(World& world, Thing& attacker, Thing& victim, const Blow& blow);

/// Has the attacker strike one blow that nobody asked for.
Objection strike(World& world, Thing& attacker, Thing& victim, const SpellDef* skill = nullptr);
/// By a skill or a spell. 0 is a miss.
void harm(World& world, Thing& attacker, Thing& victim, int amount, const SpellDef& means);
/// With no attacker, though the victim's defenses count. `message` is the number of its fight message.
void suffer(World& world, Thing& victim, int amount, int message, std::optional<Bearer> cause);
/// With no attacker and no defense. Below 0 it heals.
void wound(World& world, Thing& victim, int amount);

}  // namespace riffle::world::circle

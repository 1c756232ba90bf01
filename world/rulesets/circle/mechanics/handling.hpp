#pragma once

// What these rules, and triggers, add to taking, giving and wearing.

#include "world/engine/rules/actions.hpp"
#include "world/rulesets/circle/mechanics/numbers.hpp"

namespace riffle::world::circle {

Objection check_taking(const World& world, const Take& take);
Objection check_handing(const World& world, const HandOver& hand);
Objection check_wearing(const World& world, const Wear& wear);
Objection check_removing(const World& world, const Remove& remove);
/// Whether a curse keeps its holder from letting go of it.
bool is_stuck(const Thing& item);
/// For an item that is cursed.
Refusal stuck(const Thing& item);

// Each of these fires the triggers for an action that the rules allow, and is false if one has refused it.
bool triggers_allow(World& world, const Take& take);
bool triggers_allow(World& world, const HandOver& hand);
bool triggers_allow(World& world, const Wear& wear);
bool triggers_allow(World& world, const Remove& remove);

/// Whether the player has a hand free for one more thing.
Objection check_hands(const World& world, const Thing& creature);

/// One with no table keeps only what a quest or a script has it take, as in any game.
inline bool keeps_any_gift(const Thing& receiver) {
  return receiver.is_player() || receiver.monster->ruleset != nullptr || is_charmed(receiver);
}

void after_taking(World& world, const Taken& taken);
void after_dropping(World& world, const Dropped& dropped);
void after_giving(World& world, const Given& given);
/// What the killer's `auto` toggles do with the corpse that has just been left there.
void loot_corpse(World& world, Place room);
/// For a trifle.
void sacrifice(World& world, Thing& actor, Thing& thing);

}  // namespace riffle::world::circle

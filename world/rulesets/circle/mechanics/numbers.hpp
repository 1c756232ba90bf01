#pragma once

// A creature's numbers, and the dice.

#include "world/engine/state/stats.hpp"
#include "world/engine/state/traits.hpp"
#include "world/rulesets/circle/mechanics/realm.hpp"

namespace riffle::world::circle {

inline constexpr Ticks kRound = seconds(2);

/// From `low` to `high`, both included.
inline int roll(Place place, int low, int high) { return place.level->combat_rng.between(low, high); }
/// `power` is also the formula's `blow`.
int evaluate_for(const World& world, const Formula& formula, const Thing& actor,
                 const Thing* target = nullptr, std::int64_t power = 0, int skill = 0);

int stat(const Thing& creature, std::string_view name);
/// Without what it wears and its conditions.
int own_stat(const Thing& creature, std::string_view name);
/// Its own, and within the stat's bounds.
void set_stat(World& world, Thing& creature, std::string_view name, std::int64_t to);

/// To no more than its most. It does not kill.
void set_health(World& world, Thing& creature, std::int64_t health);
void set_mana(World& world, Thing& creature, std::int64_t mana);
void spend_moves(World& world, Thing& creature, int moves);
/// Hunger, thirst or drunkenness. One that is below 0 never changes.
void change_need(World& world, Thing& player, std::string_view name, int by);

/// By nature, from what it wears and from its conditions.
Affects affects_of(const Thing& creature);
inline bool has_affect(const Thing& creature, Affect affect) { return affects_of(creature).has(affect); }
/// "good", "neutral" or "evil".
std::string_view alignment_of(const Thing& creature);
int moves_left(const Thing& creature);
Position position_of(const Thing& creature);

inline bool is_awake(const Thing& creature) { return position_of(creature) > Position::sleeping; }
inline bool is_charmed(const Thing& creature) { return has_affect(creature, Affect::charmed); }
inline Thing* foe_of(const World& world, const Thing& creature) {
  const Fight& fight = creature.creature->fight;
  return fight.is_engaged ? world.things.find(fight.foe) : nullptr;
}
inline Thing* leader_of(const World& world, const Thing& creature) {
  return world.things.find(body_of(creature).leader);
}
/// Whether `bars` has the creature's alignment or its class.
bool is_barred(const Thing& creature, std::span<const SmallString> bars);
/// It can do nothing that takes a turn until so much later. Where time passes by turns, a round of that is a
/// turn.
void delay(World& world, Thing& creature, Ticks lag);

/// In percent. A skill can have been given before the level at which it can be practiced.
int skill_in(const Thing& creature, const SpellDef& spell);
/// By an abbreviation of its name, or of each word of that. Null if there is none.
const SpellDef* spell_called(const World& world, std::string_view name);
const SpellDef* skill_with_id(const World& world, std::string_view id);

const Career& career_of(const Thing& creature);
Career& edit_career(World& world, Thing& player);
bool has_toggle(const Thing& creature, std::string_view name);

}  // namespace riffle::world::circle

#pragma once

#include <string_view>

#include "world/content/definitions/world_defs.hpp"
#include "world/engine/state/character.hpp"
#include "world/engine/state/level.hpp"

// What a game's own rules make of a creature: its class, its stats, its conditions and its skills.

namespace riffle::world {

/// A player's rules go with the life that they have, and a monster's with the place where it is.
inline const Rulebook& rules_of(const Thing& creature) {
  const WorldDefs& defs = **creature.creature->defs;
  if (defs.run_rules.empty()) return defs.rules;
  if (!creature.is_player())
    return creature.place() ? defs.rules_in(*creature.place().level->zone) : defs.rules;
  const Boxed<Run>& run = record_of(creature).run;
  return run ? defs.rules_of_run(run->zone) : defs.rules;
}
inline const Ruleset& ruleset_of(const Thing& creature) { return *rules_of(creature).ruleset; }

/// Null for a monster, for a player who has not chosen, and while the rules lack their class.
const ClassDef* class_of(const Thing& creature);

/// Those of the run that the player is in, or else those that belong to no run.
std::vector<const ClassDef*> classes_open_to(const Thing& player);

/// What a player began with and has gained of a stat, of health, of mana or of practices.
Grown grown(const Thing& player, std::string_view name);
int shift_of(const Thing& creature, std::string_view name);
void shift_stat(World& world, Thing& creature, std::string_view name, std::int64_t by);
/// From what the creature wears, from its conditions and from its shifts.
int bonus_to(const Thing& creature, std::string_view name);
int lasting_boost_to(const Thing& creature, Stat stat);
/// With no bonus.
int bare_stat_of(const Thing& creature, const StatDef& stat);
int stat_of(const Thing& creature, const StatDef& stat);

inline Qualities qualities_of(const Thing& creature) {
  return ruleset_of(creature).traits.qualities_of(creature);
}
inline bool has_quality(const Thing& creature, Quality quality) {
  return qualities_of(creature).has(quality);
}
/// Out of health, where the rules let a creature live for a while longer.
inline bool is_down(const Thing& creature) { return body_of(creature).health <= 0 && !creature.is_dying(); }
/// It notices nothing that is not done to it.
inline bool is_oblivious(const Thing& creature) {
  return body_of(creature).posture == Posture::sleeping || is_down(creature);
}
int practices_left(const Thing& player);

/// The first of the creature's conditions that has this trait, or null.
const ConditionDef* condition_with(const Thing& creature, bool ConditionDef::* trait);
bool has_condition(const Thing& creature, std::string_view id);
inline bool is_helpless(const Thing& creature) {
  return is_down(creature) || condition_with(creature, &ConditionDef::helpless) != nullptr;
}
/// Helpless until it is hurt. Nobody strikes such a one without meaning to.
bool is_asleep(const Thing& creature);
/// How many times as long its moves take.
int slowness_of(const Thing& creature);
bool is_in_cover_from(const Thing& creature, const Thing& viewer);
/// False if `is_unseen_by` is false for every viewer, which spares asking that of each.
bool may_be_unseen(const Thing& thing);
/// Whether a condition or cover hides `thing` from the viewer.
bool is_unseen_by(const Thing& thing, const Thing& viewer);

bool knows(const Thing& creature, const SpellDef& spell);
/// In percent. It is 0 for what is not known.
int proficiency(const Thing& creature, const SpellDef& spell);
/// Until it can be used again.
Ticks cooldown_left(const Thing& creature, const SpellDef& spell);

}  // namespace riffle::world

#include "world/state/traits.hpp"

#include <algorithm>

#include "world/state/stats.hpp"

namespace riffle::world {
namespace {

constexpr int kPerfect = 100;

int entry_or_zero(const StatValues& values, std::string_view name) {
  const auto found = values.find(name);
  return found == values.end() ? 0 : found->second;
}

bool is_class_skill(const Thing& player, const SpellDef& spell) {
  const auto level = spell.classes.find(standing_of(player).calling);
  return level != spell.classes.end() && level->second <= experience_level(player);
}

}  // namespace

const ClassDef* class_of(const Thing& creature) {
  if (!creature.is_player() || standing_of(creature).calling.empty()) return nullptr;
  return find_in(rules_of(creature).classes, standing_of(creature).calling);
}

Grown grown(const Thing& player, std::string_view name) {
  const auto& growth = standing_of(player).growth;
  const auto found = growth.find(name);
  return found == growth.end() ? Grown{} : found->second;
}

int bonus_to(const Thing& creature, std::string_view name) {
  const Rulebook& rules = rules_of(creature);
  if (!rules.has_bonuses) return 0;
  std::int64_t bonus = 0;
  count_work(cost::kGlance, creature.contents().size());
  for (const Thing* item : creature.contents()) {
    if (item->is_worn()) bonus += entry_or_zero(item->item->stats, name);
  }
  for (const ActiveCondition& active : body_of(creature).conditions) {
    if (const ConditionDef* condition = find_in(rules.conditions, active.id))
      bonus += entry_or_zero(condition->stats, name);
  }
  return within_growth(bonus);
}

int stat_of(const Thing& creature, const StatDef& stat) {
  int own = stat.monsters;
  if (creature.is_player()) {
    const Grown so_far = grown(creature, stat.id);
    own = so_far.start.value_or(0) + so_far.gained;
  } else if (creature.monster->stats.contains(stat.id)) {
    own = entry_or_zero(creature.monster->stats, stat.id);
  }
  return std::clamp(own + bonus_to(creature, stat.id), stat.min, stat.max);
}

int practices_left(const Thing& player) {
  const Grown practices = grown(player, growing::kPractices);
  return std::max(practices.start.value_or(0) + practices.gained - standing_of(player).practices_spent, 0);
}

const ConditionDef* condition_with(const Thing& creature, bool ConditionDef::* trait) {
  for (const ActiveCondition& active : body_of(creature).conditions) {
    const ConditionDef* condition = find_in(rules_of(creature).conditions, active.id);
    if (condition != nullptr && condition->*trait) return condition;
  }
  return nullptr;
}

bool has_condition(const Thing& creature, std::string_view id) {
  return std::ranges::count(body_of(creature).conditions, id, &ActiveCondition::id) > 0;
}

int slowness_of(const Thing& creature) {
  int slowness = 1;
  for (const ActiveCondition& active : body_of(creature).conditions) {
    if (const ConditionDef* condition = find_in(rules_of(creature).conditions, active.id))
      slowness = std::max(slowness, condition->slow);
  }
  return slowness;
}

bool is_unseen_by(const Thing& thing, const Thing& viewer) {
  return thing.creature && &thing != &viewer && condition_with(thing, &ConditionDef::unseen) != nullptr &&
         condition_with(viewer, &ConditionDef::sees_unseen) == nullptr;
}

bool knows(const Thing& creature, const SpellDef& spell) {
  if (creature.monster)
    return std::ranges::count(creature.monster->spells, spell.key, &DefinitionRef::key) > 0;
  return (spell.level && *spell.level <= experience_level(creature)) || is_class_skill(creature, spell) ||
         standing_of(creature).spells.contains(spell.key);
}

int proficiency(const Thing& creature, const SpellDef& spell) {
  if (!knows(creature, spell)) return 0;
  const bool needs_practice = creature.is_player() && rules_of(creature).own.practice &&
                              is_class_skill(creature, spell) &&
                              !standing_of(creature).spells.contains(spell.key);
  return needs_practice ? entry_or_zero(standing_of(creature).practiced, spell.key) : kPerfect;
}

Ticks cooldown_left(const Thing& creature, const SpellDef& spell) {
  const std::vector<Cooldown>& cooldowns = body_of(creature).cooldowns;
  const auto found = std::ranges::find(cooldowns, spell.key, &Cooldown::spell);
  return found == cooldowns.end() ? Ticks{} : found->left;
}

}  // namespace riffle::world

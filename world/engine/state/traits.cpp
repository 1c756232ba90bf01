#include "world/engine/state/traits.hpp"

#include <algorithm>

#include "world/engine/state/staff_sight.hpp"
#include "world/engine/state/stats.hpp"
#include "world/engine/state/world.hpp"

namespace riffle::world {
namespace {

constexpr int kPerfect = 100;

int entry_or_zero(const StatValues& values, std::string_view name) {
  const auto found = values.find(name);
  return found == values.end() ? 0 : found->second;
}

bool is_class_skill(const Thing& player, const SpellDef& spell) {
  const auto level = spell.classes.find(record_of(player).class_id);
  return level != spell.classes.end() && level->second <= experience_level(player);
}

/// Over what the creature wears, and its conditions.
int sum_of(const Thing& creature, std::string_view name, StatValues ItemDef::* of_items,
           StatValues ConditionDef::* of_conditions) {
  std::int64_t sum = 0;
  count_work(cost::kGlance, creature.contents().size());
  for (const Thing* item : creature.contents()) {
    if (item->is_worn()) sum += entry_or_zero((*item->item).*of_items, name);
  }
  for (const ActiveCondition& active : body_of(creature).conditions) {
    if (const ConditionDef* condition = find_in(rules_of(creature).conditions, active.id))
      sum += entry_or_zero(condition->*of_conditions, name);
  }
  return within_growth(sum);
}

/// Whether it was cached must not show in a replay, so this counts no work.
bool wears_altered_stats(const Thing& creature) {
  std::optional<bool>& cached = creature.creature->wears_altered_stats;
  if (!cached)
    cached = std::ranges::any_of(creature.contents(), [](const Thing* item) {
      return item->is_worn() && item->state->altered && !item->state->altered->stats.empty();
    });
  return *cached;
}

}  // namespace

const ClassDef* class_of(const Thing& creature) {
  if (!creature.is_player() || record_of(creature).class_id.empty()) return nullptr;
  return find_in(rules_of(creature).classes, record_of(creature).class_id);
}

std::vector<const ClassDef*> classes_open_to(const Thing& player) {
  const Rulebook& rules = rules_of(player);
  std::vector<const ClassDef*> open;
  if (is_in_run(player)) {
    for (const std::string& id : player.place().level->zone->run->classes) {
      if (const ClassDef* class_def = find_in(rules.classes, id)) open.push_back(class_def);
    }
    return open;
  }
  for (const auto& [id, class_def] : rules.classes) {
    if (!rules.run_classes.contains(id)) open.push_back(class_def.get());
  }
  return open;
}

Grown grown(const Thing& player, std::string_view name) { return record_of(player).growth.value_of(name); }

int bonus_to(const Thing& creature, std::string_view name) {
  if (!rules_of(creature).has_bonuses && !wears_altered_stats(creature)) return shift_of(creature, name);
  std::int64_t sum = shift_of(creature, name) + sum_of(creature, name, &ItemDef::stats, &ConditionDef::stats);
  sum += ruleset_of(creature).traits.bonus_to(creature, name);
  for (const ActiveCondition& active : body_of(creature).conditions) sum += entry_or_zero(active.stats, name);
  for (const Thing* item : creature.contents()) {
    if (item->is_worn() && item->state->altered) sum += entry_or_zero(item->state->altered->stats, name);
  }
  return within_growth(sum);
}

int shift_of(const Thing& creature, std::string_view name) {
  return entry_or_zero(body_of(creature).shifts, name);
}

void shift_stat(World& world, Thing& creature, std::string_view name, std::int64_t by) {
  if (by == 0) return;
  StatValues& shifts = world.ledger.edit_body(creature).shifts;
  int& shift = shifts[name];
  shift = within_growth(shift + by);
  if (shift == 0) shifts.erase(name);
}

int lasting_boost_to(const Thing& creature, Stat stat) {
  if (!rules_of(creature).has_boosts) return 0;
  return sum_of(creature, enum_name(stat), &ItemDef::boosts, &ConditionDef::boosts);
}

int bare_stat_of(const Thing& creature, const StatDef& stat) {
  int own = stat.monsters;
  if (creature.is_player()) {
    const Grown so_far = grown(creature, stat.id);
    own = so_far.start.value_or(0) + so_far.gained;
  } else if (creature.state->altered && creature.state->altered->stats.contains(stat.id)) {
    own = entry_or_zero(creature.state->altered->stats, stat.id);
  } else if (creature.monster->stats.contains(stat.id)) {
    own = entry_or_zero(creature.monster->stats, stat.id);
  }
  return own;
}

int stat_of(const Thing& creature, const StatDef& stat) {
  const int total =
      std::clamp(bare_stat_of(creature, stat) + bonus_to(creature, stat.id), stat.min, stat.max);
  if (!creature.is_player() || !stat.players_max) return total;
  if (!is_staff(creature)) return std::min(total, *stat.players_max);
  // One of the staff may have been given more than a player can have.
  const int given = bare_stat_of(creature, stat) + shift_of(creature, stat.id);
  return std::min(total, std::max(*stat.players_max, given));
}

int practices_left(const Thing& player) {
  const Grown practices = grown(player, growing::kPractices);
  return std::max(practices.start.value_or(0) + practices.gained - record_of(player).practices_spent, 0);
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

bool is_asleep(const Thing& creature) {
  const ConditionDef* condition = condition_with(creature, &ConditionDef::helpless);
  return condition != nullptr && std::ranges::count(condition->broken_by, Jolt::hurt) > 0;
}

int slowness_of(const Thing& creature) {
  const TerrainDef* terrain = terrain_at(creature.place());
  const bool is_surefooted = creature.monster && creature.monster->surefooted;
  int slowness = terrain != nullptr && !is_surefooted ? terrain->slow : 1;
  for (const ActiveCondition& active : body_of(creature).conditions) {
    if (const ConditionDef* condition = find_in(rules_of(creature).conditions, active.id))
      slowness = std::max(slowness, condition->slow);
  }
  return slowness;
}

bool may_be_unseen(const Thing& thing) {
  if (const Traits* traits = thing.item_traits()) return traits->is_invisible(thing);
  if (!thing.creature) return false;
  return is_unseen_staff(thing) || is_being_created(thing) ||
         qualities_of(thing).has_any_of({Quality::invisible, Quality::hiding}) ||
         condition_with(thing, &ConditionDef::unseen) != nullptr || terrain_at(thing.place()) != nullptr;
}

bool is_unseen_by(const Thing& thing, const Thing& viewer) {
  if (!may_be_unseen(thing)) return false;
  if (has_holylight(viewer)) return is_being_created(thing);
  if (const Traits* traits = thing.item_traits())
    return traits->is_invisible(thing) && !has_quality(viewer, Quality::sees_invisible);
  if (!thing.creature || &thing == &viewer) return false;
  if (is_unseen_staff(thing, viewer) || is_being_created(thing)) return true;
  const Qualities qualities = qualities_of(thing);
  if (qualities.has(Quality::invisible) && !has_quality(viewer, Quality::sees_invisible)) return true;
  if (qualities.has(Quality::hiding) && !has_quality(viewer, Quality::senses_hiding)) return true;
  const bool is_unseen =
      condition_with(thing, &ConditionDef::unseen) != nullptr || is_in_cover_from(thing, viewer);
  return is_unseen && condition_with(viewer, &ConditionDef::sees_unseen) == nullptr &&
         !has_quality(viewer, Quality::sees_invisible);
}

bool is_in_cover_from(const Thing& creature, const Thing& viewer) {
  const TerrainDef* terrain = terrain_at(creature.place());
  if (terrain == nullptr || !terrain->hides || viewer.place().level != creature.place().level) return false;
  return creature.creature->fight.turns_to_cool == 0 &&
         steps_between(point_of(creature.place()), point_of(viewer.place())) > 1;
}

bool knows(const Thing& creature, const SpellDef& spell) {
  if (creature.monster)
    return std::ranges::count(creature.monster->spells, spell.key, &DefinitionRef::key) > 0;
  const bool comes_with_level = spell.level && !record_of(creature).run;
  return (comes_with_level && *spell.level <= experience_level(creature)) ||
         is_class_skill(creature, spell) || record_of(creature).spells.contains(spell.key);
}

int proficiency(const Thing& creature, const SpellDef& spell) {
  if (!knows(creature, spell)) return 0;
  const bool needs_practice = creature.is_player() && rules_of(creature).own.practice &&
                              is_class_skill(creature, spell) &&
                              !record_of(creature).spells.contains(spell.key);
  return needs_practice ? entry_or_zero(record_of(creature).practiced, spell.key) : kPerfect;
}

Ticks cooldown_left(const Thing& creature, const SpellDef& spell) {
  const SmallList<Cooldown>& cooldowns = body_of(creature).cooldowns;
  const auto found = std::ranges::find(cooldowns, spell.key, &Cooldown::spell);
  return found == cooldowns.end() ? Ticks{} : found->left;
}

}  // namespace riffle::world

#include "world/engine/state/evaluation.hpp"

#include "world/engine/state/gear.hpp"
#include "world/engine/state/stats.hpp"
#include "world/engine/state/time_of_day.hpp"
#include "world/engine/state/traits.hpp"

namespace riffle::world {
namespace {

int armor_of(const Thing& creature) {
  count_work(cost::kGlance, creature.contents().size());
  int armor = 0;
  for (const Thing* item : creature.contents()) armor += item->is_worn() ? armor_of_item(*item) : 0;
  return armor;
}

class CreatureScope final : public Formula::Scope {
 public:
  CreatureScope(const World& world, const Parties& about) : world_(world), about_(about) {}

  [[nodiscard]] std::int64_t value(const Formula::Name& name) const override {
    if (name.word == "hour") return hour_of_day(world_);
    if (name.word == "blow" || rules().ruleset->traits.is_word_for_blow(name.word)) return about_.blow;
    if (name.word == "skill") return about_.skill;
    if (name.word == "level" && about_.level) return *about_.level;
    const Thing* creature = whose(name);
    return creature != nullptr ? number_named(world_, *creature, name.word).value_or(0) : 0;
  }

  [[nodiscard]] std::span<const std::int64_t> table(const Formula::Name& name) const override {
    const Thing* creature = whose(name);
    const std::vector<std::int64_t>* row =
        rules().entry(creature != nullptr ? class_of(*creature) : nullptr, &Upbringing::tables, name.word);
    return row != nullptr ? *row : std::span<const std::int64_t>{};
  }

 private:
  [[nodiscard]] const Rulebook& rules() const {
    return about_.actor != nullptr ? rules_of(*about_.actor) : world_.defs->rules;
  }

  [[nodiscard]] const Thing* whose(const Formula::Name& name) const {
    return name.is_of_target && about_.target != nullptr ? about_.target : about_.actor;
  }

  const World& world_;
  const Parties& about_;
};

}  // namespace

std::optional<std::int64_t> number_named(const World& world, const Thing& creature, std::string_view name) {
  const Rulebook& rules = rules_of(creature);
  if (name == "level") return level_of(creature);
  if (name == "experience")
    return creature.monster ? creature.monster->experience + shift_of(creature, name)
                            : record_of(creature).experience;
  if (name == "gold") return creature.amount();
  if (name == "health") return body_of(creature).health;
  if (name == "max_health") return max_health(creature);
  if (name == "mana") return body_of(creature).mana;
  if (name == "max_mana") return max_mana(creature);
  if (name == "armor") return armor_of(creature);
  if (name == "hittability") return hittability(world, creature);
  if (name == "is_player") return creature.is_player();
  if (name == "is_armed") return worn_in(creature, Slot::weapon) != nullptr;
  if (const StatDef* stat = rules.stat(name)) return stat_of(creature, *stat);
  if (const auto number = rules.ruleset->traits.number_named(creature, name)) return number;
  if (const ClassDef* class_def = find_in(rules.classes, name)) return class_of(creature) == class_def;
  if (rules.conditions.contains(name)) return has_condition(creature, name);
  if (const SpellDef* skill = find_in(rules.skills, name)) return proficiency(creature, *skill);
  return std::nullopt;
}

std::int64_t evaluate(const World& world, const Formula& formula, const Parties& about, Rng& rng) {
  return formula.evaluate(CreatureScope{world, about}, rng);
}

std::int64_t evaluate(const World& world, const Amount& amount, const Parties& about, Rng& rng) {
  return amount.formula ? std::max<std::int64_t>(evaluate(world, *amount.formula, about, rng), 0)
                        : amount.dice.roll(rng);
}

}  // namespace riffle::world

#include "world/rulesets/circle/mechanics/appraisal.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "world/base/words.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/state/gear.hpp"
#include "world/engine/state/own_values.hpp"
#include "world/language/measures.hpp"
#include "world/language/phrases.hpp"
#include "world/language/wording.hpp"
#include "world/rulesets/circle/mechanics/items.hpp"
#include "world/rulesets/circle/mechanics/numbers.hpp"
#include "world/rulesets/circle/mechanics/terms_in_words.hpp"

namespace riffle::world::circle {
namespace {

std::string spell_names(const World& world, std::span<const int> numbers) {
  std::vector<std::string> names;
  for (const int number : numbers) {
    if (const SpellDef* spell = index_of(world).spell(number)) names.push_back(spell->name);
  }
  return names.empty() ? worded<"circle.identify.no_spell", "nothing">() : joined_by_and(names);
}

std::string damage_in_words(const Dice& dice) {
  return if_shown(Measure::damage,
                  worded<"circle.identify.damage", "Its {@damage} is {dice}.">(spelled(dice)));
}

std::string armor_in_words(int armor) {
  return if_shown(Measure::armor, worded<"circle.identify.armor", "Its {@armor} is {armor}.">(armor));
}

/// It is empty for an item whose values tell a player nothing.
std::string use_of(const World& world, const Thing& item) {
  if (const std::optional<Dice>& damage = alterations_of(item).damage) return damage_in_words(*damage);
  if (const std::optional<int>& armor = alterations_of(item).armor) return armor_in_words(-*armor);
  if (item_table(item) == nullptr) return item.item->damage ? damage_in_words(*item.item->damage) : "";
  const Values& values = values_of(item);
  switch (table_of(*item.item)->type) {
    case ItemType::scroll:
    case ItemType::potion:
      return worded<"circle.identify.casts", "It casts {spells}{shows_level|yes=, at {@level} {level}}.">(
          spell_names(world, std::span{values}.subspan(1)), shows(Measure::level), values[0]);
    case ItemType::wand:
    case ItemType::staff:
      return worded<"circle.identify.charges", "It casts {spells}, and has {left} of {most} charges.">(
          spell_names(world, std::span{values}.subspan(3)), values[2], values[1]);
    case ItemType::weapon:
      return damage_in_words(dice_of(values));
    case ItemType::armor:
      return armor_in_words(values[0]);
    default:
      return "";
  }
}

std::string appraisal_of_item(const World& world, const Thing& item) {
  const ItemFacts& facts = item.item->extensions.get<ItemFacts>();
  const ItemChanges& changes = changes_of(item);
  std::vector<std::string> traits;
  for (const ItemFlag flag : changes.flags.value_or(facts.flags).members())
    traits.push_back(item_flag_name(flag));
  for (const Affect affect : facts.affects.members()) traits.push_back(affect_name(affect));
  for (const auto* bars : {&facts.bars, &changes.bars}) {
    for (const SmallString& barred : *bars)
      traits.push_back(worded<"circle.identify.barred", "not for {kind}">(alignment_name(barred)));
  }
  for (const auto& [name, by] : own_stats(item)) traits.push_back(fmt::format("{} {:+}", name, by));
  std::string text = worded<"circle.identify.item",
                            "{Item}: {type}, of {shows_heft|yes={@heft} {heft} and }value {value}"
                            "{shows_level|yes=, for {@level} {level} and up}.">(
      name_of(item), item_type_name(nearest_type_of(*item.item)), shows(Measure::heft), heft(item),
      cost_of(item), shows(Measure::level), std::max(facts.level, 1));
  if (const std::string use = use_of(world, item); !use.empty()) text += "\n" + use;
  if (!traits.empty())
    text += "\n" + worded<"circle.identify.traits", "Also: {traits}.">(joined_by_commas(traits));
  return text;
}

}  // namespace

std::string appraisal_of(const World& world, const Thing& thing) {
  if (!thing.creature) return appraisal_of_item(world, thing);
  const int armor_class = evaluate_for(world, rules_in(world).armor_class, thing);
  const std::string defenses = joined_by_and(
      {if_shown(Measure::health,
                worded<"circle.identify.health", "{health} {@health:health}">(body_of(thing).health)),
       if_shown(Measure::armor,
                worded<"circle.identify.armor_class", "{@armor} class {armor}">(armor_class))});
  const std::string numbers = joined_by_commas(
      {if_shown(Measure::level, worded<"circle.identify.level", "{@level} {level}">(level_of(thing))),
       worded<"circle.identify.defenses", "{defenses|empty=|with {defenses}}">(defenses)});
  return worded<"circle.identify.creature", "{Creature}{numbers|empty=|: {numbers}}.">(name_of(thing),
                                                                                       numbers) +
         "\n" + abilities_of(thing);
}

std::string abilities_of(const Thing& creature) {
  std::vector<std::string> shown;
  for (const StatDef& def : rules_of(creature).own.stats) {
    if (!def.hidden) shown.push_back(fmt::format("{} {}", def.name, stat_of(creature, def)));
  }
  return fmt::format("{}", fmt::join(shown, "  "));
}

}  // namespace riffle::world::circle

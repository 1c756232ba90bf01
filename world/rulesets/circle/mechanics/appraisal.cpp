#include "world/rulesets/circle/mechanics/appraisal.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "world/base/words.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/state/gear.hpp"
#include "world/rulesets/circle/mechanics/items.hpp"
#include "world/rulesets/circle/mechanics/numbers.hpp"

namespace riffle::world::circle {
namespace {

template <class Enum>
void add_names(std::vector<std::string>& words, EnumSet<Enum> set) {
  for (const Enum member : set.members()) words.push_back(replaced(enum_name(member), "_", " "));
}

std::string spell_names(const World& world, std::span<const int> numbers) {
  std::vector<std::string> names;
  for (const int number : numbers) {
    if (const SpellDef* spell = index_of(world).spell(number)) names.push_back(spell->name);
  }
  return names.empty() ? "nothing" : listed(names);
}

std::string use_of(const World& world, const Thing& item) {
  if (item_table(item) == nullptr)
    return item.item->damage ? fmt::format("\nIts damage is {}.", spelled(*item.item->damage)) : "";
  const Values& values = values_of(item);
  switch (table_of(*item.item)->type) {
    case ItemType::scroll:
    case ItemType::potion:
      return fmt::format("\nIt casts {}, at level {}.", spell_names(world, std::span{values}.subspan(1)),
                         values[0]);
    case ItemType::wand:
    case ItemType::staff:
      return fmt::format("\nIt casts {}, and has {} of {} charges.",
                         spell_names(world, std::span{values}.subspan(3)), values[2], values[1]);
    case ItemType::weapon:
      return fmt::format("\nIts damage is {}.", spelled(dice_of(values)));
    case ItemType::armor:
      return fmt::format("\nIts armor is {}.", values[0]);
    default:
      return "";
  }
}

std::string appraisal_of_item(const World& world, const Thing& item) {
  const ItemFacts& facts = item.item->extensions.get<ItemFacts>();
  const ItemChanges& changes = changes_of(item);
  const Alterations altered = item.state->altered ? *item.state->altered : Alterations{};
  std::vector<std::string> traits;
  add_names(traits, changes.flags.value_or(facts.flags));
  add_names(traits, facts.affects);
  for (const auto* bars : {&facts.bars, &changes.bars}) {
    for (const std::string& barred : *bars) traits.push_back("not for " + barred);
  }
  for (const auto* bonuses : {&item.item->stats, &altered.stats}) {
    for (const auto& [name, by] : *bonuses) traits.push_back(fmt::format("{} {:+}", name, by));
  }
  return fmt::format("{}: {}, of heft {} and value {}, for level {} and up.{}{}", capitalized(name_of(item)),
                     enum_name(nearest_type_of(*item.item)), heft(item), cost_of(item),
                     std::max(facts.level, 1), use_of(world, item),
                     traits.empty() ? "" : fmt::format("\nAlso: {}.", fmt::join(traits, ", ")));
}

}  // namespace

std::string appraisal_of(const World& world, const Thing& thing) {
  if (!thing.creature) return appraisal_of_item(world, thing);
  return fmt::format("{}: level {}, with {} health and armor class {}.\n{}", capitalized(name_of(thing)),
                     level_of(thing), body_of(thing).health,
                     evaluate_for(world, rules_in(world).armor_class, thing), abilities_of(thing));
}

std::string abilities_of(const Thing& creature) {
  std::vector<std::string> shown;
  for (const StatDef& def : rules_of(creature).own.stats) {
    if (!def.hidden) shown.push_back(fmt::format("{} {}", def.name, stat_of(creature, def)));
  }
  return fmt::format("{}", fmt::join(shown, "  "));
}

}  // namespace riffle::world::circle

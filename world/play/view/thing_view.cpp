#include "world/play/view/thing_view.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "world/base/words.hpp"
#include "world/engine/sight/light.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/state/gear.hpp"
#include "world/engine/state/stats.hpp"
#include "world/engine/state/traits.hpp"

namespace riffle::world {

std::string item_facts(const Thing& thing) {
  const ItemDef& item = *thing.item;
  std::vector<std::string> facts;
  // What an item with a ruleset's table does is for that ruleset to tell.
  if (thing.is_card() || item.ruleset != nullptr) return "";
  // An enchantment shows only once it is known.
  const int enchantment = thing.state->known ? thing.state->enchantment : 0;
  if (!item.fixed) facts.push_back(fmt::format("heft {}", heft(thing)));
  if (item.wear && !item.damage && item.light == 0)
    facts.push_back(fmt::format("worn: {}", enum_name(*item.wear)));
  if (!is_disguised(thing)) {
    if (item.damage)
      facts.push_back("damage " +
                      spelled(Dice{item.damage->count, item.damage->sides, item.damage->plus + enchantment}));
    if (const int armor = enchantment != 0 ? armor_of_item(thing) : item.armor; armor != 0)
      facts.push_back(fmt::format("armor {:+}", armor));
    for (const auto& [stat, bonus] : item.boosts)
      facts.push_back(fmt::format("{} {:+}", replaced(stat, "_", " "), bonus));
    if (item.treasure && whereabouts(thing) && whereabouts(thing).level->is_run())
      facts.push_back(fmt::format("scores {}", item.value));
    if (item.strength != 0) facts.push_back(fmt::format("strength {:+}", item.strength));
    for (const auto& [stat, bonus] : item.stats) facts.push_back(fmt::format("{} {:+}", stat, bonus));
    if (item.charges > 1) facts.push_back(counted(item.charges - thing.state->uses, "charge"));
  }
  if (item.range > 0) facts.push_back(fmt::format("range {}", item.range));
  if (item.capacity > 0) facts.push_back(fmt::format("holds {}", item.capacity));
  if (shines(thing))
    facts.push_back(fmt::format("light {}{}", item.light,
                                item.burns > 0 ? " for " + counted(item.burns - *thing.burned, "turn") : ""));
  if (thing.state->known && thing.is_cursed()) facts.emplace_back("cursed");
  return facts.empty() ? "" : capitalized(fmt::format("{}.", fmt::join(facts, ", ")));
}

std::string lasting_conditions_of(const Thing& creature) {
  std::vector<std::string> names;
  for (const ActiveCondition& active : body_of(creature).conditions) {
    if (const ConditionDef* condition = find_in(rules_of(creature).conditions, active.id))
      names.push_back(condition->name);
  }
  return listed(names);
}

Text examined(const Thing& thing) {
  Text text{capitalized(name_of(thing)) + ".", Color::bright_white};
  const Appearance* look = thing.appearance();
  if (look != nullptr && !look->description.empty() && !is_disguised(thing))
    text.add(" ").append(look->description);
  if (const std::string facts = thing.item ? item_facts(thing) : ""; !facts.empty()) text.add("\n" + facts);
  if (thing.creature) {
    const std::vector<Thing*> worn = only(thing.contents(), &Thing::is_worn);
    text.add(fmt::format("\nCondition: {}.", condition_of(thing)));
    if (const std::string lasting = lasting_conditions_of(thing); !lasting.empty())
      text.add(" " + capitalized(lasting) + ".");
    if (thing.monster && thing.place().level->is_run()) {
      text.add(fmt::format(" Health {} of {}, and it hits for up to {}.", body_of(thing).health,
                           max_health(thing), toughened(*thing.place().level, thing.monster->damage.most())));
    }
    if (!worn.empty()) text.add(fmt::format(" Using {}.", list_names(worn)));
  } else if (thing.is_container() && thing.is_shut()) {
    text.add(fmt::format("\nIt {}.", how_shut(thing)));
  } else if (thing.is_container()) {
    text.add(thing.contents().empty() ? "\nIt is empty."
                                      : fmt::format("\nIt holds {}.", list_names(thing.contents())));
  }
  return text;
}

}  // namespace riffle::world

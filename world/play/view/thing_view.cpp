#include "world/play/view/thing_view.hpp"

#include <fmt/format.h>

#include "world/base/words.hpp"
#include "world/engine/sight/light.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/state/gear.hpp"
#include "world/engine/state/own_values.hpp"
#include "world/engine/state/stats.hpp"
#include "world/engine/state/traits.hpp"
#include "world/language/measures.hpp"
#include "world/language/phrases.hpp"
#include "world/language/wording.hpp"

namespace riffle::world {

namespace {

/// "armor -2". A stat that the game names or hides goes by what it says.
void add_bonus(std::vector<std::string>& facts, std::string_view stat, std::int64_t bonus) {
  const std::optional<Measure> measure = enum_named<Measure>(stat);
  if (!measure || shows(*measure))
    facts.push_back(fmt::format("{} {:+}", measure ? word_for(*measure) : stat, bonus));
}

std::string boost_name(const std::string& id) {
  if (id == enum_name(Stat::max_health)) return worded<"facts.max_health", "max {@health}">();
  return id == enum_name(Stat::light) ? worded<"facts.light_boost", "light">() : id;
}

}  // namespace

std::string item_facts(const Thing& thing) {
  const ItemDef& item = *thing.item;
  std::vector<std::string> facts;
  // What an item with a ruleset's table does is for that ruleset to tell.
  if (thing.is_card() || item.ruleset != nullptr) return "";
  // An enchantment shows only once it is known.
  const int enchantment = thing.state->known ? thing.state->enchantment : 0;
  if (!item.fixed && shows(Measure::heft))
    facts.push_back(worded<"facts.heft", "{@heft} {heft}">(heft(thing)));
  const std::optional<Dice> damage = own_damage(thing);
  if (item.wear && !damage && item.light == 0)
    facts.push_back(worded<"facts.worn", "worn: {slot}">(slot_name(*item.wear)));
  if (!is_disguised(thing)) {
    if (damage && shows(Measure::damage))
      facts.push_back(worded<"facts.damage", "{@damage} {dice}">(
          spelled(Dice{damage->count, damage->sides, damage->plus + enchantment})));
    if (const int armor =
            enchantment != 0 ? armor_of_item(thing) : alterations_of(thing).armor.value_or(item.armor);
        armor != 0)
      add_bonus(facts, "armor", armor);
    for (const auto& [stat, bonus] : item.boosts) add_bonus(facts, boost_name(stat), bonus);
    if (item.treasure && whereabouts(thing) && whereabouts(thing).level->is_run())
      facts.push_back(worded<"facts.scores", "scores {points}">(own_value(thing)));
    if (item.strength != 0) add_bonus(facts, "strength", item.strength);
    for (const auto& [stat, bonus] : own_stats(thing)) add_bonus(facts, stat, bonus);
    if (item.charges > 1)
      facts.push_back(
          worded<"facts.charges", "{count} {count|one=charge|charges}">(item.charges - thing.state->uses));
  }
  if (item.range > 0) facts.push_back(worded<"facts.range", "range {cells}">(item.range));
  if (item.capacity > 0) facts.push_back(worded<"facts.capacity", "holds {heft}">(item.capacity));
  if (shines(thing))
    facts.push_back(worded<"facts.light", "light {radius}{time|empty=| for {time}}">(
        item.light, item.burns > 0 ? time_in_words(item.burns - *thing.burned, TimeUnit::turn) : ""));
  if (thing.state->known && thing.is_cursed()) facts.emplace_back(worded<"facts.cursed", "cursed">());
  return facts.empty() ? "" : capitalized(joined_by_commas(facts) + ".");
}

std::string lasting_conditions_of(const Thing& creature) {
  std::vector<std::string> names;
  for (const ActiveCondition& active : body_of(creature).conditions) {
    if (const ConditionDef* condition = find_in(rules_of(creature).conditions, active.id))
      names.push_back(condition->name);
  }
  return joined_by_and(names);
}

Text examined(const Thing& thing) {
  Text text{capitalized(name_of(thing)) + ".", Color::bright_white};
  if (const Text description = description_of(thing); !description.empty()) text.add(" ").append(description);
  if (const std::string facts = thing.item ? item_facts(thing) : ""; !facts.empty()) text.add("\n" + facts);
  if (thing.creature) {
    const std::vector<Thing*> worn = only(thing.contents(), &Thing::is_worn);
    text.add("\n" + worded<"examine.condition", "Condition: {condition}.">(condition_of(thing)));
    if (const std::string lasting = lasting_conditions_of(thing); !lasting.empty())
      text.add(" " + capitalized(lasting) + ".");
    if (thing.monster && thing.place().level->is_run()) {
      text.add(" " +
               worded<"examine.numbers", "{@Health} {health} of {most}, and it hits for up to {damage}.">(
                   body_of(thing).health, max_health(thing),
                   toughened(*thing.place().level, own_damage(thing)->most())));
    }
    if (!worn.empty()) text.add(" " + worded<"examine.using", "Using {items}.">(list_names(worn)));
  } else if (thing.is_container() && thing.is_shut()) {
    text.add("\n" + worded<"examine.shut", "It is {is_locked|yes=locked|closed}.">(thing.is_locked()));
  } else if (thing.is_container()) {
    text.add("\n" + worded<"examine.contents", "{contents|empty=It is empty|It holds {contents}}.">(
                        list_names(thing.contents())));
  }
  return text;
}

}  // namespace riffle::world

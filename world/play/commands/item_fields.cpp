// The fields that items have under every ruleset, some of which monsters share.

#include <fmt/format.h>

#include <algorithm>

#include "world/base/words.hpp"
#include "world/content/loading/values.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/state/own_values.hpp"
#include "world/engine/state/stats.hpp"
#include "world/language/nouns.hpp"
#include "world/play/commands/fields.hpp"
#include "world/play/commands/staff_rules.hpp"

namespace riffle::world {
namespace {

/// A function that stores what it is given in one part of the thing's alterations.
template <class Part>
auto altering(World& world, Thing& thing, Part Alterations::* part) {
  return [&world, &thing, part](auto value) {
    Alterations own = alterations_of(thing);
    own.*part = std::move(value);
    set_alterations(world, thing, std::move(own));
  };
}

auto altering_number(World& world, Thing& thing, std::optional<int> Alterations::* part) {
  return [store = altering(world, thing, part)](std::int64_t number) { store(static_cast<int>(number)); };
}

SettableField own_name_field(World& world, Thing& thing) {
  SettableField field =
      text_field("name", kLongestOwnName, thing.item ? item_name(thing, true) : name_of(thing),
                 altering(world, thing, &Alterations::name));
  field.set = [set = std::move(field.set)](std::string_view typed) -> Objection {
    if (keywords_of(typed).empty()) return Refusal{"A name needs a word that players can type."};
    return set(typed);
  };
  return std::move(field).also_called({"shortdesc"});
}

SettableField damage_field(World& world, Thing& thing) {
  const std::optional<Dice> now = own_damage(thing);
  return {"damage", now ? spelled(*now) : "none", "dice such as 2d6+1",
          [&](std::string_view typed) -> Objection {
            const std::optional<Dice> dice = parse_dice(typed);
            if (!dice) return Refusal{"The field damage takes dice such as 2d6+1."};
            altering(world, thing, &Alterations::damage)(*dice);
            return std::nullopt;
          }};
}

/// As in tbaMUD, each use adds to what the item gave before.
SettableField apply_field(World& world, Thing& item) {
  std::vector<std::string> bonuses;
  for (const auto& [stat, bonus] : own_stats(item)) bonuses.push_back(fmt::format("{} {:+}", stat, bonus));
  const auto add_bonus = [&](std::string_view typed) -> Objection {
    std::vector<std::string> stats{std::string{growing::kHealth}, std::string{growing::kMana}};
    for (const StatDef& stat : world.defs->rules.own.stats) stats.push_back(stat.id);
    auto [word, amount] = first_word(typed);
    if (amount.starts_with('+')) amount.remove_prefix(1);
    const std::optional<std::int64_t> more = number_within(amount, {-kMostInAField, kMostInAField});
    if (!more) return Refusal{"The field apply takes a stat and what to add to it, such as: health 5"};
    const auto add_to = [&](std::size_t index) {
      StatValues own = alterations_of(item).stats;
      int& bonus = own[stats[index]];
      bonus = within_growth(bonus + *more);
      if (bonus == 0) own.erase(stats[index]);
      altering(world, item, &Alterations::stats)(std::move(own));
    };
    std::string stat = lowercase(word);
    if (stat == "maxhit") stat = growing::kHealth;
    if (stat == "maxmana") stat = growing::kMana;
    return choice_field("apply", stats, "", add_to).set(stat);
  };
  return {"apply", bonuses.empty() ? "none" : listed(bonuses), "a stat, and what to add", add_bonus};
}

}  // namespace

void add_fields_of_looks(World& world, Thing& thing, SettableFields& fields) {
  fields.push_back(own_name_field(world, thing));
  fields.push_back(text_field("aliases", kLongestOwnName, alterations_of(thing).aliases,
                              altering(world, thing, &Alterations::aliases)));
  fields.push_back(text_field("presence", kLongestOwnPresence, own_presence(thing).chars,
                              altering(world, thing, &Alterations::presence))
                       .also_called({"longdesc"}));
  fields.push_back(text_field("description", kLongestOwnDescription, own_description(thing).chars,
                              altering(world, thing, &Alterations::description)));
  fields.push_back(damage_field(world, thing));
}

SettableFields fields_of_item(World& world, Thing& item) {
  constexpr int kMostSetArmor = 1000;
  const Alterations& own = alterations_of(item);
  SettableFields fields;
  add_fields_of_looks(world, item, fields);
  fields.push_back(number_field("value", {0, bounded(kMostGold)}, own_value(item),
                                altering_number(world, item, &Alterations::value))
                       .also_called({"cost"}));
  fields.push_back(number_field("heft", {0, kMostInAField}, own.heft.value_or(item.item->heft),
                                altering_number(world, item, &Alterations::heft))
                       .also_called({"weight"}));
  fields.push_back(number_field("armor", {-kMostSetArmor, kMostSetArmor}, armor_of_item(item),
                                altering_number(world, item, &Alterations::armor)));
  fields.push_back(apply_field(world, item));
  staff_rules_of(*world.defs->rules.ruleset).add_item_fields(world, item, fields);
  return fields;
}

}  // namespace riffle::world

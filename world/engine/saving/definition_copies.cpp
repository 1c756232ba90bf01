#include "world/base/words.hpp"
#include "world/engine/boundary/rows.hpp"
#include "world/engine/saving/common_fields.hpp"
#include "world/engine/saving/details.hpp"
#include "world/engine/saving/json_fields.hpp"
#include "world/engine/saving/saved_parts.hpp"
#include "world/language/nouns.hpp"

// The copy of an item's definition, which what players own falls back on if its zone stops defining it.

namespace riffle::world {

void fields(Fields& io, Dice& dice) {
  io("count", dice.count)("sides", dice.sides)("plus", dice.plus);
  const bool can_be_rolled =
      dice.count >= 0 && dice.count <= Dice::kMostDice && (dice.count == 0 || dice.sides > 0);
  io.require(can_be_rolled && is_sane(dice.plus, -kMostGold), "its dice cannot be rolled");
}

void fields(Fields& io, Formula& formula) {
  std::string text = formula.text();
  io("text", text);
  try {
    if (io.is_reading()) formula = Formula{text};
  } catch (const Formula::Malformed& mistake) {
    io.require(false, fmt::format("a formula cannot be read: {}", mistake.what()));
  }
}

void fields(Fields& io, Amount& amount) {
  fields(io, amount.dice);
  io("formula", amount.formula);
}

void requirement_fields(Fields& io, Requirements& asked) {
  io("has_item", asked.has_item)("lacks_item", asked.lacks_item).unless_zero("has_gold", asked.has_gold);
  io("has_flag", asked.has_flag)("lacks_flag", asked.lacks_flag)
      .unless_zero("has_experience", asked.has_experience);
  io("on_quest", asked.on_quest)("done_quest", asked.done_quest)("when", asked.when);
  std::uint32_t other_hours = Hours::kAll & ~asked.hours.bits;
  io.unless_zero("other_hours", other_hours);
  if (io.is_reading()) asked.hours.bits = Hours::kAll & ~other_hours;
}

void fields(Fields& io, Detail& detail) { io("keywords", detail.keywords)("text", detail.text); }
void fields(Fields& io, DefinitionRef& name) { io("key", name.key); }
void fields(Fields& io, PlaceRef& place) {
  io("zone", place.zone)("spot", place.spot)("written", place.written);
}
void fields(Fields& io, DoorRef& door) { io("at", door.at)("exit", door.exit); }
void fields(Fields& io, Boost& boost) { io("stat", boost.stat)("by", boost.by)("lasts", boost.lasts.count); }

/// Each is kept under its key in a zone file.
template <class Kind>
void outcome_field(Fields& io, EffectDef& effect) {
  constexpr bool kIsFlag = std::same_as<decltype(Kind::value), Yes>;
  std::optional<std::conditional_t<kIsFlag, bool, decltype(Kind::value)>> value;
  if (const auto* had = effect.find<Kind>()) {
    if constexpr (kIsFlag) {
      value = true;
    } else {
      value = *had;
    }
  }
  io(Kind::kFacts.key, value);
  if (!io.is_reading() || !value) return;
  if constexpr (kIsFlag) {
    io.require(*value, "an outcome is false");
    effect.outcomes.emplace_back(Kind{});
  } else {
    effect.outcomes.emplace_back(Kind{*value});
  }
}

void fields(Fields& io, EffectDef& effect) {
  io("on", effect.on)("command", effect.command).unless_zero("affects", effect.affects);
  io("chance", effect.chance.millionths).unless_zero("once", effect.once)("id", effect.id);
  io.unless_zero("deed", effect.digest.behavior).unless_zero("words", effect.digest.words);
  io.unless_zero("twin", effect.digest.twin);
  requirement_fields(io, effect);
  io("otherwise", effect.otherwise).unless_zero("last", effect.last);
  io("refuse", effect.refuse)("message", effect.message)("others", effect.others);
  for_each_kind_of_outcome([&]<class Kind>(const Kind&) { outcome_field<Kind>(io, effect); });
  io.require((effect.on == EffectEvent::command) != effect.command.empty(),
             "an effect's command has no trigger, or its trigger no command");
}

void fields(Fields& io, ItemDef& item) {
  io("name", item.name)("keywords", item.keywords)
      .unless_zero("description", item.description)("details", item.details);
  io("disguise", item.disguise)("glyph", item.glyph).unless_zero("color", item.color);
  io("heft", item.heft)("value", item.value)("wear", item.wear)("damage", item.damage);
  io.unless_zero("armor", item.armor).unless_zero("strength", item.strength).unless_zero("range", item.range);
  io("ammunition", item.ammunition).unless_zero("stack", item.stack).unless_zero("capacity", item.capacity);
  io.unless_zero("light", item.light).unless_zero("burns", item.burns).unless_zero("cursed", item.cursed);
  io("effects", item.effects)("charges", item.charges)("verb", item.verb).unless_zero("aim", item.aim);
  io.unless_zero("treasure", item.treasure)("stats", item.stats)("boosts", item.boosts);
  io.unless_zero("lightens", item.lightens.millionths);
  for (const Ruleset* ruleset : all_rulesets()) ruleset->saved_parts.describe_item(io, item);
  io.require(is_sane(item.heft) && is_sane(item.stack) && item.value >= 0 && item.value <= kMostGold,
             "its heft, stack or value is out of range");
}

std::string details_of(const ItemDef& item) { return FieldWriter::write(item); }

ItemDef read_record(const DefinitionRow& row) {
  ItemDef item;
  read_details(row.details, item, "definitions", [&] { return row.key; });
  item.key = row.key;
  // A copy that began in format 1 has no keywords.
  if (item.keywords.empty())
    item.keywords = keywords_of(item.name + " " + row.key.substr(row.key.find(':') + 1));
  return item;
}

}  // namespace riffle::world

// Mobs become monsters, and objects items.

#include <algorithm>

#include "world/rulesets/circle/importing/writing.hpp"

namespace riffle::world::circle_import {
namespace {

// The most that a zone file takes of each.
constexpr int kMostOfALevel = 1000;
constexpr int kMostExperience = 100'000'000;
constexpr int kMostHeft = 1'000'000;
constexpr std::int64_t kMostOfAStat = 1'000'000;

Table appearance_of(Writing& writing, const Described& thing) {
  Table table;
  table.text("name", writing.scribe.plain(thing.name))
      .text("keywords", writing.scribe.plain(thing.keywords))
      .text("presence", writing.prose(thing, thing.presence));
  return table;
}

/// Dice that are too many or too large for a zone file become their mean.
Dice within_limits(Writing& writing, const Mob& mob, const Dice& dice) {
  constexpr std::int64_t kHighestMean = 1'000'000'000'000;
  if (dice.count <= Dice::kMostDice && dice.sides <= Dice::kMostSides) return dice;
  writing.remarks.warn(mob.origin, fmt::format("{}d{} is more than can be rolled, so its mean is used",
                                               dice.count, dice.sides));
  return exactly(std::min((dice.least() + dice.most()) / 2, kHighestMean));
}

std::string dice_literal(const Dice& dice) {
  if (dice.count == 0) return std::to_string(dice.plus);
  if (dice.plus == 0) return fmt::format(R"("{}d{}")", dice.count, dice.sides);
  return fmt::format(R"("{}d{}{:+}")", dice.count, dice.sides, dice.plus);
}

Table stats_table(const std::map<std::string_view, std::int64_t>& stats) {
  Table table;
  for (const auto& [stat, value] : stats) table.number(stat, std::clamp(value, -kMostOfAStat, kMostOfAStat));
  return table;
}

Table mob_facts(Writing& writing, const Mob& mob) {
  EnumSet<circle::MonsterFlag> flags = mob.flags;
  flags.set(circle::MonsterFlag::npc, false);
  flags.set(circle::MonsterFlag::special, false);
  Table facts;
  facts.names("flags", flags)
      .names("affects", mob.affects)
      .name("position", mob.position, circle::Position::standing)
      .name("usual_position", mob.usual_position, circle::Position::standing)
      .name("attack", mob.attack, circle::Attack::hit);
  writing.add_bindings(mob, facts);
  return facts;
}

Table object_facts(Writing& writing, const Object& object) {
  std::vector<int> values{object.values.begin(), object.values.end()};
  while (!values.empty() && values.back() == 0) values.pop_back();
  Table facts;
  facts.name("type", object.type, circle::ItemType::other)
      .numbers("values", values)
      .names("flags", object.flags)
      .names("wear", object.wear)
      .names("bars", object.bars)
      .names("affects", object.affects)
      .number("level", std::clamp(object.level, 0, kMostOfALevel), 0)
      .number("rent", object.rent, 0)
      .number("timer", std::max(object.timer, 0), 0)
      .text("action", writing.scribe.paragraphs(object.action));
  if (object.special == circle::Special::board)
    facts.number("read_level", object.board.read, 0)
        .number("write_level", object.board.write, 0)
        .number("remove_level", object.board.remove, 0);
  writing.add_bindings(object, facts);
  return facts;
}

}  // namespace

std::string mob_as_toml(Writing& writing, Vnum vnum, const Mob& mob) {
  const Dice health = mob.health.most() > 0 ? mob.health : exactly(1);
  return appearance_of(writing, mob)
      .text("description", writing.prose(mob, mob.description))
      .number("level", std::clamp(mob.level, 0, kMostOfALevel), 1)
      .raw("hp", dice_literal(within_limits(writing, mob, health)))
      .raw("damage", dice_literal(within_limits(writing, mob, mob.damage)))
      .number("gold", std::max(mob.gold, 0), 0)
      .number("experience", std::clamp(mob.experience, 0, kMostExperience))
      .table("stats", stats_table(mob.stats))
      .flag("trainer", mob.is_trainer)
      .raw("circle", mob_facts(writing, mob).in_braces())
      .section(fmt::format("monsters.{}", vnum));
}

std::string object_as_toml(Writing& writing, Vnum vnum, const Object& object) {
  std::map<std::string_view, std::int64_t> bonuses = object.stats;
  std::erase_if(bonuses, [](const auto& bonus) { return bonus.second == 0; });
  const std::string header = fmt::format("items.{}", vnum);
  Table table = appearance_of(writing, object);
  table.number("heft", std::clamp(object.weight, 0, kMostHeft), 1)
      .number("value", std::max(object.cost, 0), 0)
      .flag("fixed", !object.is_portable)
      .table("stats", stats_table(bonuses))
      .raw("circle", object_facts(writing, object).in_braces());
  return table.section(header) + writing.details(object, header, object.extras);
}

}  // namespace riffle::world::circle_import

// A character's numbers, skills, spells in force and quests.

#include "world/rulesets/circle/players/moving_character.hpp"

#include <fmt/format.h>

#include "world/rulesets/circle/mechanics/numbers.hpp"
#include "world/rulesets/circle/mechanics/progress.hpp"
#include "world/rulesets/circle/players/moving_items.hpp"
#include "world/rulesets/circle/players/moving_settings.hpp"
#include "world/rulesets/circle/triggers/variables.hpp"

namespace riffle::world::circle_import {
namespace {

const ClassDef* class_numbered(const World& world, int number) {
  constexpr auto kClassIds = std::to_array<std::string_view>({"mage", "cleric", "thief", "warrior"});
  if (number < 0 || number >= std::ssize(kClassIds)) return nullptr;
  return find_in(world.defs->rules.classes, kClassIds.at(static_cast<std::size_t>(number)));
}

std::map<std::string_view, int> base_numbers_of(const OldCharacter& old) {
  using namespace circle::stats;
  return {{"str", old.strength},
          {"str_add", old.strength_percent},
          {"int", old.intelligence},
          {"wis", old.wisdom},
          {kDexterity, old.dexterity},
          {"con", old.constitution},
          {kCharisma, old.charisma},
          {kArmorClass, old.armor_class},
          {kHitroll, old.hitroll},
          {kDamroll, old.damroll},
          {kAlignment, old.alignment},
          {kHunger, old.hunger},
          {kThirst, old.thirst},
          {kDrunk, old.drunkenness},
          {kMoves, old.moves.most},
          {"weight", old.weight},
          {"height", old.height},
          {"saving_para", old.saving_throws[0]},
          {"saving_rod", old.saving_throws[1]},
          {"saving_petri", old.saving_throws[2]},
          {"saving_breath", old.saving_throws[3]},
          {"saving_spell", old.saving_throws[4]},
          {growing::kHealth, old.health.most},
          {growing::kMana, old.mana.most},
          {growing::kPractices, old.practices}};
}

/// Each number counts as rolled up to the character's level, so that only later levels add to it.
void move_numbers(Move& move, const OldCharacter& old, Thing& player) {
  const int level = std::min(old.level, move.world.defs->rules.own.top_level);
  CharacterRecord& record = move.world.ledger.edit_record(player);
  record.experience = std::clamp<std::int64_t>(old.experience, 0, kMostGold);
  record.level_kept = level;
  for (const auto& [name, number] : base_numbers_of(old))
    record.growth[std::string{name}] = {.start = within_growth(number), .level = level};
  // The others, such as the age at birth, are wanted before the first login rolls them.
  for (const StatDef& stat : move.world.defs->rules.own.stats) {
    if (!record_of(player).growth.contains(stat.id))
      record.growth[stat.id] = {.start = within_growth(circle::evaluate_for(move.world, stat.start, player)),
                                .level = level};
  }
  if (experience_level(player) > level)
    move.report.remark("Characters whose experience is enough for a higher level, which they now have",
                       old.name);
}

void move_skills(Move& move, const OldCharacter& old, Thing& player) {
  constexpr int kWhole = 100;
  const circle::Index& index = circle::index_of(move.world);
  CharacterRecord& record = move.world.ledger.edit_record(player);
  for (const auto& [number, percent] : old.skills) {
    if (const SpellDef* spell = index.spell(number)) {
      record.practiced[spell->key] = std::clamp(percent, 0, kWhole);
    } else if (percent > 0) {
      move.report.remark(fmt::format("Characters who lose skill {}, which the rules do not have", number),
                         old.name);
    }
  }
  if (!is_staff(player)) return;
  for (const SpellDef* spell : index.spells) {
    record.spells.insert(spell->key);
    record.practiced[spell->key] = kWhole;
  }
}

/// That of the spell or skill, or else the one for what triggers bring on.
std::string condition_of_spell(const World& world, int number) {
  const SpellDef* spell = circle::index_of(world).spell(number);
  if (spell == nullptr) return "triggered";
  if (!circle::table_of(*spell)->condition.empty()) return circle::table_of(*spell)->condition;
  const std::string id = spell->key.substr(spell->key.find(':') + 1);
  return world.defs->rules.conditions.contains(id) ? id : "triggered";
}

/// In the old game, what has no hours left ends when the next one strikes.
Ticks span_of_hours(const World& world, int hours) {
  constexpr Ticks kEndless = seconds(1'000'000'000);
  if (hours < 0) return kEndless;
  return std::min(Ticks{(std::int64_t{hours} + 1) * circle::length_of_hour(world).count}, kEndless);
}

void move_spells_in_force(Move& move, const OldCharacter& old, Thing& player) {
  using circle::Affect;
  constexpr std::size_t kMostInForce = 64;
  std::vector<OldAffect> spells = old.spells;
  // Groups and masters are not saved, and hiding ends with the first command.
  circle::Affects lasting = old.affects;
  for (const Affect passing : {Affect::grouped, Affect::charmed, Affect::hiding}) lasting.set(passing, false);
  if (!lasting.empty()) spells.push_back({.spell = -1, .hours = -1, .affects = lasting});

  SmallList<ActiveCondition>& conditions = move.world.ledger.edit_body(player).conditions;
  for (const OldAffect& spell : spells) {
    if (spell.affects.has(Affect::charmed)) continue;
    const std::string id = condition_of_spell(move.world, spell.spell);
    const Ticks left = span_of_hours(move.world, spell.hours);
    // The lines of one spell make one condition.
    auto active = std::ranges::find_if(
        conditions, [&](const ActiveCondition& other) { return other.id == id && other.left == left; });
    if (active == conditions.end() && conditions.size() >= kMostInForce) {
      move.report.remark("Characters who had more spells in force than a character can have", old.name);
      continue;
    }
    if (active == conditions.end()) active = conditions.insert(active, {.id = id, .left = left});
    if (!spell.bonus.stat.empty()) {
      int& amount = active->stats[std::string{spell.bonus.stat}];
      amount = within_growth(std::int64_t{amount} + spell.bonus.amount);
    }
    if (!spell.affects.empty()) active->extensions.fill<circle::Affects>() |= spell.affects;
  }
}

/// It has to follow all that adds to the most of each.
void move_pools(World& world, const OldCharacter& old, Thing& player) {
  Body& body = world.ledger.edit_body(player);
  body.health = std::max(within_growth(old.health.now), 1);
  body.mana = std::max(within_growth(old.mana.now), 1);
  const int spent = circle::stat(player, circle::stats::kMoves) - std::max(old.moves.now, 1);
  circle::spend_moves(world, player, std::max(spent, 0));
}

void move_quests(Move& move, const OldCharacter& old, Thing& player) {
  circle::Career& career = circle::edit_career(move.world, player);
  career.quest_points = within_growth(old.quest_points);
  for (const Vnum quest : old.finished_quests) career.quests_done.insert({quest});
  if (old.quest == kNothing) return;
  const circle::Quest* quest = circle::index_of(move.world).quest({old.quest});
  if (quest == nullptr)
    return move.report.remark("Characters who were on a quest that no zone has", old.name);
  career.quest = quest->vnum;
  career.quest_count = std::max(old.quest_counter, 1);
  // The old game does not save how much of a quest's time is left.
  career.quest_hours = quest->hours;
}

void move_past(Move& move, const OldCharacter& old, Thing& player) {
  const std::int64_t now = move.request.now.time_since_epoch().count();
  circle::Career& career = circle::edit_career(move.world, player);
  if (old.born > 0) career.born = move.world.now + seconds(std::min<std::int64_t>(old.born - now, 0));
  career.played = seconds(bounded(old.seconds_played));
  career.last_seen = day_of(std::min(old.last_login, now)).value_or(Date{});
  career.is_killer = old.flags.has(OldFlag::killer);
  career.is_thief = old.flags.has(OldFlag::thief);
}

void move_coins(Move& move, const OldCharacter& old, Thing& player) {
  move.world.ledger.edit(player).amount = as_coins(old.gold);
  circle::edit_career(move.world, player).banked = as_coins(old.bank);
  move.report.moved(Counted::coins, as_coins(old.gold) + as_coins(old.bank));
  if (old.gold < 0 || old.bank < 0) move.report.remark("Characters whose debt is forgiven", old.name);
}

void move_script_state(Move& move, const OldCharacter& old, Thing& player) {
  for (const OldVariable& variable : old.variables) {
    if (circle::set_global(move.world, player.id, variable.name, variable.value, variable.context))
      move.report.remark("Characters who lose variables, until limits.vars_bytes is raised", old.name);
  }
  for (const Vnum trigger : old.triggers)
    move.report.remark(fmt::format("Characters who lose trigger {}, since none runs on a player", trigger),
                       old.name);
}

}  // namespace

void move_character(Move& move, const OldCharacter& old, Thing& player) {
  World& world = move.world;
  const ClassDef* class_def = class_numbered(world, old.class_number);
  if (class_def != nullptr) {
    world.ledger.edit_record(player).class_id = class_def->id;
  } else {
    move.report.remark(
        fmt::format("Characters of class {}, which the rules do not have, so that they choose another",
                    old.class_number),
        old.name);
  }
  move_settings(move, old, player);
  // One who never entered the old game has no numbers yet, and gets them at their first login.
  const bool has_begun = old.level > 0;
  if (has_begun) move_numbers(move, old, player);
  if (!has_begun && class_def != nullptr) circle::begin_class(world, player, *class_def);
  circle::set_stat(world, player, circle::stats::kSex, old.sex);
  move_skills(move, old, player);
  move_spells_in_force(move, old, player);
  give_items(move, old.items, player);
  if (has_begun) move_pools(world, old, player);
  move_coins(move, old, player);
  move_quests(move, old, player);
  move_past(move, old, player);
  move_script_state(move, old, player);
}

}  // namespace riffle::world::circle_import

// Putting creatures right: their health, their conditions, their fights and their skills.

#include <fmt/format.h>

#include <algorithm>

#include "world/base/words.hpp"
#include "world/content/documents/diagnostic.hpp"
#include "world/engine/rules/conditions.hpp"
#include "world/engine/rules/consequences.hpp"
#include "world/engine/rules/growth.hpp"
#include "world/engine/rules/health.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/sight/paths.hpp"
#include "world/engine/state/stats.hpp"
#include "world/language/nouns.hpp"
#include "world/language/wording.hpp"
#include "world/play/commands/afar.hpp"
#include "world/play/commands/power.hpp"
#include "world/play/commands/staff_rules.hpp"
#include "world/play/view/telling.hpp"

namespace riffle::world {
namespace {

/// Null, with the order refused, unless the name is of one whom its giver may change.
Thing* creature_to_mend(const Order& order, std::string_view name, Sought sought) {
  if (!name.empty())
    return thing_to_change(order, choose_anywhere(order.world, order.by, name, sought, true));
  order.refuse_usage();
  return nullptr;
}

void tell_of_mending(const Order& order, Thing& creature, Wording news) {
  order.world.ledger.commit_before_telling();
  if (&creature == order.by || !creature.is_player()) return;
  tell(order.world, creature, news.in(Color::bright_yellow, staff_name_for(order.by, creature)));
}

void restore_fully(const Order& order, Thing& creature) {
  Body& body = order.world.ledger.edit_body(creature);
  body.health = std::max(body.health, max_health(creature));
  body.mana = std::max(body.mana, max_mana(creature));
  body.cooldowns.clear();
  staff_rules_of(creature).refresh(order.world, creature);
  tell_of_mending(order, creature, wording<"staff.restored", "{name} has made you whole again.">);
}

void restore_everyone(const Order& order) {
  World& world = order.world;
  if (order.by != nullptr && !has_role(record_of(*order.by).role, Role::moderator))
    return order.refuse("Only a moderator or an admin has power over players.");
  if (const Objection objection = check_storage(world)) return order.refuse(objection->why);
  std::int64_t restored = 0;
  count_work(cost::kChange, world.online.size());
  for (const auto& [name, player] : world.online) {
    if (check_may_change(world, order.by, *player)) continue;
    restore_fully(order, *player);
    ++restored;
  }
  order.report({fmt::format("Restored {}.", counted(restored, "player"))});
}

void restore_named(const Order& order) {
  if (lowercase(order.args) == "all") return restore_everyone(order);
  Thing* creature = creature_to_mend(order, order.args, Sought::creature);
  if (creature == nullptr) return;
  restore_fully(order, *creature);
  order.report({fmt::format("Restored {}.", definite(*creature))});
}

void unaffect(const Order& order) {
  World& world = order.world;
  Thing* creature = creature_to_mend(order, order.args, Sought::creature);
  if (creature == nullptr) return;
  const std::string name = definite(*creature);
  const SmallList<ActiveCondition> conditions = body_of(*creature).conditions;
  if (conditions.empty() && body_of(*creature).boosts.empty())
    return order.report({fmt::format("Nothing affects {}.", name)});

  // Nobody hears of the end of a condition of one who is away.
  if (creature->place()) {
    for (const ActiveCondition& active : conditions) cure(world, *creature, active.id);
  }
  world.ledger.edit_body(*creature).conditions.clear();
  world.ledger.edit_body(*creature).boosts.clear();
  keep_within_most(world, *creature);
  tell_of_mending(order, *creature, wording<"staff.unaffected", "{name} has lifted all that affected you.">);
  order.report({fmt::format("Nothing affects {} now.", name)});
}

void reroll(const Order& order) {
  World& world = order.world;
  Thing* player = creature_to_mend(order, order.args, Sought::player);
  if (player == nullptr) return;
  if (!is_online(*player)) return order.refuse(name_of(*player) + " is not in the game.");
  std::vector<const StatDef*> stats;
  for (const StatDef& stat : rules_of(*player).own.stats) {
    if (staff_rules_of(*player).is_rerolled(stat)) stats.push_back(&stat);
  }
  if (stats.empty()) return order.refuse("This game has no stats to roll.");

  for (const StatDef* stat : stats) {
    world.ledger.edit_record(*player).growth[stat->id].start.reset();
    world.ledger.edit_body(*player).shifts.erase(stat->id);
  }
  grow(world, *player);
  std::vector<std::string> rolls;
  for (const StatDef* stat : stats) {
    if (!stat->hidden) rolls.push_back(fmt::format("{} {}", stat->id, bare_stat_of(*player, *stat)));
  }
  tell_of_mending(order, *player, wording<"staff.rerolled", "{name} has rolled your abilities anew.">);
  order.report({fmt::format("Rerolled {}{}{}.", name_of(*player), rolls.empty() ? "" : ": ", listed(rolls))});
}

void pardon_player(const Order& order) {
  Thing* player = creature_to_mend(order, order.args, Sought::player);
  if (player == nullptr) return;
  if (!staff_rules_of(*player).pardon(order.world, *player))
    return order.refuse(name_of(*player) + " is marked as neither a killer nor a thief.");
  tell_of_mending(order, *player, wording<"staff.pardoned", "{name} has pardoned you.">);
  order.report({fmt::format("Pardoned {}.", name_of(*player))});
}

/// Null, with the order refused, unless the words name one skill or spell.
const SpellDef* skill_to_set(const Order& order, const Thing& player, std::string_view words) {
  std::vector<const SpellDef*> skills;
  std::vector<Candidate> candidates;
  for (const auto& [id, skill] : rules_of(player).skills) {
    if (folded(id) == folded(words) || folded(skill->name) == folded(words)) return skill.get();
    skills.push_back(skill.get());
    candidates.push_back({skill->name, keywords_of(skill->name)});
  }
  const Selection chosen =
      select(words, candidates,
             {wording<"missing.to_skillset", "There is no skill or spell {words}.">, Stakes::costly});
  if (chosen) return skills[chosen.one()];
  order.refuse(chosen.why_not);
  return nullptr;
}

void set_skill(const Order& order) {
  const auto [name, rest] = first_word(order.args);
  const std::size_t last_blank = rest.rfind(' ');
  if (last_blank == std::string_view::npos) return order.refuse_usage();
  const std::optional<std::int64_t> percent = parse_count(rest.substr(last_blank + 1), 100);
  if (!percent) return order.refuse("End with a percentage, from 0 to 100.");
  Thing* player = creature_to_mend(order, name, Sought::player);
  if (player == nullptr) return;
  const std::string unquoted = replaced(replaced(rest.substr(0, last_blank), "'", " "), "\"", " ");
  const SpellDef* skill = skill_to_set(order, *player, trimmed(unquoted));
  if (skill == nullptr) return;

  const StaffRules& rules = staff_rules_of(*player);
  const int before = rules.skill_of(*player, *skill);
  CharacterRecord& record = order.world.ledger.edit_record(*player);
  record.practiced[skill->key] = bounded(*percent);
  record.spells.erase(skill->key);
  if (*percent > 0 && !knows(*player, *skill)) record.spells.insert(skill->key);
  order.world.ledger.commit_before_telling();
  const int after = rules.skill_of(*player, *skill);
  order.report({fmt::format("{}'s {} was at {}%, and is now at {}%{}.", name_of(*player), skill->name, before,
                            after, after == *percent ? "" : ", since it takes them no practice")});
}

Result make_peace(const Call& call) {
  constexpr int kCellsAtPeace = 20;
  World& world = call.world;
  const bool builds_here = may_build(call.actor, call.level().key.zone);
  if (!builds_here && record_of(call.actor).role < Role::moderator)
    return refused("Only a moderator, a builder or an admin may do that.");
  for (Thing* thing : things_around(call.actor.place(), kCellsAtPeace)) {
    if (!thing->creature) continue;
    staff_rules_of(*thing).end_fight(world, *thing);
    if (!thing->is_player() || thing == &call.actor) continue;
    tell(world, *thing,
         worded_in<"staff.peace", "{name} ends all fighting here.">(Color::bright_yellow,
                                                                    staff_name_for(&call.actor, *thing)));
  }
  return call.reply("You end all fighting here.");
}

}  // namespace

std::vector<Command> mending_commands() {
  return {
      {.name = "restore",
       .role = Role::guide,
       .gives_way = true,
       .usage = "restore NAME | all",
       .help = "Fill the health and mana of a monster, of a player, or of all in the game.",
       .more_help = limit_for_guides,
       .order = restore_named},
      {.name = "unaffect",
       .role = Role::guide,
       .usage = "unaffect NAME",
       .help = "End every spell, boost and condition on a monster or a player.",
       .more_help = limit_for_guides,
       .order = unaffect},
      {.name = "peace",
       .role = Role::guide,
       .gives_way = true,
       .help = "End every fight where you are. A guide can use it only in a zone of their own.",
       .run = make_peace},
      {.name = "reroll",
       .role = Role::moderator,
       .gives_way = true,
       .usage = "reroll NAME",
       .help = "Roll a player's stats again.",
       .order = reroll},
      {.name = "pardon",
       .role = Role::moderator,
       .gives_way = true,
       .usage = "pardon NAME",
       .help = "Take the mark of a killer or a thief from a player.",
       .order = pardon_player},
      {.name = "skillset",
       .role = Role::moderator,
       .usage = "skillset NAME SKILL PERCENT",
       .help = "Set how well a player knows a skill or a spell: skillset ada 'cure light' 80",
       .order = set_skill},
  };
}

}  // namespace riffle::world

#include "world/rulesets/circle/mechanics/progress.hpp"

#include "world/engine/rules/consequences.hpp"
#include "world/engine/rules/experience.hpp"
#include "world/engine/rules/groups.hpp"
#include "world/engine/rules/rewards.hpp"
#include "world/engine/sight/paths.hpp"
#include "world/rulesets/circle/mechanics/happy_hour.hpp"
#include "world/rulesets/circle/mechanics/numbers.hpp"
#include "world/rulesets/circle/mechanics/quests.hpp"
#include "world/rulesets/circle/mechanics/telling.hpp"

namespace riffle::world::circle {
namespace {

std::int64_t earned_by(World& world, Thing& player, std::int64_t experience) {
  return std::min<std::int64_t>(
      with_bonus(world, &HappyHour::experience, diminished(world, player, experience)),
      rules_in(world).most_gain);
}

}  // namespace

void change_experience(World& world, Thing& creature, std::int64_t by) {
  if (creature.monster) return shift_stat(world, creature, "experience", by);
  if (by >= 0) return gain_experience(world, creature, std::min<std::int64_t>(by, rules_in(world).most_gain));
  const int level = experience_level(creature);
  CharacterRecord& record = world.ledger.edit_record(creature);
  record.level_kept = level;
  record.experience = std::max<std::int64_t>(record.experience + by, 0);
}

void gain_by_fighting(World& world, Thing& creature, std::int64_t experience) {
  change_experience(world, creature,
                    creature.is_player() ? earned_by(world, creature, experience) : experience);
}

void set_level(World& world, Thing& creature, int level) {
  level = std::clamp(level, creature.monster ? 0 : 1, world.defs->rules.own.top_level);
  if (creature.monster) return shift_stat(world, creature, "level", level - level_of(creature));
  CharacterRecord& record = world.ledger.edit_record(creature);
  record.level_kept = level;
  if (experience_level(creature) > level) record.experience = 0;
  for (auto& [name, grown] : record.growth) grown.level = level;
}

void reward_kill(World& world, Thing& killer, const Thing& victim) {
  if (victim.state->conjured) return;
  const Rules& rules = rules_in(world);
  const std::optional<Formula>& alone = world.defs->rules.own.kill_experience;
  const std::vector<Thing*> sharers =
      only(things_around(killer.place(), kFightingRange), [&](const Thing& other) {
        return &other == &killer || (other.is_player() && is_about(other) && are_grouped(killer, other));
      });
  for (Thing* sharer : sharers) {
    const Formula& worth = sharers.size() == 1 && alone ? *alone : rules.group_experience;
    std::int64_t experience =
        std::min(evaluate_for(world, worth, *sharer, &victim, std::ssize(sharers)), rules.most_gain);
    if (sharer->is_player()) {
      experience = earned_by(world, *sharer, experience);
      world.emit(ExperienceReceived{sharer->id, experience});
    }
    change_experience(world, *sharer, experience);
    set_stat(
        world, *sharer, stats::kAlignment,
        own_stat(*sharer, stats::kAlignment) + evaluate_for(world, rules.alignment_shift, *sharer, &victim));
  }
  note_kill(world, killer, victim);
}

void begin_class(World& world, Thing& player, const ClassDef& class_def) {
  // Triggers that ask can tell: tbaMUD starts everyone with one point.
  if (record_of(player).experience == 0) world.ledger.edit_record(player).experience = 1;
  for (const SpellDef* spell : index_of(world).spells) {
    if (const auto start = table_of(*spell)->starts.find(class_def.id);
        start != table_of(*spell)->starts.end())
      world.ledger.edit_record(player).practiced[spell->key] = start->second;
  }
}

}  // namespace riffle::world::circle

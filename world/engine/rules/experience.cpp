#include "world/engine/rules/experience.hpp"

#include "world/base/work.hpp"
#include "world/engine/rules/groups.hpp"
#include "world/engine/rules/growth.hpp"
#include "world/engine/rules/rewards.hpp"
#include "world/engine/state/evaluation.hpp"
#include "world/engine/state/stats.hpp"
#include "world/engine/state/traits.hpp"

namespace riffle::world {

void gain_experience(World& world, Thing& player, std::int64_t experience) {
  if (experience == 0) return;
  const int level = experience_level(player);
  const int health = max_health(player);
  CharacterRecord& record = world.ledger.edit_record(player);
  record.experience = std::min(record.experience + experience, kMostGold);
  if (experience_level(player) == level) return world.emit(ExperienceGained{player.id});
  if (!player.is_dying()) world.ledger.edit_body(player).health += max_health(player) - health;
  grow(world, player);
  world.emit(ExperienceGained{player.id, experience_level(player)});
}

void award_experience(World& world, Thing& player, std::int64_t experience) {
  if (experience > 0) world.emit(ExperienceReceived{player.id, experience});
  gain_experience(world, player, experience);
}

std::vector<Thing*> companions_of(const Thing& player) {
  if (group_of(player) == GroupId{}) return {};
  return only(player.place().level->players,
              [&](const Thing& other) { return &other != &player && are_grouped(player, other); });
}

void count_kill(World& world, Thing& killer) {
  CharacterRecord& record = world.ledger.edit_record(killer);
  ++record.life.kills;
  if (record.attempt) ++record.attempt->tally.kills;
}

std::vector<std::shared_ptr<const SpellDef>> known_spells(const World& world, const Thing& creature) {
  std::vector<std::shared_ptr<const SpellDef>> spells;
  if (creature.monster) {
    for (const DefinitionRef& name : creature.monster->spells) {
      if (auto spell = world.defs->spell(name.key)) spells.push_back(std::move(spell));
    }
    return spells;
  }
  count_work(cost::kLookup, world.defs->zones.size());
  for (const auto& [zone_id, zone] : world.defs->zones) {
    for (const auto& [id, spell] : zone->spells) {
      if (knows(creature, *spell)) spells.push_back(spell);
    }
  }
  return spells;
}

void teach(World& world, Thing& player, std::string_view spell_key) {
  const auto spell = world.defs->spell(spell_key);
  if (!spell || record_of(player).spells.contains(spell_key)) return;
  world.ledger.edit_record(player).spells.insert(spell->key);
  world.emit(SpellLearned{player.id, spell.get()});
}

}  // namespace riffle::world

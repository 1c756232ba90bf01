#include "world/engine/rules/experience.hpp"

#include "world/base/work.hpp"
#include "world/engine/rules/groups.hpp"
#include "world/engine/rules/growth.hpp"
#include "world/engine/rules/rewards.hpp"
#include "world/engine/state/reckoning.hpp"
#include "world/engine/state/stats.hpp"
#include "world/engine/state/traits.hpp"

namespace riffle::world {

void gain_experience(World& world, Thing& player, std::int64_t experience) {
  if (experience == 0) return;
  const int level = experience_level(player);
  const int health = max_health(player);
  Standing& standing = world.ledger.edit_standing(player);
  standing.experience = std::min(standing.experience + experience, kMostGold);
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

void credit_kill(World& world, Thing& killer, const Thing& monster) {
  Standing& standing = world.ledger.edit_standing(killer);
  ++standing.life.kills;
  if (standing.attempt) ++standing.attempt->tally.kills;

  if (is_circle(monster.place()) || monster.state->conjured) return;

  const std::vector<Thing*> friends = companions_of(killer);
  const std::optional<Formula>& worth = world.atlas->rules.own.kill_experience;
  const std::int64_t experience =
      worth ? bounded(reckon(world, *worth, {&killer, &monster}, monster.place().level->luck))
            : monster.monster->experience;
  const std::int64_t share = experience / (std::ssize(friends) + 1);
  for (Thing* other : friends) gain_experience(world, *other, diminished(world, *other, share));
  gain_experience(world, killer, diminished(world, killer, experience - share * std::ssize(friends)));
}

std::vector<std::shared_ptr<const SpellDef>> known_spells(const World& world, const Thing& creature) {
  std::vector<std::shared_ptr<const SpellDef>> spells;
  if (creature.monster) {
    for (const DefinitionRef& name : creature.monster->spells) {
      if (auto spell = world.atlas->spell(name.key)) spells.push_back(std::move(spell));
    }
    return spells;
  }
  count_work(cost::kLookup, world.atlas->zones.size());
  for (const auto& [zone_id, zone] : world.atlas->zones) {
    for (const auto& [id, spell] : zone->spells) {
      if (knows(creature, *spell)) spells.push_back(spell);
    }
  }
  return spells;
}

void teach(World& world, Thing& player, std::string_view spell_key) {
  const auto spell = world.atlas->spell(spell_key);
  if (!spell || standing_of(player).spells.contains(spell_key)) return;
  world.ledger.edit_standing(player).spells.insert(spell->key);
  world.emit(SpellLearned{player.id, spell.get()});
}

}  // namespace riffle::world

#include "world/state/stats.hpp"
#include "world/base/work.hpp"
#include "world/state/gear.hpp"

namespace riffle::world {
namespace {

constexpr int kHealthPerLevel = 5;
constexpr int kStrengthPerLevel = 5;
constexpr int kFirstMana = 10;
constexpr int kManaPerLevel = 2;
constexpr int kHighestLevel = 1000;
constexpr int kCursePenalty = 10;

int levels_gained(const Thing& creature) { return creature.is_player() ? experience_level(creature) - 1 : 0; }

}  // namespace

std::int64_t experience_for(int level) { return std::int64_t{20} * (level - 1) * (level - 1); }

int experience_level(const Thing& player) {
  int level = 1;
  while (level < kHighestLevel && standing_of(player).experience >= experience_for(level + 1)) ++level;
  return level;
}

int boost_to(const Thing& creature, Stat stat) {
  const std::vector<ActiveBoost>& boosts = body_of(creature).boosts;
  const auto boost = std::ranges::find(boosts, stat, &ActiveBoost::stat);
  return boost == boosts.end() ? 0 : boost->by;
}

int max_health(const Thing& creature) {
  const int earned = kHealthPerLevel * levels_gained(creature);
  return std::max(body_of(creature).base_health + earned + boost_to(creature, Stat::max_health), 1);
}

int max_mana(const Thing& creature) {
  return creature.monster ? creature.monster->mana : kFirstMana + kManaPerLevel * levels_gained(creature);
}

int hittability(const World& world, const Thing& creature) {
  int total = creature.monster ? creature.monster->hittability : world.settings.player_hittability;
  count_work(cost::kGlance, creature.contents().size());
  for (const Thing* item : creature.contents()) {
    if (item->is_worn()) total += item->item->armor + (item->is_cursed() ? kCursePenalty : 0);
  }
  return total + boost_to(creature, Stat::hittability);
}

int strength(const World& world, const Thing& creature) {
  const int own = creature.monster
                      ? creature.monster->strength
                      : world.settings.player_strength + kStrengthPerLevel * levels_gained(creature);
  return bounded(own + burden_of(creature).strength + boost_to(creature, Stat::strength));
}

}  // namespace riffle::world

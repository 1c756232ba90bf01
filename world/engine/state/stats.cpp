#include "world/engine/state/stats.hpp"

#include "world/base/work.hpp"
#include "world/engine/state/evaluation.hpp"
#include "world/engine/state/gear.hpp"
#include "world/engine/state/own_values.hpp"
#include "world/engine/state/traits.hpp"

namespace riffle::world {
namespace {

constexpr int kHealthPerLevel = 5;
constexpr int kStrengthPerLevel = 5;
constexpr int kFirstMana = 10;
constexpr int kManaPerLevel = 2;

constexpr int kCursePenalty = 10;

int levels_gained(const Thing& creature) { return creature.is_player() ? experience_level(creature) - 1 : 0; }

std::int64_t usual_experience_for(int level) { return std::int64_t{20} * (level - 1) * (level - 1); }

/// Null unless the game's rules have their own.
const std::vector<std::int64_t>* thresholds_of(const Thing& player) {
  const auto& thresholds = rules_of(player).thresholds;
  if (thresholds.empty()) return nullptr;
  const ClassDef* class_def = class_of(player);
  return &thresholds.at(class_def != nullptr ? class_def->id : "");
}

/// A player's most health or mana, by the game's rules as far as they say, and otherwise by these numbers.
int grown_to(const Thing& player, std::string_view name, int usual_start, int usual_growth) {
  const Rulebook& rules = rules_of(player);
  const ClassDef* class_def = class_of(player);
  const Grown so_far = grown(player, name);
  const bool has_start = rules.entry(class_def, &Upbringing::start, name) != nullptr;
  const bool has_growth = rules.entry(class_def, &Upbringing::growth, name) != nullptr;
  return (has_start ? so_far.start.value_or(usual_start) : usual_start) +
         (has_growth ? so_far.gained : usual_growth * levels_gained(player));
}

int own_strength(const World& world, const Thing& creature) {
  if (creature.monster) return creature.monster->strength;
  if (is_in_run(creature) && creature.place().level->zone->run->strength)
    return *creature.place().level->zone->run->strength;
  const std::optional<Formula>& carry = rules_of(creature).own.carry;
  if (!carry) return world.settings.player_strength + kStrengthPerLevel * levels_gained(creature);
  Rng fixed;
  return bounded(evaluate(world, *carry, {&creature}, fixed));
}

}  // namespace

int experience_level(const Thing& player) {
  const std::int64_t experience = record_of(player).experience;
  if (const auto* thresholds = thresholds_of(player))
    return std::max(
        1 + static_cast<int>(std::ranges::upper_bound(*thresholds, experience) - thresholds->begin()),
        record_of(player).level_kept);
  int level = 1;
  while (level < rules_of(player).own.top_level && experience >= usual_experience_for(level + 1)) ++level;
  return level;
}

int level_of(const Thing& creature) {
  return creature.monster ? creature.monster->level + shift_of(creature, "level")
                          : experience_level(creature);
}

std::int64_t experience_for_next_level(const Thing& player) {
  return experience_for_level(player, experience_level(player) + 1);
}

std::int64_t experience_for_level(const Thing& player, int level) {
  const auto* thresholds = thresholds_of(player);
  if (thresholds == nullptr) return usual_experience_for(level);
  if (level <= 1 || thresholds->empty()) return 0;
  return (*thresholds)[std::min(static_cast<std::size_t>(level - 1), thresholds->size()) - 1];
}

int boost_to(const Thing& creature, Stat stat) {
  const SmallList<ActiveBoost>& boosts = body_of(creature).boosts;
  const auto boost = std::ranges::find(boosts, stat, &ActiveBoost::stat);
  return (boost == boosts.end() ? 0 : boost->by) + lasting_boost_to(creature, stat);
}

int max_health(const Thing& creature) {
  const int base = body_of(creature).base_health;
  int own = creature.monster ? base : grown_to(creature, growing::kHealth, base, kHealthPerLevel);
  if (creature.state->altered) own = creature.state->altered->max_health.value_or(own);
  return std::max(own + bonus_to(creature, growing::kHealth) + boost_to(creature, Stat::max_health), 1);
}

int max_mana(const Thing& creature) {
  const int own = creature.monster ? creature.monster->mana
                                   : grown_to(creature, growing::kMana, kFirstMana, kManaPerLevel);
  return std::max(own + bonus_to(creature, growing::kMana), 0);
}

int armor_of_item(const Thing& item) {
  constexpr int kArmorOfAnEnchantment = -5;
  const int by_table = item.item_traits() != nullptr ? item.item_traits()->armor_of(item) : 0;
  const int own = alterations_of(item).armor.value_or(by_table + item.item->armor);
  const bool is_weapon = item.item->wear == Slot::weapon;
  return own + (is_weapon ? 0 : kArmorOfAnEnchantment * item.state->enchantment);
}

std::int64_t toughened(const Level& level, std::int64_t amount) {
  constexpr int kWhole = 100;
  if (!level.is_run()) return amount;
  const std::int64_t more = std::int64_t{level.zone->run->tougher} * (level.depth() - 1);
  return (bounded(amount) * (kWhole + more) + kWhole / 2) / kWhole;
}

namespace {

/// Without this, enough armor would make a run go on for ever.
int exposure_of(const Thing& player) {
  const Level* level = player.place().level;
  return level != nullptr && level->is_run() ? level->zone->run->tougher * (level->depth() - 1) / 4 : 0;
}

}  // namespace

int hittability(const World& world, const Thing& creature) {
  int total = creature.monster ? creature.monster->hittability
                               : world.settings.player_hittability + exposure_of(creature);
  count_work(cost::kGlance, creature.contents().size());
  for (const Thing* item : creature.contents()) {
    if (item->is_worn()) total += armor_of_item(*item) + (item->is_cursed() ? kCursePenalty : 0);
  }
  return total + boost_to(creature, Stat::hittability);
}

int strength(const World& world, const Thing& creature) {
  return bounded(own_strength(world, creature) + burden_of(creature).strength +
                 boost_to(creature, Stat::strength));
}

}  // namespace riffle::world

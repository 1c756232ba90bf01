#include "world/state/stats.hpp"

namespace riffle::world {
namespace {

constexpr int kHealthPerLevel = 5;
constexpr int kStrengthPerLevel = 5;
constexpr int kFirstMana = 10;
constexpr int kManaPerLevel = 2;
constexpr int kHighestLevel = 1000;
constexpr int kCursePenalty = 10;
constexpr int kRoundsToCool = 3;
constexpr int kFollowerSlack = 3;

int levels_gained(const Thing& creature) {
  return creature.is_player() ? level_of(*creature.character) - 1 : 0;
}

}  // namespace

std::int64_t experience_for(int level) { return std::int64_t{20} * (level - 1) * (level - 1); }

int level_of(const Character& character) {
  int level = 1;
  while (level < kHighestLevel && character.experience >= experience_for(level + 1)) ++level;
  return level;
}

int boost_to(const Thing& creature, Stat stat) {
  const auto boost = std::ranges::find(creature.creature->boosts, stat, &ActiveBoost::stat);
  return boost == creature.creature->boosts.end() ? 0 : boost->by;
}

int max_health(const Thing& creature) {
  return std::max(creature.creature->base_health + kHealthPerLevel * levels_gained(creature) +
                      boost_to(creature, Stat::max_health),
                  1);
}

int max_mana(const Thing& creature) {
  return creature.monster ? creature.monster->mana : kFirstMana + kManaPerLevel * levels_gained(creature);
}

int hittability(const World& world, const Thing& creature) {
  int total = creature.monster ? creature.monster->hittability : world.settings.player_hittability;
  for (const Thing* item : creature.contents) {
    if (item->worn) total += item->item->armor + (item->is_cursed() ? kCursePenalty : 0);
  }
  return total + boost_to(creature, Stat::hittability);
}

int strength(const World& world, const Thing& creature) {
  int total = creature.monster ? creature.monster->strength
                               : world.settings.player_strength + kStrengthPerLevel * levels_gained(creature);
  for (const Thing* item : creature.contents) total += item->worn ? item->item->strength : 0;
  return std::max(total + boost_to(creature, Stat::strength), 0);
}

std::int64_t load_of(const Thing& holder) {
  std::int64_t total = 0;
  for (const Thing* inner : holder.contents) total += heft(*inner);
  return total;
}

std::int64_t heft(const Thing& thing) {
  if (!thing.item) return load_of(thing);
  const int bundle = std::max(thing.item->stack, 1);
  return (thing.item->heft * thing.amount + bundle - 1) / bundle + load_of(thing);
}

Thing* worn_in(const Thing& creature, Slot slot) {
  const auto found = std::ranges::find_if(
      creature.contents, [&](const Thing* item) { return item->worn && item->item->wear == slot; });
  return found == creature.contents.end() ? nullptr : *found;
}

Thing* in_the_way(const Thing& wearer, const Thing& item) {
  const Slot slot = *item.item->wear;
  std::vector<Thing*> worn = wearer.contents;
  std::erase_if(worn, [&](const Thing* other) { return !other->worn || other->item->wear != slot; });
  const std::size_t room = slot == Slot::finger || slot == Slot::neck || slot == Slot::wrist ? 2 : 1;
  if (worn.size() < room) return nullptr;
  return worn.front()->is_cursed() ? worn.back() : worn.front();
}

Thing* carried(const Thing& creature, std::string_view item_key) {
  for (Thing* inner : creature.contents) {
    if (inner->item && inner->item->key == item_key) return inner;
    if (Thing* deeper = inner->locked ? nullptr : carried(*inner, item_key)) return deeper;
  }
  return nullptr;
}

bool shines(const Thing& thing) {
  return thing.item && thing.item->light > 0 && (thing.item->burns == 0 || thing.burned < thing.item->burns);
}

Thing* best_light(const Thing& holder) {
  Thing* best = nullptr;
  for (Thing* item : holder.contents) {
    if (shines(*item) && (best == nullptr || item->item->light > best->item->light)) best = item;
  }
  return best;
}

int sight_radius(const Thing& creature) {
  const Thing* light = best_light(creature);
  return std::clamp((light != nullptr ? light->item->light : 1) + boost_to(creature, Stat::light), 1,
                    ItemDef::kBrightest);
}

bool in_fight(const World& world, const Thing& creature) {
  const Level* level = creature.place.level;
  if (level == nullptr) return false;
  if (level->takes_turns()) return creature.creature->turns_in_fight > 0;
  return (world.now - creature.creature->last_blow).count < kRoundsToCool * level->zone->round.count;
}

bool uses_screen_reader(const Thing& player) {
  const Choice choice = player.character->preferences.screen_reader;
  return choice == Choice::on || (choice == Choice::automatic && seat_of(player).client.screen_reader);
}

std::vector<std::shared_ptr<const SpellDef>> known_spells(const World& world, const Thing& creature) {
  std::vector<std::shared_ptr<const SpellDef>> spells;
  if (creature.monster) {
    for (const DefinitionRef& name : creature.monster->spells) {
      if (auto spell = world.atlas->spell(name.key)) spells.push_back(std::move(spell));
    }
    return spells;
  }
  const int level = level_of(*creature.character);
  for (const auto& [zone_id, zone] : world.atlas->zones) {
    for (const auto& [id, spell] : zone->spells) {
      if (spell->level.value_or(level + 1) <= level || creature.character->spells.contains(spell->key))
        spells.push_back(spell);
    }
  }
  return spells;
}

const GoalDef* goal_at(const World& world, const Level& level) {
  const ZoneDef* head =
      level.zone->part_of.empty() ? level.zone.get() : world.atlas->zone(level.zone->part_of).get();
  return head != nullptr && head->goal ? &*head->goal : nullptr;
}

std::vector<Thing*> followers_of(const Thing& player) {
  const Level& level = *player.place.level;
  std::vector<Thing*> near = level.grid() != nullptr
                                 ? level.things.near(point_of(player.place), kFollowerSlack)
                                 : level.things.at(player.place.spot);
  std::erase_if(near,
                [&](const Thing* thing) { return !thing->monster || thing->creature->leader != player.id; });
  return near;
}

GoalProgress goal_progress(const World& world, const Thing& player) {
  const Level& here = *player.place.level;
  const GoalDef* goal = goal_at(world, here);
  const std::optional<Attempt>& attempt = player.character->attempt;
  if (goal == nullptr || !attempt) return {};

  GoalProgress progress{.text = parse_markup(goal->text).chars};
  const bool together = here.key.instance != InstanceId{};
  const auto collected = [](const Thing& member) {
    return member.character->attempt ? std::min(member.character->attempt->collected, member.amount) : 0;
  };
  switch (goal->kind) {
    case GoalKind::clear:
      for (const Level* level : adventure_levels(world, here)) {
        progress.done += level->slain;
        progress.needed += level->slain + level->hostiles;
      }
      if (progress.text.empty()) progress.text = "Clear this place of monsters.";
      break;
    case GoalKind::reach:
      progress.needed = 1;
      progress.done = attempt->over ? 1 : 0;
      if (progress.text.empty()) progress.text = "Find your way to the goal.";
      break;
    case GoalKind::gold:
      progress.needed = goal->gold;
      progress.done = collected(player);
      for (const CharacterId member :
           together ? world.instances.at(here.key.instance).members : std::set<CharacterId>{}) {
        if (member != player.character->id) progress.done += collected(*world.player(member));
      }
      if (progress.text.empty()) progress.text = "Leave with enough gold.";
      break;
    case GoalKind::rescue:
      progress.needed = goal->count;
      progress.done = std::ranges::count(followers_of(player), goal->monster->key,
                                         [](const Thing* one) { return one->monster->key; });
      for (const Level* level : together ? adventure_levels(world, here) : std::vector<Level*>{})
        progress.done += level->rescued;
      if (progress.text.empty()) progress.text = "Bring them out.";
      break;
  }
  return progress;
}

}  // namespace riffle::world

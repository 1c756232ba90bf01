#include "tests/support/oracle.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "world/engine/rules/goal_progress.hpp"

namespace riffle::test {
namespace {

using world::Level;
using world::Spot;
using world::Thing;

/// All that a walker can get to in one adventure.
class Walker {
 public:
  Walker(const world::World& world, const Level& first) : world_(world) {
    // Each round may find a key, and so open more.
    for (std::size_t had = 0; had == 0 || had != keys_.size() + 1;) {
      had = keys_.size() + 1;
      visited_.clear();
      found_.clear();
      walk_from(first, first.layout->entrance());
    }
  }

  [[nodiscard]] bool reaches(const Level& level, Spot spot) const {
    return visited_.contains({&level, spot});
  }
  [[nodiscard]] bool gets_out() const { return gets_out_; }
  [[nodiscard]] const std::vector<const Thing*>& found() const { return found_; }

  [[nodiscard]] world::Gold least_gold() const {
    world::Gold gold = 0;
    for (const Thing* thing : found_) {
      if (thing->kind == world::ThingKind::gold) gold += thing->amount();
      if (!thing->monster) continue;
      for (const world::EffectDef& effect : thing->monster->effects) {
        const world::Dice* gift = effect.find<world::outcome::GiveGold>();
        if (gift != nullptr && (!effect.has_item || keys_.contains(effect.has_item->key)))
          gold += gift->least();
      }
    }
    return gold;
  }

 private:
  /// Returns whether it sends the walker away.
  bool take_note(const Thing& thing) {
    found_.push_back(&thing);
    if (thing.item) keys_.insert(thing.item->key);
    if (thing.appearance() == nullptr) return false;
    const world::Effects& effects = thing.appearance()->effects;
    for (const world::EffectDef& effect : effects) {
      if (const auto* gift = effect.find<world::outcome::GiveItem>()) keys_.insert(gift->key);
    }
    return std::ranges::any_of(effects, [](const world::EffectDef& effect) {
      return effect.on == world::EffectEvent::entered && effect.has<world::outcome::Teleport>();
    });
  }

  void walk_from(const Level& level, Spot start) {
    for (std::vector<Spot> ahead{start}; !ahead.empty();) {
      const Spot spot = ahead.back();
      ahead.pop_back();
      if (!visited_.emplace(&level, spot).second) continue;
      bool is_sent_away = false;
      for (const Thing* thing : level.things.at(spot)) is_sent_away |= take_note(*thing);
      if (is_sent_away) continue;
      for (const world::Way& way : level.ways_from(spot)) {
        const bool is_locked = level.door_state(spot, way) == world::DoorState::locked;
        if (is_locked && (!way.door->key || !keys_.contains(way.door->key->key))) continue;
        if (way.to) ahead.push_back(*way.to);
        if (!way.to) leave(level, *way.away);
      }
    }
  }

  void leave(const Level& level, const world::PlaceRef& to) {
    const Level* next = world_.level({level.key.instance, to.zone});
    if (next == nullptr || next->zone->adventure() != level.zone->adventure()) {
      gets_out_ = true;
    } else {
      walk_from(*next, next->layout->find(to.spot).value_or(next->layout->entrance()));
    }
  }

  const world::World& world_;
  std::set<std::pair<const Level*, Spot>> visited_;
  std::vector<const Thing*> found_;
  std::set<std::string> keys_;
  bool gets_out_ = false;
};

std::string unless_enough(std::int64_t found, std::int64_t needed, std::string_view what) {
  return found >= needed ? "" : fmt::format("only {} of {} {} can be reached", found, needed, what);
}

}  // namespace

std::string obstacle_to_goal(const std::shared_ptr<const world::WorldDefs>& defs,
                             const std::string& adventure, world::Seed seed) {
  Scenario game{defs, {.start = adventure, .seed = seed}};
  const world::World& world = game.game().world();
  const Level& level = *world.player(game.join("Oracle").id)->place().level;
  const world::GoalDef& goal = *goal_at(world, level);
  const Walker walker{world, level};
  if (goal.kind == world::GoalKind::reach)
    return unless_enough(walker.reaches(level, level.layout->find(goal.place->spot).value()) ? 1 : 0, 1,
                         "place");
  if (goal.kind == world::GoalKind::clear) {
    int hostiles = 0;
    for (const Level* part : adventure_levels(world, level)) hostiles += part->hostiles;
    const auto is_hostile = [](const Thing* thing) { return thing->monster && thing->monster->hostile; };
    return unless_enough(std::ranges::count_if(walker.found(), is_hostile), hostiles, "monsters");
  }
  if (!walker.gets_out()) return "there is no way out";
  if (goal.kind == world::GoalKind::gold) return unless_enough(walker.least_gold(), goal.gold, "gold");
  const auto is_wanted = [&](const Thing* thing) {
    return thing->monster && thing->monster->key == goal.monster->key;
  };
  return unless_enough(std::ranges::count_if(walker.found(), is_wanted), goal.count, "captives");
}

}  // namespace riffle::test

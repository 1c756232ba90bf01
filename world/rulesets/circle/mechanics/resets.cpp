#include "world/rulesets/circle/mechanics/resets.hpp"

#include <unordered_map>

#include "world/engine/rules/belongings.hpp"
#include "world/engine/rules/consequences.hpp"
#include "world/engine/rules/instances.hpp"
#include "world/engine/state/holding.hpp"
#include "world/rulesets/circle/mechanics/exits.hpp"
#include "world/rulesets/circle/mechanics/items.hpp"
#include "world/rulesets/circle/mechanics/numbers.hpp"
#include "world/rulesets/circle/mechanics/realm.hpp"
#include "world/rulesets/circle/mechanics/searching.hpp"
#include "world/rulesets/circle/triggers/firing.hpp"
#include "world/rulesets/circle/triggers/variables.hpp"

namespace riffle::world::circle {
namespace {

std::vector<Thing*> things_of_instance(const World& world, InstanceId instance) {
  std::vector<Thing*> things;
  for (const Level* level : levels_of(world, instance)) {
    for (Thing* thing : level->things.all())
      for_each_within(*thing, [&](Thing& each) { things.push_back(&each); });
  }
  return things;
}

/// It has at least all the things of the shared world whose numbers these levels' resets ask about.
std::vector<Thing*> things_that_limit(World& world, const std::vector<Level*>& levels) {
  std::vector<std::pair<ThingKind, Vnum>> numbers;
  for (const Level* level : levels) {
    if (level->key.instance != InstanceId{}) continue;
    for (const Reset& reset : level->zone->extensions.get<ZoneFacts>().resets) {
      using enum Reset::Kind;
      if (reset.kind == monster) numbers.emplace_back(ThingKind::monster, reset.what);
      if (reset.kind == item || reset.kind == give || reset.kind == equip || reset.kind == put)
        numbers.emplace_back(ThingKind::item, reset.what);
      if (reset.kind == put) numbers.emplace_back(ThingKind::item, reset.where);
    }
  }
  // When every zone resets at once, to look at all things is less work.
  if (numbers.size() >= world.things.size()) return world.things.all();
  std::ranges::sort(numbers);
  numbers.erase(std::unique(numbers.begin(), numbers.end()), numbers.end());
  std::vector<Thing*> things;
  for (const auto& [kind, vnum] : numbers)
    std::ranges::copy(all_numbered(world, kind, vnum), std::back_inserter(things));
  return things;
}

/// Whether a player has left it where it could stay for good: on their corpse, with a monster, or in a chest.
/// What lies on the ground is swept away in time. A pet is out of reach while its master is away.
bool is_put_out_of_reach(const World& world, const Thing& thing) {
  if (thing.monster) {
    const Thing* master = leader_of(world, thing);
    return master != nullptr && master->is_player() && !is_online(*master) && is_charmed(thing);
  }
  const Thing& root = outermost(thing);
  if (!thing.claim()) return root.is_kept();
  const bool is_players_corpse = root.kind == ThingKind::corpse && root.claim();
  return !root.is_player() && (root.monster || is_players_corpse || !root.state->expires);
}

/// How many there are of each number in the shared world, or in one instance. What players who are away carry
/// does not count, and nor does what players have put out of reach.
class Census {
 public:
  /// It is right for the numbers that the resets of `levels` ask about.
  Census(World& world, InstanceId instance, const std::vector<Level*>& levels) {
    const std::vector<Thing*> things =
        instance == InstanceId{} ? things_that_limit(world, levels) : things_of_instance(world, instance);
    count_work(cost::kGlance * 2, things.size());
    for (Thing* thing : things) {
      const Place place = whereabouts(*thing);
      const bool is_here = vnum_of(*thing) != kNoVnum && place && place.level->key.instance == instance;
      if (is_here && !is_put_out_of_reach(world, *thing)) add(*thing);
    }
  }

  void add(Thing& thing) {
    Kind& kind = (thing.monster ? monsters_ : items_)[vnum_of(thing).value];
    ++kind.count;
    if (!thing.claim() && (kind.newest == nullptr || kind.newest->serial < thing.serial))
      kind.newest = &thing;
  }
  void remove(const Thing& item) { --items_[vnum_of(item).value].count; }
  bool allows(const Reset& reset) {
    return (reset.kind == Reset::Kind::monster ? monsters_ : items_)[reset.what.value].count < reset.limit;
  }
  /// Of those that no player has had.
  Thing* newest_item(Vnum vnum) { return items_[vnum.value].newest; }

 private:
  struct Kind {
    int count = 0;
    Thing* newest = nullptr;
  };
  std::unordered_map<int, Kind> monsters_;
  std::unordered_map<int, Kind> items_;
};

class ZoneReset {
 public:
  ZoneReset(World& world, Census& census, Level& level) : world_(world), census_(census), level_(level) {}

  void run() {
    bool has_succeeded = false;
    for (const Reset& reset : level_.zone->extensions.get<ZoneFacts>().resets) {
      const LineageScope own_budget{world_, with_own_budget(world_)};
      has_succeeded = (!reset.follows || has_succeeded) && carry_out(reset);
    }
    for (const Place room : written_rooms_of(level_)) {
      const LineageScope own_budget{world_, with_own_budget(world_)};
      fire_by_chance(world_, room, TriggerType::reset);
    }
  }

 private:
  static Thing* unless_gone(Thing* thing) { return thing != nullptr && !thing->gone ? thing : nullptr; }

  /// Each instance would stock the shared world anew, so it reaches only its own rooms.
  [[nodiscard]] Place room_named_by(const Reset& reset) const {
    const Place room = room_at(world_, reset.where, {&level_, {}});
    return room && room.level->key.instance == level_.key.instance ? room : Place{};
  }

  bool carry_out(const Reset& reset) {
    using enum Reset::Kind;
    const Place room = reset.kind != put ? room_named_by(reset) : Place{};
    switch (reset.kind) {
      case monster:
        return census_.allows(reset) && bring_monster(reset, room);
      case item:
        return census_.allows(reset) && (reset.where == kNoVnum || bring_item(reset, room));
      case give:
      case equip:
        return census_.allows(reset) && unless_gone(monster_) != nullptr && bring_item(reset, monster_);
      case put: {
        Thing* container = unless_gone(census_.newest_item(reset.where));
        return census_.allows(reset) && container != nullptr && bring_item(reset, container);
      }
      case door:
        return room && set_side(world_, room, reset.words->name, reset.state);
      case remove:
        take_away(reset.what, room);
        return true;
      case trigger:
      case variable:
        return furnish(reset, room);
      case none:
        break;
    }
    return false;
  }

  bool bring_monster(const Reset& reset, Place room) {
    Thing* made = load_monster(world_, reset.what, room);
    if (made == nullptr) return false;
    census_.add(*(monster_ = made));
    fire_by_chance(world_, *made, TriggerType::load);
    return true;
  }

  bool bring_item(const Reset& reset, Destination to) {
    Thing* made = load_item(world_, reset.what, to);
    if (made == nullptr) return false;
    census_.add(*(item_ = made));
    fire_by_chance(world_, *made, TriggerType::load);
    if (reset.kind == Reset::Kind::equip && made->holder() == monster_ && lets_wear(world_, *made, *monster_))
      equip(world_, *made, reset.slot);
    return true;
  }

  /// What a player has left there is theirs.
  void take_away(Vnum vnum, Place room) {
    // In a house, the zone's own board would otherwise be joined by another at each reset.
    if (keeps_items(room) && house_in(room) == nullptr) return;
    for (Thing* item : items_in(room)) {
      if (vnum_of(*item) != vnum || item->claim()) continue;
      for_each_within(*item, [&](const Thing& each) {
        if (!each.claim()) census_.remove(each);
      });
      return dissolve(world_, *item);
    }
  }

  bool furnish(const Reset& reset, Place room) {
    Thing* thing = unless_gone(reset.on == OwnerKind::monster ? monster_ : item_);
    if (reset.on == OwnerKind::room ? !room : thing == nullptr) return false;
    const Owner owner = reset.on == OwnerKind::room ? Owner{room} : Owner{*thing};
    if (reset.kind == Reset::Kind::variable) {
      set_global(world_, keeper_for(owner), reset.words->name, reset.words->value, reset.context);
    } else if (!owner.has_trigger(reset.what)) {
      attach(world_, owner, reset.what);
    }
    return true;
  }

  World& world_;
  Census& census_;
  Level& level_;
  Thing* monster_ = nullptr;
  Thing* item_ = nullptr;
};

}  // namespace

void run_resets(World& world) {
  std::vector<Level*> levels;
  for (const LevelKey& key : std::exchange(pulses_of(world).levels_to_reset, {})) {
    if (Level* level = world.level(key)) levels.push_back(level);
  }
  std::ranges::stable_sort(levels, {},
                           [](const Level* level) { return level->zone->extensions.get<ZoneFacts>().first; });
  std::map<InstanceId, Census> censuses;
  for (Level* level : levels) {
    const InstanceId instance = level->key.instance;
    ZoneReset{world, censuses.try_emplace(instance, world, instance, levels).first->second, *level}.run();
  }
}

}  // namespace riffle::world::circle

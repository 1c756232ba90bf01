#include <algorithm>

#include "world/rules/carrying.hpp"
#include "world/rules/instances.hpp"
#include "world/rules/reloading.hpp"
#include "world/rules/resets.hpp"
#include "world/saving/details.hpp"
#include "world/saving/saving.hpp"
#include "world/sight/paths.hpp"
#include "world/state/stats.hpp"

namespace riffle::world {
namespace {

class Restoration {
 public:
  Restoration(World& world, const Rows& saved) : world_(world), saved_(saved) {}

  void run() {
    restore_levels();
    restore_characters();
    restore_things();
    for (const RecordRow& row : saved_.records) world_.books[row.key] = read_entry_details(row.details);
    forget_changes();
    mend();
  }

 private:
  void restore_levels() {
    for (const LevelRow& row : saved_.levels) {
      if (!is_possible_level(world_, row.key)) {
        world_.ledger.removals.removed_levels.push_back(row.key);
        continue;
      }
      Level& level = add_level(world_, row.key, row.seed);
      level.deal = row.deal;
      if (row.key.instance != InstanceId{})
        world_.instances[row.key.instance].adventure = level.zone->adventure();
      const LevelStamp stamp = read_level_details(row.details, level);
      if (stamp.shape != level.layout->shape_hash()) {
        level.deal = level.deal.next();
        world_.ledger.removals.forgotten_maps.push_back({std::nullopt, level.key});
        world_.ledger.note(level);
      }
      if (stamp.fingerprint != level.zone->fingerprint) edited_.push_back(&level);
      book_reset(world_, level);
    }
  }

  void restore_characters() {
    for (const CharacterRow& row : saved_.characters) {
      Thing& player = make_player(world_, row.id, row.name, false);
      player.amount = row.gold;
      player.character->role = row.role;
      player.character->experience = row.experience;
      read_character_details(row.details, player);
    }
    for (const PositionRow& row : saved_.positions) {
      Thing* player = world_.player(row.character);
      if (player == nullptr) continue;
      player->character->away_at = row.place;
      player->character->turns = row.turns;
      player->creature->health = std::clamp(row.health, 1, max_health(*player));
      player->creature->mana = std::clamp(row.mana, 0, max_mana(*player));
      if (const auto instance = world_.instances.find(row.place.level.instance);
          instance != world_.instances.end())
        instance->second.members.insert(row.character);
    }
    for (const MapRow& row : saved_.maps) {
      const Level* level = world_.level(row.level);
      Thing* player = world_.player(row.character);
      if (player != nullptr && level != nullptr && level->deal == row.deal)
        memory_of(*player, *level).chunks[row.chunk] = row.bits;
    }
  }

  void restore_things() {
    std::map<ThingSerial, Thing*> by_serial;
    std::vector<Thing*> made;
    for (const ThingRow& row : saved_.things) {
      Thing& thing = *made.emplace_back(&world_.things.create(row.kind));
      thing.serial = row.id;
      thing.amount = row.amount;
      by_serial[row.id] = &thing;
      if (!read_thing_details(world_, row, thing) && !thing.claim) undefined_.push_back(&thing);
    }
    for (std::size_t index = 0; index < made.size(); ++index) {
      Thing& thing = *made[index];
      const auto holder =
          std::visit(Overloaded{[&](const SavedPlace& place) -> Destination { return find(place); },
                                [&](CharacterId id) -> Destination { return world_.player(id); },
                                [&](ThingSerial serial) -> Destination { return by_serial[serial]; }},
                     saved_.things[index].holder);
      Thing* const* outer = std::get_if<Thing*>(&holder);
      if (outer == nullptr ? !std::get<Place>(holder)
                           : *outer == nullptr || thing.creature || &outermost(**outer) == &thing) {
        placeless_.push_back(&thing);
        continue;
      }
      const bool worn = thing.worn && thing.item && thing.item->wear;
      const std::optional<Tick> expires = thing.expires;
      relocate(world_, thing, holder);
      thing.worn = worn;
      if (expires && thing.place) expire_after(world_, thing, *expires - world_.now);
    }
  }

  [[nodiscard]] Place find(const SavedPlace& place) const {
    Level* level = world_.level(place.level);
    return level == nullptr
               ? Place{}
               : nearest_open({level, level->layout->find(place.spot).value_or(level->layout->entrance())});
  }

  /// Putting things where the rows say they are changed nothing.
  void forget_changes() {
    for (const ThingId id : world_.ledger.things) world_.things.find(id)->unsaved = false;
    world_.ledger.things.clear();
  }

  void rescue(Thing& thing) {
    if (thing.claim) return return_to_owner(world_, thing);
    for (Thing* inner : std::vector{thing.contents}) rescue(*inner);
    destroy(world_, thing);
  }

  void mend() {
    open_missing_levels(world_);
    for (Thing* thing : placeless_) rescue(*thing);
    for (Thing* thing : undefined_) {
      if (!thing->gone) dissolve(world_, *thing);
    }
    for (Level* level : edited_) restock_edited(world_, *level);
    for (const auto& [key, level] : world_.levels) {
      if (level->zone->show) reset_level(world_, *level);
    }
    std::vector<InstanceId> ids;
    ids.reserve(world_.instances.size());
    for (const auto& [id, instance] : world_.instances) ids.push_back(id);
    for (const InstanceId id : ids) {
      if (world_.instances.at(id).members.empty()) close_instance(world_, id);
      let_instance_idle(world_, id);
    }
  }

  World& world_;
  const Rows& saved_;
  std::vector<Level*> edited_;
  std::vector<Thing*> undefined_;
  std::vector<Thing*> placeless_;
};

}  // namespace

void restore(World& world, const Rows& saved) {
  const WorldRow row = saved.world.value_or(WorldRow{.seed = world.settings.seed});
  world.seed = row.seed;
  world.now = row.tick;
  world.last_thing = row.last_thing;
  world.last_instance = row.last_instance;
  Restoration{world, saved}.run();
}

}  // namespace riffle::world

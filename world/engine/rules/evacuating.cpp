#include "world/engine/rules/evacuating.hpp"

#include "world/engine/rules/bookmarks.hpp"
#include "world/engine/rules/consequences.hpp"
#include "world/engine/rules/instances.hpp"
#include "world/engine/rules/moving.hpp"

namespace riffle::world {

void evacuate(World& world, Level& level) {
  world.emit(LevelClosing{&level});
  for (Thing* player : std::vector{level.players}) {
    if (!world.defs->zone(level.key.zone)) leave_bookmark(world, *player, saved_form(player->place()));
    if (record_of(*player).attempt) world.ledger.edit_record(*player).attempt.reset();
    world.emit(Displaced{player->id});
    send_player_home(world, *player, Travel::eviction);
  }
}

void close_by_force(World& world, InstanceId id) {
  const std::vector<Level*> levels = levels_of(world, id);
  for (Level* level : levels) level->is_closing = true;
  for (Level* level : levels) evacuate(world, *level);
  run_consequences(world);
  if (world.instances.contains(id)) close_instance(world, id);
}

}  // namespace riffle::world

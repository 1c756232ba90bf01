#include "world/engine/rules/meeting.hpp"

#include "world/engine/sight/paths.hpp"

namespace riffle::world {

void meet_neighbors(World& world, Thing& mover, Place from) {
  const Place here = mover.place();
  const Level& level = *here.level;
  for (Thing* other : mover.is_player() ? non_players_around(here, 1) : things_around(here, 1)) {
    if (!other->creature || other->is_player() == mover.is_player() || !are_adjacent(here, other->place()))
      continue;
    Thing& monster = mover.monster ? mover : *other;
    const Thing& player = mover.monster ? *other : mover;
    if (mover.is_player() && monster.is_hostile() && !level.takes_turns())
      schedule(world, monster, world.now + round_in(level));
    if (are_adjacent(from, other->place()) || is_unseen_staff(player)) continue;
    // On a `turns` grid a monster's move must not touch anyone but its quarry, who is the one not thinking.
    if (level.takes_turns() && mover.monster && monster.creature->mind.quarry != player.id) continue;
    world.emit(Met{player.id, monster.id, player.place()});
  }
}

void alert_hostiles(World& world, const Thing& player) {
  const Level& level = *player.place().level;
  if (level.takes_turns()) return;
  for (Thing* thing : level.things.non_players_at(player.place().spot)) {
    if (thing->is_hostile()) schedule(world, *thing, world.now + round_in(level));
  }
}

}  // namespace riffle::world

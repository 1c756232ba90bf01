#include "world/engine/rules/lives.hpp"

#include "world/engine/state/holding.hpp"

namespace riffle::world {

BorrowedLife put_life_away(World& world, Thing& player) {
  BorrowedLife life{.outside = record_of(player),
                    .body_outside = body_of(player),
                    .gold_outside = std::exchange(world.ledger.edit(player).amount, 0)};
  // One who is carried in at death's door must have a life to go back to.
  life.body_outside.health = std::max(life.body_outside.health, 1);
  stash_belongings(world, player);
  world.ledger.edit_record(player).attempt.reset();
  return life;
}

void give_life_back(World& world, Thing& player, BorrowedLife life) {
  while (!player.contents().empty()) destroy(world, *player.contents().back());
  static_cast<Achievements&>(world.ledger.edit_record(player)) = std::move(life.outside);
  world.ledger.edit(player).amount = life.gold_outside;
  unstash_belongings(world, player);
  life.body_outside.leader = {};
  world.ledger.edit_body(player) = std::move(life.body_outside);
  player.creature->timing.aged_at = world.now;
  player.creature->fight = {};
}

}  // namespace riffle::world

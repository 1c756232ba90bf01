#include "world/engine/rules/following.hpp"
#include "world/engine/rules/moving.hpp"
#include "world/engine/rules/performing.hpp"
#include "world/play/listeners/listeners.hpp"
#include "world/play/view/gathering.hpp"

namespace riffle::world {
namespace {

bool is_treasure(const Thing& thing) {
  return thing.kind == ThingKind::gold || (thing.item && thing.item->treasure && !thing.is_hidden());
}

class Reflexes final : public ListenerOf<Reflexes> {
 public:
  static void on(World& world, const Entered& entered) {
    const Thing* mover = still_there(world, entered);
    if (mover == nullptr || !mover->is_player() || entered.how == Travel::login ||
        entered.to.level->grid() == nullptr)
      return;
    const std::vector<Thing*> treasures = only(entered.to.level->things.at(entered.to.spot), is_treasure);
    tell_together(world, treasures.size(), [&] {
      for (Thing* treasure : treasures) {
        if (Thing* player = still_there(world, entered)) perform(world, Take{*player, *treasure});
      }
    });
  }

  static void on(World& world, const Met& met) {
    const Thing* player = world.things.find(met.player);
    Thing* monster = world.things.find(met.monster);
    if (player == nullptr || monster == nullptr || player->place() != met.place) return;
    if (monster->monster->behavior == Behavior::follow) start_following(world, *monster, *player);
  }
};

}  // namespace

std::unique_ptr<Listener> reflex_listener() { return std::make_unique<Reflexes>(); }

}  // namespace riffle::world

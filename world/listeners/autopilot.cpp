#include <fmt/format.h>

#include "world/listeners/listeners.hpp"
#include "world/sight/naming.hpp"
#include "world/view/presenting.hpp"
#include "world/view/telling.hpp"

namespace riffle::world {
namespace {

class Autopilot final : public ListenerOf<Autopilot> {
 public:
  /// Players who follow take the same exit by a command of their own, in their own time.
  static void on(World& world, const Left& left) {
    const Thing* leader = world.things.find(left.mover);
    if (left.how != Travel::exit || leader == nullptr || !leader->is_player() ||
        left.from.level->grid() != nullptr)
      return;
    for (Thing* other : left.from.level->things.at(left.from.spot)) {
      if (!is_listening(*other) || body_of(*other).leader != left.mover ||
          !connection_of(*other).queue.empty())
        continue;
      tell(world, *other, fmt::format("You follow {}.", name_of(*leader)));
      connection_of(*other).queue.push_back({.text = fmt::format("go {}", left.exit), .expanded = true});
      schedule(world, *other, world.now);
    }
  }

  static void on(World& world, const Killed& killed) {
    Thing* victim = world.things.find(killed.victim);
    if (victim == nullptr || !is_online(*victim)) return;
    leave_keys_mode(world, *victim);
    connection_of(*victim).walk.reset();
  }

  static void on(World& world, const GoalEnded& ended) {
    const Thing* player = world.things.find(ended.player);
    if (player != nullptr && is_online(*player)) connection_of(*player).walk.reset();
  }
};

}  // namespace

std::unique_ptr<Listener> autopilot_listener() { return std::make_unique<Autopilot>(); }

}  // namespace riffle::world

#include <fmt/format.h>

#include "world/listeners/listeners.hpp"
#include "world/rules/following.hpp"
#include "world/sight/naming.hpp"
#include "world/view/presenting.hpp"
#include "world/view/telling.hpp"

namespace riffle::world {
namespace {

class Autopilot final : public ListenerOf<Autopilot> {
 public:
  /// Players who follow take the same exit by a command of their own, in their own time.
  static void on(World& world, const Left& left) {
    const std::vector<Thing*> followers = players_led_by(world, left);
    if (followers.empty()) return;
    const Prose notice{fmt::format("You follow {}.", name_of(*world.things.find(left.mover)))};
    const QueuedLine order{
        .text = fmt::format("go {}", left.exit), .expanded = true, .procession = procession_of(world, left)};
    for (Thing* follower : followers) {
      send(world, *follower, notice);
      connection_of(*follower).queue.push_back(order);
      schedule(world, *follower, world.now);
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

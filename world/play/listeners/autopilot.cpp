
#include "world/engine/rules/fighting.hpp"
#include "world/engine/rules/following.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/sight/paths.hpp"
#include "world/engine/sight/sight.hpp"
#include "world/engine/sight/views.hpp"
#include "world/engine/state/budgets.hpp"
#include "world/language/wording.hpp"
#include "world/play/listeners/listeners.hpp"
#include "world/play/view/presenting.hpp"
#include "world/play/view/telling.hpp"

namespace riffle::world {
namespace {

constexpr std::size_t kLongProcession = 100;

class Autopilot final : public ListenerOf<Autopilot> {
 public:
  /// Players who follow take the same exit by a command of their own, in their own time.
  static void on(World& world, const Left& left) {
    if (left.from.level->grid() != nullptr) return lead_across_grid(world, left);
    const std::vector<Thing*> followers = players_led_by(world, left);
    if (followers.empty()) return;
    const Thing& leader = *world.things.find(left.mover);
    const auto notice_about = [](const std::string& name) {
      return Prose{worded<"follow.you_follow", "You follow {leader}.">(name)};
    };
    const std::string usual_name = name_shown_to(world, *followers.front(), leader);
    const Prose usual_notice = notice_about(usual_name);
    const QueuedLine order{
        .text = line_for("go", left.exit), .expanded = true, .procession = procession_of(world, left)};
    for (Thing* follower : followers) {
      const std::string name = has_own_views(world) ? name_shown_to(world, *follower, leader) : usual_name;
      const Prose notice = name == usual_name ? usual_notice : notice_about(name);
      // A long procession takes many ticks to pass, and each in it is told when their own turn comes.
      if (followers.size() > kLongProcession) {
        send_within(world, *follower, notice, seconds(1));
      } else {
        send(world, *follower, notice);
      }
      connection_of(*follower).queue.push_back(order);
      schedule(world, *follower, world.now);
    }
    // Their steps follow at once, so what it took to set them off comes out of this tick's share too.
    charge_tick(world, cost::kInput * std::ssize(followers));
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

  static void on(World& /*world*/, const ShuffleIsNear& warning) {
    for (const Thing* player : warning.level->players) connection_of(*player).walk.reset();
  }

 private:
  /// One who has something else in hand, or a foe in sight, is left to it.
  static bool is_free_to_follow(const Thing& player) {
    const Connection& connection = connection_of(player);
    return connection.is_up && connection.queue.empty() &&
           (!connection.walk || connection.walk->kind == Walk::Kind::follow) &&
           only(things_in_sight(player), is_threat).empty();
  }

  static void lead_across_grid(World& world, const Left& left) {
    constexpr int kLongestLead = 12;
    const Thing* leader = world.things.find(left.mover);
    const bool is_on_foot = left.how == Travel::step || left.how == Travel::exit;
    if (leader == nullptr || !is_online(*leader) || !is_on_foot ||
        !world.followers.has_any_behind(left.mover))
      return;
    for (Thing* other : things_around(left.from, kLongestLead)) {
      if (!other->is_player() || body_of(*other).leader != left.mover || !is_free_to_follow(*other)) continue;
      if (are_adjacent(other->place(), left.to)) continue;
      Level& level = *left.from.level;
      connection_of(*other).walk =
          Walk{.kind = Walk::Kind::follow,
               .level = &level,
               .deal = level.state->deal,
               .leader = left.mover,
               .stairs = left.how == Travel::exit ? std::optional{left.from.spot} : std::nullopt};
      schedule(world, *other, world.now);
    }
  }
};

}  // namespace

std::unique_ptr<Listener> autopilot_listener() { return std::make_unique<Autopilot>(); }

}  // namespace riffle::world

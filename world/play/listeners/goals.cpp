#include "world/engine/rules/goals.hpp"

#include <algorithm>
#include "world/engine/rules/moving.hpp"
#include "world/play/listeners/listeners.hpp"

namespace riffle::world {
namespace {

class Goals final : public ListenerOf<Goals> {
 public:
  static void on(World& world, const Left& left) {
    Thing* player = world.things.find(left.mover);
    if (player != nullptr && player->is_player() && leaves_adventure(left)) leave_goal(world, *player, left);
  }

  static void on(World& world, const Entered& entered) {
    Thing* player = world.things.find(entered.mover);
    if (player == nullptr || !player->is_player() || player->place().level != entered.to.level) return;
    const bool starts_afresh = entered.how == Travel::recall || entered.how == Travel::revival;
    if (entered.from.level == entered.to.level && !starts_afresh) return;
    const bool was_told = take_up_goal(world, *player);
    if (!was_told && entered.how == Travel::login && record_of(*player).attempt)
      world.emit(GoalTakenUp{player->id});
  }

  static void on(World& world, const Settled& settled) {
    Thing* mover = still_there(world, settled);
    if (mover != nullptr && mover->is_player()) check_arrival(world, *mover);
  }

  static void on(World& world, const Killed& killed) {
    Thing* victim = world.things.find(killed.victim);
    if (victim != nullptr && victim->is_player()) sum_up_death(world, *victim, killed);
  }

  /// A death counts only now, since its effects may have brought another foe.
  static void on(World& world, const Removed& removed) {
    if (world.things.find_even_if_gone(removed.thing)->is_hostile())
      check_cleared(world, *removed.place.level);
  }

  /// The last monster may have fallen before the last item came.
  static void on(World& world, const LevelStocked& stocked) {
    const auto has_slain = [](const Level* part) { return part->state->slain > 0; };
    if (std::ranges::any_of(adventure_levels(world, *stocked.level), has_slain))
      check_cleared(world, *stocked.level);
  }

  /// The edit may have given the adventure a goal, or taken it away.
  static void on(World& world, const LevelChanged& change) {
    if (!change.is_edited) return;
    for (const Level* part : adventure_levels(world, *change.level)) {
      for (Thing* player : part->players) take_up_goal(world, *player);
    }
  }
};

}  // namespace

std::unique_ptr<Listener> goal_listener() { return std::make_unique<Goals>(); }

}  // namespace riffle::world

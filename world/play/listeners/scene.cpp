#include <fmt/format.h>

#include "world/engine/rules/moving.hpp"
#include "world/engine/sight/paths.hpp"
#include "world/engine/sight/sight.hpp"
#include "world/language/wording.hpp"
#include "world/play/listeners/listeners.hpp"
#include "world/play/view/presentation.hpp"
#include "world/play/view/room_view.hpp"
#include "world/play/view/telling.hpp"

namespace riffle::world {
namespace {

class Scene final : public ListenerOf<Scene> {
 public:
  static void on(World& world, const Entered& entered) {
    Thing* player = world.things.find(entered.mover);
    if (player == nullptr || !is_online(*player) || player->creature->stay != entered.stay) return;
    const bool is_new_level = entered.from.level != entered.to.level;
    Screen& screen = screen_of(*player);
    screen.close_up.reset();
    if (is_new_level) screen.camera.reset();
    remember_surroundings(world, *player);
    if (!presentation_for(*player).shows_arrivals()) show_arrival(world, *player, entered);
  }

  static void on(World& world, const Searched& searched) {
    Thing* actor = world.things.find(searched.actor);
    if (searched.found_any && actor != nullptr && actor->place().level->grid() != nullptr)
      show_surroundings(world, *actor);
  }

  static void on(World& world, const WallMoved& moved) {
    const Level& level = *moved.place.level;
    for (Thing* player : level.players) {
      if (distance(player->place(), moved.place) > kFarthestSight) continue;
      screen_of(*player).view_changed = true;
      mark_for_presenting(world, *player);
    }
  }

  static void on(World& world, const LevelChanged& change) {
    for (Thing* player : change.level->players) {
      remember_surroundings(world, *player);
      if (change.is_redealt || change.is_reshaped) show_new_walls(world, *player, change);
      screen_of(*player).view_changed = true;
      mark_for_presenting(world, *player);
    }
    for (Thing* watcher : change.level->watchers) show_surroundings(world, *watcher);
  }

  static void on(World& world, const ResetFinished& reset) {
    if (reset.level == nullptr)
      return answer(world, reset.asker, false, {"That zone was closed while it was being dealt."});
    const Level& level = *reset.level;
    const std::string dealt =
        level.zone->maze ? fmt::format(", and dealt it with seed {}", level.state->seed.value) : "";
    answer(world, reset.asker, true, {fmt::format("Reset {}{}.", level.key.zone, dealt)});
  }

 private:
  static void show_new_walls(World& world, Thing& player, const LevelChanged& change) {
    const Topics& topics = connection_of(player).client.topics;
    if (topics.room || topics.has_map()) send(world, player, MapStale{change.level->key.zone});
    const std::string news =
        change.is_redealt
            ? worded<"maze.dealt_anew", "With a sound like shuffled cards, the walls change around you.">()
            : worded<"maze.reshaped", "The world shifts around you.">();
    tell(world, player, {news, Color::bright_magenta});
    show_surroundings(world, player, true);
    redraw_for_spectators(world, player);
  }
};

}  // namespace

std::unique_ptr<Listener> scene_listener() { return std::make_unique<Scene>(); }

}  // namespace riffle::world

#include "world/rules/shows.hpp"

#include <fmt/format.h>

#include <utility>

#include "world/base/words.hpp"
#include "world/rules/moving.hpp"
#include "world/rules/resets.hpp"
#include "world/state/stats.hpp"
#include "world/view/naming.hpp"
#include "world/view/presenting.hpp"
#include "world/view/room_view.hpp"
#include "world/view/telling.hpp"

namespace riffle::world {

void start_watching(World& world, Thing& player, Level& show) {
  stop_watching(world, player);
  seat_of(player).watching = &show;
  show.watchers.push_back(&player);
  show_surroundings(world, player);
}

void stop_watching(World& world, Thing& player) {
  Level* show = std::exchange(seat_of(player).watching, nullptr);
  if (show == nullptr) return;
  std::erase(show->watchers, &player);
  leave_keys_mode(world, player);
  seat_of(player).wants_picture = false;
  if (!show->watchers.empty() || world.level(show->key) != show) return;
  if (std::exchange(show->show_is_on, false)) reset_level(world, *show);
  run_overdue_reset(world, *show);
}

void start_show(World& world, Level& show) {
  if (std::exchange(show.show_is_on, true)) return;
  for (Thing* watcher : show.watchers) tell(world, *watcher, "The show begins.");
  wake_monsters(world, show);
}

void end_show(World& world, Level& show, const Text& closing) {
  for (Thing* watcher : std::vector{show.watchers}) {
    present(world, *watcher);
    stop_watching(world, *watcher);
    tell(world, *watcher, closing);
  }
}

void crown_hero(World& world, Thing& hero) {
  Level& show = *hero.place.level;
  Text closing = personalized(goal_at(world, show)->won, definite(hero));
  closing.add(closing.empty() ? "" : "\n")
      .add(fmt::format("The show is over: {} has reached the goal.", definite(hero)), Color::bright_green);
  closing.add(fmt::format("\n  Moves: {}   Kills: {}   Health: {}/{}", hero.creature->moves, show.slain,
                          hero.creature->health, max_health(hero)));
  end_show(world, show, closing);
}

}  // namespace riffle::world

#include "world/play/view/snooping.hpp"

#include <algorithm>

#include "world/base/canvas.hpp"
#include "world/engine/state/rank.hpp"
#include "world/play/view/grid_view.hpp"
#include "world/play/view/snoopers.hpp"
#include "world/play/view/telling.hpp"

namespace riffle::world {
namespace {

void end_snoop(World& world, Thing& snooper, const Thing& player) {
  connection_of(snooper).snooped = {};
  tell(world, snooper, {"You no longer snoop on " + player.character->name + ".", Color::gray});
}

}  // namespace

Thing* snooped_by(const World& world, const Thing& snooper) {
  Thing* player = world.things.find(connection_of(snooper).snooped);
  const bool is_snooped = player != nullptr && is_online(*player) &&
                          std::ranges::count(visit_of(*player).snoopers, snooper.id) > 0;
  return is_snooped ? player : nullptr;
}

void start_snooping(Thing& snooper, Thing& player) {
  connection_of(snooper).snooped = player.id;
  SmallList<ThingId>& snoopers = visit_of(player).snoopers;
  if (std::ranges::count(snoopers, snooper.id) == 0) snoopers.push_back(snooper.id);
}

void review_snoops(World& world, Thing& player) {
  if (const Thing* snooped = snooped_by(world, player);
      snooped != nullptr && !has_power_over(player, *snooped))
    end_snoop(world, player, *snooped);
  for (Thing* snooper : snoopers_of(world, player)) {
    if (!has_power_over(*snooper, player)) end_snoop(world, *snooper, player);
  }
}

void end_snoops_on(World& world, Thing& player) {
  for (Thing* snooper : snoopers_of(world, player)) end_snoop(world, *snooper, player);
}

void show_typed_to_snoopers(World& world, Thing& player, std::string_view line) {
  show_to_snoopers(world, player, Prose{{"> " + std::string{line}, Color::bright_white}});
}

void show_grid_to_snoopers(World& world, Thing& player) {
  constexpr Size kSnoopedWindow{41, 11};
  if (audience_of_snoop(world, player).empty()) return;
  // The player's own picture must not move for it.
  const std::optional<Point> camera = std::exchange(screen_of(player).camera, std::nullopt);
  MapView view = draw_grid(world, player, kSnoopedWindow);
  screen_of(player).camera = camera;
  trim_rows(view.rows);
  show_to_snoopers(world, player, Picture{std::move(view.rows)});
}

Unsnooped::Unsnooped(Thing* player) : player_(player) {
  if (player_ != nullptr && is_online(*player_)) std::swap(snoopers_, visit_of(*player_).snoopers);
}

Unsnooped::~Unsnooped() {
  if (!snoopers_.empty() && is_online(*player_)) std::swap(snoopers_, visit_of(*player_).snoopers);
}

}  // namespace riffle::world

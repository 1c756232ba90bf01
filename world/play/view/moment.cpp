#include "world/play/view/moment.hpp"

#include <fmt/format.h>

#include "world/engine/rules/fighting.hpp"
#include "world/engine/rules/health.hpp"
#include "world/engine/rules/runs.hpp"
#include "world/engine/sight/paths.hpp"
#include "world/engine/sight/sight.hpp"
#include "world/engine/state/stats.hpp"
#include "world/engine/state/traits.hpp"
#include "world/play/view/buttons.hpp"
#include "world/play/view/grid_view.hpp"
#include "world/play/view/presentation.hpp"
#include "world/play/view/run_view.hpp"
#include "world/play/view/thing_view.hpp"

namespace riffle::world {
namespace {

std::string warning_for(const World& world, const Thing& player, const Way& way) {
  const auto beyond = way.away != nullptr ? world.defs->zone(way.away->zone) : nullptr;
  if (!beyond || !is_daily(*beyond, *way.away)) return "";
  if (player.character->guest)
    return "This is today's one deal for everyone. A guest's score goes on no board, and a later try from "
           "this address is marked as having seen it.";
  return "This is today's one deal for everyone. Only your first try is scored.";
}

std::vector<Button> ways_out(const World& world, const Thing& player) {
  const Place here = player.place();
  const bool on_grid = here.level->grid() != nullptr;
  std::vector<Button> ways;
  for (const Way& way : obvious_ways_from(here)) {
    if (on_grid && way.name != "up" && way.name != "down") continue;
    const bool is_shut = here.level->door_state(here.spot, way) != DoorState::open;
    ways.push_back({.label = std::string{way.name},
                    .line = fmt::format("{} {}", is_shut ? "open" : "go", way.name),
                    .warning = warning_for(world, player, way)});
  }
  return ways;
}

void add_walks_to_stairs(const Thing& player, const Tiles& tiles, std::vector<Button>& buttons) {
  const Tile underfoot = player.place().level->grid()->tiles[player.place().spot.value];
  for (const auto& [stairs, label] :
       {std::pair{Tile::stairs_on, "To the stairs"}, std::pair{Tile::stairs_back, "To the way up"}}) {
    const char glyph = static_cast<char>(stairs);
    const auto has_them = [&](const std::string& row) { return row.find(glyph) != std::string::npos; };
    if (underfoot != stairs && std::ranges::any_of(tiles.rows, has_them))
      buttons.push_back({label, fmt::format("travel {}", glyph)});
  }
}

std::vector<Button> buttons_here(const World& world, const Thing& player, const std::optional<Tiles>& tiles) {
  const Level& level = *player.place().level;
  const bool sees_threat = !is_peaceful(player.place()) && !only(things_in_sight(player), is_threat).empty();
  const bool is_fighting = in_fight(world, player);
  const bool can_explore = tiles || level.zone->maze;
  std::vector<Button> buttons;
  if (body_of(player).posture != Posture::standing)
    buttons.push_back(body_of(player).posture == Posture::sleeping ? Button{"Wake", "wake"}
                                                                   : Button{"Stand", "stand"});
  if (sees_threat && tiles) buttons.push_back({"Fight", "fight", true});
  if (sees_threat && !tiles && !is_fighting) buttons.push_back({"Fight", "kill"});
  if (is_fighting && !tiles) buttons.push_back({"Flee", "flee"});
  if (std::optional<Button> remedy = remedy_for(world, player)) buttons.push_back(*std::move(remedy));
  if (!sees_threat && can_explore) buttons.push_back({"Explore", "explore"});
  if (!only(things_at_hand(player), &Thing::is_portable).empty()) buttons.push_back({"Take all", "get all"});
  const bool is_spent =
      body_of(player).health < max_health(player) || body_of(player).mana < max_mana(player);
  if (is_spent && !sees_threat && !is_fighting) buttons.push_back({"Rest", "rest"});
  if (tiles) add_walks_to_stairs(player, *tiles, buttons);
  if (!tiles) buttons.push_back({"Look", "look"});
  if (!tiles && room_of(player.place())->board) buttons.push_back({"Read the board", "board"});
  if (presentation_for(player).is_worth_searching(*level.zone)) buttons.push_back({"Search", "search", true});
  for (const Thing* host : hosts_inviting(world, player))
    buttons.push_back({"Join " + host->character->name, "group " + host->character->name});
  // Last, so that one who keeps tapping does not walk on past the warning.
  if (sees_threat && can_explore) buttons.push_back({"Explore anyway", "explore"});
  return buttons;
}

Moment moment_of_watcher(const World& world, const Visit& visit) {
  Moment moment{.is_watching = true};
  if (visit.watching != nullptr && !visit.watching->was_started) moment.buttons.push_back({"Start", "more"});
  moment.buttons.push_back({"Stop watching", "stop"});
  if (visit.watching != nullptr) {
    moment.status = visit.watching->zone->name;
  } else {
    moment.status.add(visit.watched_player->character->name + "  ")
        .append(run_status(world, *visit.watched_player));
  }
  return moment;
}

}  // namespace

Moment moment_for(const World& world, const Thing& player, const std::optional<Tiles>& tiles) {
  const Visit& visit = visit_of(player);
  if (visit.is_watching()) return moment_of_watcher(world, visit);
  Moment moment{.is_busy = visit.connection.walk || !visit.connection.queue.empty() ||
                           player.creature->timing.is_resting,
                .can_be_watched = can_be_broadcast(world, player),
                .builds = record_of(player).role > Role::player};
  if (visit.screen.ending) moment.ending = *visit.screen.ending;
  if (is_in_run(player)) moment.status = run_status(world, player);
  if (const std::string lasting = lasting_conditions_of(player); !lasting.empty())
    moment.status.add(moment.status.empty() ? "" : "  ").add(lasting, Color::bright_magenta);
  if (!runs().hand_of(world, player).empty()) return moment;
  moment.ways = ways_out(world, player);
  moment.buttons = buttons_here(world, player, tiles);
  if (!visit.screen.more.empty()) moment.buttons.insert(moment.buttons.begin(), {"Read on", "more", true});
  return moment;
}

}  // namespace riffle::world

#include "world/play/view/moment.hpp"

#include "world/engine/rules/consequences.hpp"
#include "world/engine/rules/fighting.hpp"
#include "world/engine/rules/health.hpp"
#include "world/engine/rules/runs.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/sight/paths.hpp"
#include "world/engine/sight/sight.hpp"
#include "world/engine/state/stats.hpp"
#include "world/engine/state/traits.hpp"
#include "world/language/directions.hpp"
#include "world/language/wording.hpp"
#include "world/play/view/buttons.hpp"
#include "world/play/view/grid_view.hpp"
#include "world/play/view/presentation.hpp"
#include "world/play/view/prompt.hpp"
#include "world/play/view/run_view.hpp"
#include "world/play/view/thing_view.hpp"

namespace riffle::world {
namespace {

Button repeating(Button button) {
  button.repeats = true;
  return button;
}

std::string warning_for(const World& world, const Thing& player, const Way& way) {
  const auto beyond = way.away != nullptr ? world.defs->zone(way.away->zone) : nullptr;
  if (!beyond || !is_daily(*beyond, *way.away)) return "";
  if (player.character->guest)
    return worded<"run.warning_to_guest",
                  "This is today's one deal for everyone. A guest's score goes on no board, and a later try "
                  "from this address is marked as having seen it.">();
  return worded<"run.warning", "This is today's one deal for everyone. Only your first try is scored.">();
}

std::vector<Button> ways_out(const World& world, const Thing& player) {
  const Place here = player.place();
  const bool on_grid = here.level->grid() != nullptr;
  std::vector<Button> ways;
  for (const Way& way : obvious_ways_from(here)) {
    if (on_grid && way.name != "up" && way.name != "down") continue;
    const bool is_shut = here.level->door_state(here.spot, way) != DoorState::open;
    ways.push_back({.label = std::string{exit_name(way.name)},
                    .line = line_for(is_shut ? "open" : "go", exit_name(way.name)),
                    .warning = warning_for(world, player, way)});
  }
  return ways;
}

void add_walks_to_stairs(const Thing& player, const Tiles& tiles, std::vector<Button>& buttons) {
  const Tile underfoot = player.place().level->grid()->tiles[player.place().spot.value];
  for (const auto& [stairs, label] :
       {std::pair{Tile::stairs_on, wording<"buttons.to_the_stairs", "To the stairs">},
        std::pair{Tile::stairs_back, wording<"buttons.to_the_way_up", "To the way up">}}) {
    const char glyph = static_cast<char>(stairs);
    const auto has_them = [&](const std::string& row) { return row.find(glyph) != std::string::npos; };
    if (underfoot != stairs && std::ranges::any_of(tiles.rows, has_them))
      buttons.push_back(button_for("travel", {&glyph, 1}, label()));
  }
}

std::vector<Button> buttons_here(const World& world, const Thing& player, const std::optional<Tiles>& tiles) {
  const Level& level = *player.place().level;
  const bool sees_threat = !is_peaceful(player.place()) && !only(things_in_sight(player), is_threat).empty();
  const bool is_fighting = in_fight(world, player);
  const bool can_explore = tiles || level.zone->maze;
  std::vector<Button> buttons;
  if (body_of(player).posture != Posture::standing)
    buttons.push_back(body_of(player).posture == Posture::sleeping ? button_for("wake", {})
                                                                   : button_for("stand", {}));
  if (sees_threat && tiles) buttons.push_back(repeating(button_for("fight", {})));
  if (sees_threat && !tiles && !is_fighting)
    buttons.push_back(button_for("kill", {}, worded<"buttons.fight", "Fight">()));
  if (is_fighting && !tiles) buttons.push_back(button_for("flee", {}));
  if (std::optional<Button> remedy = remedy_for(world, player)) buttons.push_back(*std::move(remedy));
  if (!sees_threat && can_explore) buttons.push_back(button_for("explore", {}));
  if (!only(things_at_hand(player), &Thing::is_portable).empty())
    buttons.push_back(button_for("get", small_word<"all">.shown(), worded<"buttons.take_all", "Take all">()));
  const bool is_spent =
      body_of(player).health < max_health(player) || body_of(player).mana < max_mana(player);
  if (is_spent && !sees_threat && !is_fighting) buttons.push_back(button_for("rest", {}));
  if (tiles) add_walks_to_stairs(player, *tiles, buttons);
  if (!tiles) buttons.push_back(button_for("look", {}));
  if (!tiles && room_of(player.place())->board)
    buttons.push_back(button_for("board", {}, worded<"buttons.read_the_board", "Read the board">()));
  if (presentation_for(player).is_worth_searching(*level.zone))
    buttons.push_back(repeating(button_for("search", {})));
  for (const Thing* host : hosts_inviting(world, player))
    buttons.push_back(
        button_for("group", host->character->name, worded<"buttons.join", "Join {name}">(name_of(*host))));
  // Last, so that one who keeps tapping does not walk on past the warning.
  if (sees_threat && can_explore)
    buttons.push_back(button_for("explore", {}, worded<"buttons.explore_anyway", "Explore anyway">()));
  drop_removed_commands(buttons);
  for (const Listener* listener : world.listeners.in_order) listener->add_buttons(player, buttons);
  return buttons;
}

Question question_as_shown(Question question) {
  question.back_line = kWordsToBackOut.shown();
  if (question.text.ends_with('\n')) question.text.pop_back();
  return question;
}

Moment moment_of_watcher(const World& world, const Visit& visit) {
  Moment moment{.is_watching = true};
  if (visit.watching != nullptr && !visit.watching->was_started)
    moment.buttons.push_back(button_for("more", {}, worded<"buttons.start", "Start">()));
  moment.buttons.push_back(button_for("stop", {}, worded<"buttons.stop_watching", "Stop watching">()));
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
  if (is_being_asked(player)) return {.question = question_as_shown(visit.questions.front())};
  if (is_being_created(player)) return {};
  if (visit.connection.has_lost_a_question)
    return {.buttons = {{worded<"buttons.go_on", "Go on">(), std::string{kWordsToBackOut.shown()}}}};
  if (visit.is_watching()) return moment_of_watcher(world, visit);
  Moment moment{.is_busy = visit.connection.walk || !visit.connection.queue.empty() ||
                           player.creature->timing.is_resting,
                .can_be_watched = can_be_broadcast(world, player),
                .builds = record_of(player).role >= Role::builder || !record_of(player).zones.empty()};
  if (visit.screen.ending) moment.ending = *visit.screen.ending;
  if (is_in_run(player)) moment.status = run_status(world, player);
  if (const std::string lasting = lasting_conditions_of(player); !lasting.empty())
    moment.status.add(moment.status.empty() ? "" : "  ").add(lasting, Color::bright_magenta);
  if (!runs().hand_of(world, player).empty()) return moment;
  moment.ways = ways_out(world, player);
  moment.buttons = buttons_here(world, player, tiles);
  if (!visit.screen.more.empty())
    moment.buttons.insert(moment.buttons.begin(),
                          repeating(button_for("more", {}, worded<"buttons.read_on", "Read on">())));
  return moment;
}

}  // namespace riffle::world

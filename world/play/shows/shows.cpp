#include "world/play/shows/shows.hpp"

#include <utility>

#include "world/base/words.hpp"
#include "world/engine/rules/goal_progress.hpp"
#include "world/engine/rules/resets.hpp"
#include "world/engine/rules/timers.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/sight/paths.hpp"
#include "world/engine/state/stats.hpp"
#include "world/language/wording.hpp"
#include "world/play/shows/spectating.hpp"
#include "world/play/view/presenting.hpp"
#include "world/play/view/room_view.hpp"
#include "world/play/view/sentence.hpp"
#include "world/play/view/telling.hpp"

namespace riffle::world {
namespace {

constexpr int kMovesBetweenReports = 20;

void end_show(World& world, Level& show, const Text& closing) {
  for (Thing* watcher : std::vector{show.watchers}) {
    screen_of(*watcher).view_changed = true;
    present(world, *watcher);
    stop_watching(world, *watcher);
    tell(world, *watcher, closing);
  }
}

void crown_hero(World& world, const Thing& hero) {
  Level& show = *hero.place().level;
  Text closing = personalized(goal_at(world, show)->won, definite(hero));
  closing.add(closing.empty() ? "" : "\n")
      .add(worded<"show.over", "The show is over: {hero:the} has reached the goal.">(name_of(hero)),
           Color::bright_green);
  closing.add("\n  " +
              worded<"show.figures", "Moves: {moves}   Kills: {kills}   {@Health}: {health}/{most}">(
                  hero.creature->mind.moves, show.state->slain, body_of(hero).health, max_health(hero)));
  end_show(world, show, closing);
}

/// For those who cannot see the picture.
void report_distance(World& world, const Thing& hero, Spot goal) {
  const auto path = find_path(
      hero.place(), {[&](Spot spot) { return spot == goal; }, [](Spot, const Way&) { return true; }});
  if (!path) return;
  const std::string steps = worded<"count.steps", "{count} {count|one=step|steps}">(path->size());
  for (Thing* watcher : hero.place().level->watchers) {
    if (uses_screen_reader(*watcher))
      tell(world, *watcher,
           render(world,
                  {.pattern = narration<"show.distance", "{Actor} is {steps} from the goal.">,
                   .actor = hero.id,
                   .words = steps},
                  *watcher));
  }
}

void follow_hero(World& world, const Thing& hero) {
  const Level& show = *hero.place().level;
  const std::optional<Spot> goal = goal_spot(world, show);
  if (!show.was_started || !goal) return;
  if (hero.place().spot == *goal) return crown_hero(world, hero);
  if (hero.creature->mind.moves % kMovesBetweenReports == 0) report_distance(world, hero, *goal);
}

class Shows final : public Listener {
 public:
  void react(World& world, const Event& event) override {
    if (const auto* left = std::get_if<Left>(&event)) {
      Thing* mover = world.things.find(left->mover);
      if (mover == nullptr || !is_online(*mover)) return;
      stop_watching(world, *mover);
      review_spectators(world, *mover);
    } else if (const auto* pursuit = std::get_if<GoalPursued>(&event)) {
      if (const Thing* hero = world.things.find(pursuit->hero)) follow_hero(world, *hero);
    } else if (const auto* change = std::get_if<LevelChanged>(&event)) {
      if (change->is_edited)
        end_show(world, *change->level,
                 worded<"show.being_changed", "The show is being changed. Watch it again in a moment.">());
    } else if (const auto* closing = std::get_if<LevelClosing>(&event)) {
      end_show(world, *closing->level, worded<"show.closed", "The show has closed.">());
    }
  }
};

}  // namespace

void start_watching(World& world, Thing& player, Level& show) {
  stop_watching(world, player);
  visit_of(player).watching = &show;
  show.watchers.push_back(&player);
  show_surroundings(world, player);
}

void stop_watching(World& world, Thing& player) {
  if (!visit_of(player).is_watching()) return;
  const Thing* runner = std::exchange(visit_of(player).watched_player, nullptr);
  Level* show = std::exchange(visit_of(player).watching, nullptr);
  if (runner != nullptr) {
    visit_of(*runner).spectators.erase_if([&](const Thing* watcher) { return watcher == &player; });
  } else {
    std::erase(show->watchers, &player);
  }
  leave_keys_mode(world, player);
  screen_of(player).wants_picture = false;
  screen_of(player).view_changed = true;
  if (show == nullptr) return;
  if (!show->watchers.empty() || show->is_closing) return;
  if (std::exchange(show->was_started, false)) reset_level(world, *show);
  book_overdue_reset(world, *show);
}

void start_show(World& world, Level& show) {
  if (std::exchange(show.was_started, true)) return;
  for (Thing* watcher : show.watchers) tell(world, *watcher, worded<"show.begins", "The show begins.">());
  wake_monsters(world, show);
}

void set_shows_back(World& world) {
  for (const auto& [key, level] : world.levels) {
    if (level->zone->show) reset_level(world, *level);
  }
}

std::unique_ptr<Listener> show_listener() { return std::make_unique<Shows>(); }

}  // namespace riffle::world

#include "world/play/shows/spectating.hpp"

#include "world/engine/rules/groups.hpp"
#include "world/engine/rules/runs.hpp"
#include "world/language/wording.hpp"
#include "world/play/shows/shows.hpp"
#include "world/play/view/hearing.hpp"
#include "world/play/view/room_view.hpp"
#include "world/play/view/telling.hpp"

namespace riffle::world {
namespace {

constexpr std::size_t kMostSpectators = 50;

bool is_allowed(const World& world, const Thing& watcher, const Thing& runner) {
  return !ignores(world, runner, watcher) &&
         (preferences_of(runner).allows_watchers || are_grouped(watcher, runner));
}

}  // namespace

Objection check_spectator(const World& world, const Thing& watcher, const Thing& runner) {
  const std::string& name = runner.character->name;
  if (record_of(watcher).run)
    return Refusal{worded<"watch.own_run", "You have a run of your own to finish.">()};
  if (!is_in_run(runner)) return Refusal{worded<"watch.not_in_a_run", "{name} is not in a run.">(name)};
  const Run& run = *record_of(runner).run;
  if (run.day >= world.today && !runs().has_tried_today(world, watcher, run.zone))
    return Refusal{
        worded<"watch.try_deal_first",
               "{name} is playing today's deal. You can watch it once you have had your own try.">(name)};
  if (!is_allowed(world, watcher, runner))
    return Refusal{
        worded<"watch.not_allowed",
               "{name} does not allow watchers. You could ask them to type: {!watchers} on">(name)};
  if (visit_of(runner).spectators.size() >= kMostSpectators)
    return Refusal{
        worded<"watch.full", "{name} has {most} watchers, which is the most.">(name, kMostSpectators)};
  return std::nullopt;
}

void start_spectating(World& world, Thing& watcher, Thing& runner) {
  stop_watching(world, watcher);
  const Run& run = *record_of(runner).run;
  if (run.day == world.today) runs().note_sight_of_deal(world, watcher, run.zone);
  if (!is_unseen_staff(watcher, runner))
    tell(world, runner,
         {worded<"watch.is_watching_you", "{name} is watching you.">(watcher.character->name), Color::gray});
  visit_of(watcher).watched_player = &runner;
  visit_of(runner).spectators.push_back(&watcher);
  screen_of(watcher).camera.reset();
  show_surroundings(world, watcher);
}

void review_spectators(World& world, Thing& runner) {
  for (Thing* watcher : SmallList<Thing*>{visit_of(runner).spectators}) {
    if (is_in_run(runner) && is_allowed(world, *watcher, runner)) continue;
    stop_watching(world, *watcher);
    tell(world, *watcher,
         {worded<"watch.stopped", "You stop watching {name}.">(runner.character->name), Color::gray});
  }
}

}  // namespace riffle::world

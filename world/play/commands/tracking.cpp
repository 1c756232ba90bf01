#include "world/play/commands/tracking.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "world/base/words.hpp"
#include "world/content/documents/diagnostic.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/sight/paths.hpp"
#include "world/language/directions.hpp"
#include "world/language/nouns.hpp"
#include "world/language/wording.hpp"
#include "world/play/commands/long_search.hpp"
#include "world/play/grammar/phrase.hpp"

namespace riffle::world {
namespace {

/// In order.
std::vector<Spot> spots_of_quarries(const Call& call) {
  std::vector<Spot> spots;
  if (split_words(call.args).size() > kMostWordsInPhrase) return spots;
  const std::vector<std::string> words = keywords_of(call.args);
  const auto is_quarry = [&](const Thing& thing) {
    if (!thing.creature || &thing == &call.actor || is_unseen_staff(thing, call.actor)) return false;
    if (thing.is_player()) return fit_of(words, keywords_for(thing)) != Fit::none;
    return body_of(thing).leader != call.actor.id && fit_of(words, keywords_for(thing)) != Fit::none;
  };
  for (const Thing* quarry : call.level().things.all_that(is_quarry)) spots.push_back(quarry->place().spot);
  return spots;
}

}  // namespace

Result track(const Call& call) {
  if (call.args.empty()) return wrong_usage();
  const Level& level = call.level();
  if (level.zone->maze && !level.zone->maze->track)
    return refused(worded<"track.not_in_maze", "No trail can be followed in this maze.">());
  const auto allows = [&](Spot spot) {
    return level.layout->room(spot) == nullptr || level.layout->room(spot)->track;
  };
  if (!allows(call.actor.place().spot))
    return refused(worded<"track.not_from_here", "No trail can be followed from here.">());

  LongSearch& search = search_for(call, fmt::format("track {}", call.args), PathSearch::Keeps::first_step);
  if (!search.goals) search.goals = spots_of_quarries(call);
  const PathQuery query{[&](Spot spot) { return std::ranges::binary_search(*search.goals, spot); },
                        [&](Spot, const Way& way) { return allows(*way.to); }};
  const auto outcome =
      search.goals->empty() ? PathSearch::Outcome::none : go_on_searching(call, search, query);
  if (outcome == PathSearch::Outcome::unfinished) return unfinished();
  if (outcome == PathSearch::Outcome::none)
    return refused(
        worded<"track.no_trail", "You find no trail of {words} in this zone.">(in_quotes(call.args)));

  const std::vector<Spot> path = search.paths.path();
  if (path.empty()) return call.reply(worded<"track.ends_here", "The trail ends right here.">());
  return call.reply(worded<"track.leads", "The trail leads {exit}.">(
      exit_name(way_to(call.actor.place(), path.back())->name)));
}

}  // namespace riffle::world

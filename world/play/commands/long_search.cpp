#include "world/play/commands/long_search.hpp"

#include "world/engine/state/budgets.hpp"
#include "world/language/wording.hpp"

namespace riffle::world {

LongSearch& search_for(const Call& call, std::string_view purpose, PathSearch::Keeps keeps) {
  std::unique_ptr<LongSearch>& search = call.connection().search;
  const StayNumber stay = call.actor.creature->stay;
  const bool is_under_way = search && search->purpose == purpose && search->stay == stay &&
                            search->paths.layout() == call.level().layout.get();
  if (!is_under_way) {
    search = std::make_unique<LongSearch>(LongSearch{
        std::string{purpose}, stay, PathSearch{call.level().layout, call.actor.place().spot, keeps}});
  }
  return *search;
}

PathSearch::Outcome go_on_searching(const Call& call, LongSearch& search, PathQuery query) {
  constexpr std::size_t kSpotsAtATime = 100;
  constexpr int kSlicesBeforeAWord = 10;
  if (++search.slices == kSlicesBeforeAWord)
    call.reply(
        {worded<"travel.long_search", "That takes some working out. To give it up: {!stop}">(), Color::gray});
  query.most_spots = kSpotsAtATime;
  const WorkMeter meter;
  const Work left = work_left(call.world, call.actor);
  PathSearch::Outcome outcome = search.paths.go_on(query);
  while (outcome == PathSearch::Outcome::unfinished && meter.reading() < left)
    outcome = search.paths.go_on(query);
  return outcome;
}

}  // namespace riffle::world

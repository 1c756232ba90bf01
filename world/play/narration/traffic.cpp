#include "world/play/narration/traffic.hpp"

#include <algorithm>
#include <tuple>
#include "world/base/words.hpp"
#include "world/base/work.hpp"
#include "world/engine/rules/following.hpp"
#include "world/engine/sight/light.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/sight/sight.hpp"
#include "world/engine/sight/views.hpp"
#include "world/engine/state/traits.hpp"
#include "world/language/phrases.hpp"
#include "world/language/wording.hpp"
#include "world/play/view/hearing.hpp"
#include "world/play/view/sentence.hpp"
#include "world/play/view/telling.hpp"

namespace riffle::world {
namespace {

constexpr std::size_t kCrowd = 30;
constexpr std::size_t kMostNamed = 3;

/// The greater the crowd, the less often it is told: one more tick goes by for each so many.
constexpr std::size_t kWitnessesForATick = 100;

std::string names_in(const Traffic& traffic, std::vector<std::string> names) {
  const auto count = std::ssize(traffic.movers);
  if (count == 1) return names.front();
  if (traffic.movers.front() == traffic.leader)
    return worded<"crowd.leader_and_followers", "{leader} and {count} {count|one=follower|followers}">(
        names.front(), count - 1);
  if (traffic.leader != ThingId{}) return worded<"crowd.more_followers", "{count} more followers">(count);
  if (count > std::ssize(names)) names.push_back(others_in_words(count - std::ssize(names)));
  return joined_by_and(names);
}

std::vector<std::string> names_shown_to(const World& world, const Thing& witness, const Traffic& traffic) {
  const SeenBy seen{world, witness};
  std::vector<std::string> names = traffic.names;
  for (std::size_t index = 0; index < names.size(); ++index) {
    const Thing* mover = world.things.find(traffic.movers[index]);
    if (mover != nullptr && names[index] != someone()) names[index] = definite(*mover);
  }
  return names;
}

void tell_of(World& world, Place place, const Traffic& traffic) {
  const std::size_t count = traffic.movers.size();
  const bool is_unseen = place.level->grid() == nullptr && is_dark(place);
  const std::string unseen = count == 1 ? someone() : worded<"crowd.unseen", "{count} people">(count);
  const auto line_with = [&](const std::vector<std::string>& names) {
    return Prose{render_for_many(traffic.pattern, is_unseen ? unseen : names_in(traffic, names), count,
                                 traffic.words)};
  };
  const Prose line = line_with(traffic.names);

  const bool has_led = traffic.movers.front() == traffic.leader;
  std::vector<ThingId> movers = traffic.movers;
  std::ranges::sort(movers);
  const Thing* lone_mover = count == 1 ? world.things.find(traffic.movers.front()) : nullptr;
  for (Thing* witness : witnesses(place)) {
    if (visit_of(*witness).is_watching() || is_being_created(*witness) ||
        (lone_mover != nullptr && ignores(world, *witness, *lone_mover)))
      continue;
    if (!std::ranges::binary_search(movers, witness->id)) {
      send_small_news(world, *witness,
                      has_own_views(world) ? line_with(names_shown_to(world, *witness, traffic)) : line);
      screen_of(*witness).view_changed = true;
    } else if (has_led && witness->id == traffic.leader && count > 1) {
      tell(world, *witness,
           worded<"crowd.followed_by", "You are followed by {others}.">(
               others_in_words(std::ssize(traffic.movers) - 1)));
    }
  }
}

}  // namespace

void tell_of_move(World& world, const Move& move, Place place, Wording pattern, std::string_view words) {
  Level& level = *place.level;
  const Thing& mover = *world.things.find_even_if_gone(move.mover);
  if (is_being_created(mover)) return;
  const ThingId leader = procession_of(world, move);
  const std::size_t audience = level.players.size() > kCrowd ? witnesses(place).size() : 0;
  const bool is_unseen_by_most = mover.is_player() && record_of(mover).is_unseen;
  if (is_unseen_by_most || (leader == ThingId{} && audience <= kCrowd)) {
    return tell_witnesses(world, {.pattern = pattern,
                                  .actor = mover.id,
                                  .words = words,
                                  .place = place,
                                  .tells_actor = false,
                                  .is_passing_by = true});
  }

  count_work(cost::kLookup, level.traffic.size());
  auto like = std::ranges::find_if(level.traffic, [&](const Traffic& other) {
    return std::tie(other.spot, other.leader, other.pattern, other.words) ==
           std::tie(place.spot, leader, pattern, words);
  });
  if (like == level.traffic.end())
    like = level.traffic.insert(like, {place.spot, pattern, std::string{words}, leader});
  count_work(cost::kGlance, like->movers.size());
  if (std::ranges::count(like->movers, mover.id) > 0) return;
  like->movers.push_back(mover.id);
  if (like->names.size() < kMostNamed) {
    const bool is_unseen =
        condition_with(mover, &ConditionDef::unseen) != nullptr || has_quality(mover, Quality::invisible);
    like->names.push_back(is_unseen ? someone() : definite(mover));
  }

  const Ticks wait{1 + static_cast<std::int64_t>(audience / kWitnessesForATick)};
  world.agenda.book_by(level.traffic_timer, world.now + wait, {Task::Kind::tell_of_traffic, nullptr, &level});
}

bool is_crowded(Place place) {
  return place.level->players.size() > kCrowd && witnesses(place).size() > kCrowd;
}

void tell_of_traffic(World& world, Level& level) {
  for (const Traffic& traffic : std::exchange(level.traffic, {}))
    tell_of(world, {&level, traffic.spot}, traffic);
}

}  // namespace riffle::world

#include "world/play/narration/traffic.hpp"

#include <algorithm>
#include <span>
#include <tuple>
#include "world/base/scratch.hpp"
#include "world/base/words.hpp"
#include "world/base/work.hpp"
#include "world/engine/rules/following.hpp"
#include "world/engine/sight/light.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/sight/sight.hpp"
#include "world/engine/sight/views.hpp"
#include "world/engine/state/budgets.hpp"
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

std::string names_in(const Traffic& traffic, std::int64_t count, std::vector<std::string> names) {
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

std::string unseen_movers(std::int64_t count) {
  return count == 1 ? someone() : worded<"crowd.unseen", "{count} people">(count);
}

/// Those who are asleep in a room count too, since they cannot be told apart at a glance.
std::size_t size_of_crowd_at(Place place) {
  const Level& level = *place.level;
  if (level.players.size() <= kCrowd) return 0;
  return level.grid() != nullptr ? witnesses(place).size() : level.things.count_players_in(place.spot);
}

void tell_of(World& world, Place place, const Traffic& traffic) {
  Scratch<ThingId> movers;
  movers->assign(traffic.movers.begin(), traffic.movers.end());
  count_work(cost::kLookup, movers->size());
  std::ranges::sort(*movers);
  movers->erase(std::ranges::unique(*movers).begin(), movers->end());
  const std::int64_t count = std::ssize(*movers);

  const bool is_unseen = place.level->grid() == nullptr && is_dark(place);
  const auto line_with = [&](const std::vector<std::string>& names) {
    const std::string who = is_unseen ? unseen_movers(count) : names_in(traffic, count, names);
    return Prose{render_for_many(traffic.pattern, who, movers->size(), traffic.words)};
  };
  const Prose line = line_with(traffic.names);
  const bool has_led = traffic.movers.front() == traffic.leader;
  const bool has_names = !is_unseen && (count == 1 || has_led || traffic.leader == ThingId{});
  const auto line_for = [&](const Thing& witness) {
    if (!has_names || !has_own_views(world)) return line;
    const std::vector<std::string> names = names_shown_to(world, witness, traffic);
    return names == traffic.names ? line : line_with(names);
  };

  const Thing* lone_mover = count == 1 ? world.things.find(traffic.movers.front()) : nullptr;
  Scratch<Thing*> audience;
  gather_witnesses(place, *audience);
  for (Thing* witness : *audience) {
    if (visit_of(*witness).is_watching() || is_being_created(*witness) ||
        (lone_mover != nullptr && ignores(world, *witness, *lone_mover)))
      continue;
    if (!std::ranges::binary_search(*movers, witness->id)) {
      send_small_news(world, *witness, line_for(*witness));
      screen_of(*witness).view_changed = true;
    } else if (has_led && witness->id == traffic.leader && count > 1) {
      tell(world, *witness,
           worded<"crowd.followed_by", "You are followed by {others}.">(others_in_words(count - 1)));
    }
  }
}

}  // namespace

void tell_of_move(World& world, const Move& move, Place place, Wording pattern, std::string_view words) {
  Level& level = *place.level;
  const Thing& mover = *world.things.find_even_if_gone(move.mover);
  if (is_being_created(mover)) return;
  const ThingId leader = procession_of(world, move);
  const bool is_unseen_by_most = mover.is_player() && record_of(mover).is_unseen;
  if (is_unseen_by_most || (leader == ThingId{} && !is_crowded(place))) {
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
  if (std::ranges::count(std::span{like->movers}.first(like->names.size()), mover.id) > 0) return;
  like->movers.push_back(mover.id);
  if (like->names.size() < kMostNamed) {
    const bool is_unseen =
        condition_with(mover, &ConditionDef::unseen) != nullptr || has_quality(mover, Quality::invisible);
    like->names.push_back(is_unseen ? someone() : definite(mover));
  }

  const Ticks wait{1 + static_cast<std::int64_t>(size_of_crowd_at(place) / kWitnessesForATick)};
  world.agenda.book_by(level.traffic_timer, world.now + wait, {Task::Kind::tell_of_traffic, nullptr, &level});
}

bool is_crowded(Place place) {
  return place.level->players.size() > kCrowd && has_more_witnesses_than(place, kCrowd);
}

void tell_of_traffic(World& world, Level& level) {
  std::vector<Traffic> untold = std::exchange(level.traffic, {});
  auto next = untold.begin();
  for (; next != untold.end() && (next == untold.begin() || !is_step_long(world)); ++next)
    tell_of(world, {&level, next->spot}, *next);
  if (next == untold.end()) return;
  level.traffic.assign(std::make_move_iterator(next), std::make_move_iterator(untold.end()));
  world.agenda.book_by(level.traffic_timer, world.now, {Task::Kind::tell_of_traffic, nullptr, &level});
}

}  // namespace riffle::world

#include "world/space/layout/path_search.hpp"

#include "world/base/work.hpp"

namespace riffle::world {

PathSearch::PathSearch(std::shared_ptr<const Layout> layout, Spot from, Keeps keeps)
    : layout_(std::move(layout)), keeps_(keeps), pages_(layout_->spot_count() / kSpotsInAPage + 1) {
  count_work(cost::kGlance, pages_.size());
  reach(from, 0);
}

bool PathSearch::has_reached(Spot spot) const {
  if (is_made(spot)) return made_rooms_.contains(spot);
  const auto& page = pages_[spot.value / kSpotsInAPage];
  return page && (*page)[spot.value % kSpotsInAPage];
}

void PathSearch::reach(Spot spot, std::uint32_t parent) {
  frontier_.push_back({spot, parent});
  if (is_made(spot)) {
    made_rooms_.insert(spot);
    return;
  }
  auto& page = pages_[spot.value / kSpotsInAPage];
  if (!page) page = std::make_unique<std::bitset<kSpotsInAPage>>();
  page->set(spot.value % kSpotsInAPage);
}

bool PathSearch::is_kept(const Reached& step) const {
  return keeps_ == Keeps::whole_path || step.parent == 0;
}

PathSearch::Outcome PathSearch::go_on(const PathQuery& query) {
  std::vector<Way> ways;
  for (std::size_t looked_at = 0; !frontier_.empty(); ++looked_at) {
    if (looked_at == query.most_spots) return Outcome::unfinished;
    const Reached here = frontier_.front();
    if (query.is_goal(here.spot)) return Outcome::found;
    frontier_.pop_front();
    if (is_kept(here)) reached_.push_back(here);
    const auto parent = is_kept(here) ? static_cast<std::uint32_t>(reached_.size() - 1) : here.parent;

    layout_->ways_from(here.spot, ways);
    count_work(cost::kLookup + cost::kGlance * std::ssize(ways));
    for (const Way& way : ways) {
      if (way.to && !has_reached(*way.to) && query.may_take(here.spot, way)) reach(*way.to, parent);
    }
  }
  return Outcome::none;
}

std::vector<Spot> PathSearch::path() const {
  std::vector<Spot> path;
  if (reached_.empty()) return path;
  const Reached goal = frontier_.front();
  if (is_kept(goal)) path.push_back(goal.spot);
  for (std::uint32_t step = goal.parent; step != 0; step = reached_[step].parent)
    path.push_back(reached_[step].spot);
  return path;
}

}  // namespace riffle::world

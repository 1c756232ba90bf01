#include "world/layout/path_search.hpp"

#include "world/base/work.hpp"

namespace riffle::world {

PathSearch::PathSearch(std::shared_ptr<const Layout> layout, Spot from)
    : layout_(std::move(layout)), pages_(layout_->spot_count() / kSpotsInAPage + 1) {
  count_work(cost::kGlance, pages_.size());
  reach(from, 0);
}

bool PathSearch::has_reached(Spot spot) const {
  const auto& page = pages_[spot.value / kSpotsInAPage];
  return page && (*page)[spot.value % kSpotsInAPage];
}

void PathSearch::reach(Spot spot, std::uint32_t parent) {
  auto& page = pages_[spot.value / kSpotsInAPage];
  if (!page) page = std::make_unique<std::bitset<kSpotsInAPage>>();
  page->set(spot.value % kSpotsInAPage);
  reached_.push_back({spot, parent});
}

PathSearch::Outcome PathSearch::go_on(const PathQuery& query) {
  std::vector<Way> ways;
  for (std::size_t looked_at = 0; next_ < reached_.size(); ++looked_at, ++next_) {
    if (looked_at == query.most_spots) return Outcome::unfinished;
    const Spot here = reached_[next_].spot;
    if (query.is_goal(here)) return Outcome::found;
    layout_->ways_from(here, ways);
    count_work(cost::kLookup + cost::kGlance * std::ssize(ways));
    for (const Way& way : ways) {
      if (way.to && !has_reached(*way.to) && query.may_take(here, way)) reach(*way.to, next_);
    }
  }
  return Outcome::none;
}

std::vector<Spot> PathSearch::path() const {
  std::vector<Spot> path;
  for (std::uint32_t step = next_; step != 0; step = reached_[step].parent)
    path.push_back(reached_[step].spot);
  return path;
}

}  // namespace riffle::world

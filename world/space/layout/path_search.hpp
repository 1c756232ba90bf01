#pragma once

#include <bitset>
#include <deque>
#include <functional>
#include <memory>
#include <set>
#include <vector>
#include "world/space/layout/layout.hpp"

namespace riffle::world {

struct PathQuery {
  std::function<bool(Spot)> is_goal;
  /// Asked only of ways that stay in the level.
  std::function<bool(Spot from, const Way&)> may_take;
  std::size_t most_spots = 100'000;
};

/// A search for the nearest goal, breadth first, which can be put down and taken up again. Its time and
/// memory follow the spots that it reaches, and not the size of the zone.
class PathSearch {
 public:
  enum class Outcome : std::uint8_t { found, none, unfinished };

  /// To keep only the first step of each path takes next to no memory, however far it goes.
  enum class Keeps : std::uint8_t { whole_path, first_step };

  PathSearch(std::shared_ptr<const Layout> layout, Spot from, Keeps keeps = Keeps::whole_path);

  /// Looks at up to `query.most_spots` more.
  Outcome go_on(const PathQuery& query);
  /// Once it is found: the shortest path, last step first, or as much as it keeps. It is empty if the search
  /// began at a goal.
  [[nodiscard]] std::vector<Spot> path() const;
  [[nodiscard]] const Layout* layout() const { return layout_.get(); }

 private:
  static constexpr std::size_t kSpotsInAPage = 4096;

  struct Reached {
    Spot spot;
    /// The index in `reached_` of the step before, or with `Keeps::first_step`, of the first.
    std::uint32_t parent = 0;
  };

  [[nodiscard]] bool has_reached(Spot spot) const;
  [[nodiscard]] bool is_kept(const Reached& step) const;
  void reach(Spot spot, std::uint32_t parent);

  std::shared_ptr<const Layout> layout_;
  Keeps keeps_;
  std::deque<Reached> reached_;   ///< The start, and the steps that a path may be made of.
  std::deque<Reached> frontier_;  ///< Still to be looked at, nearest first.
  std::vector<std::unique_ptr<std::bitset<kSpotsInAPage>>> pages_;  ///< Null where nothing is reached.
  std::set<Spot> made_rooms_;                                       ///< Those that are reached.
};

}  // namespace riffle::world

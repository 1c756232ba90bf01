#pragma once

#include <algorithm>
#include <boost/unordered/unordered_flat_map.hpp>
#include <functional>
#include <map>
#include <span>
#include <vector>

#include "world/base/small_list.hpp"
#include "world/base/work.hpp"
#include "world/engine/state/thing.hpp"
#include "world/space/layout/layout.hpp"

namespace riffle::world {

/// The things that lie in a level's places. Only places that hold something take memory. What is kept for one
/// player is apart from the rest, so that it costs nobody else anything: only the functions that say so find
/// it. The same holds for the items in a made room that has no creature in it, which `all` and `all_that`
/// leave out.
///
/// A place's things are in order of arrival. A span is good until anything is moved. A vector is a copy, so
/// things may move while it is walked. The functions for non-players cost nothing for the players in a room,
/// and so they are the ones for what runs at each step.
class Occupancy {
 public:
  /// Only while it is empty, or if the spots of all that it holds mean the same in the new layout.
  void fit(const Layout& layout) { grid_ = layout.grid(); }
  void add(Thing& thing);
  void remove(Thing& thing);

  // These two are not for the cells of a grid. Whoever walks a span counts that work.
  [[nodiscard]] std::span<Thing* const> in_room(Spot room) const { return bucket_at(room).things; }
  [[nodiscard]] std::span<Thing* const> non_players_in(Spot room) const {
    return bucket_at(room).without_listed_players();
  }
  /// It is 0 on a grid.
  [[nodiscard]] std::size_t count_players_in(Spot room) const { return bucket_at(room).players; }

  [[nodiscard]] std::vector<Thing*> at(Spot spot) const;
  [[nodiscard]] std::vector<Thing*> non_players_at(Spot spot) const;
  /// On a grid, within `radius` steps of `center`.
  [[nodiscard]] std::vector<Thing*> near(Point center, int radius) const;
  /// In that room, or in the square of cells that holds that one.
  [[nodiscard]] std::size_t count_around(Spot spot) const { return bucket_at(spot).things.size(); }
  /// These two are in the order of their spots.
  [[nodiscard]] std::vector<Thing*> all() const;
  [[nodiscard]] std::vector<Thing*> all_that(const std::function<bool(const Thing&)>& test) const;

  [[nodiscard]] std::span<Thing* const> kept_for(CharacterId owner) const;
  [[nodiscard]] std::vector<Thing*> at_with_kept(Spot spot) const;
  [[nodiscard]] std::vector<Thing*> all_with_kept() const;
  [[nodiscard]] std::vector<Thing*> all_with_kept_that(const std::function<bool(const Thing&)>& test) const;

  template <class Test>
  [[nodiscard]] Thing* first_at(Spot spot, const Test& test) const {
    return first_among(bucket_at(spot).things, spot, test);
  }

  template <class Test>
  [[nodiscard]] Thing* first_non_player_at(Spot spot, const Test& test) const {
    return first_among(bucket_at(spot).without_listed_players(), spot,
                       [&](Thing& thing) { return !thing.is_player() && test(thing); });
  }

  /// The first monster on a grid, within `radius` cells east or west of `center`, that passes `test`.
  template <class Test>
  [[nodiscard]] Thing* monster_in_row(Point center, int radius, const Test& test) const {
    const Spot west = grid_->spot_at({std::max(center.x - radius, 0), center.y});
    const Spot east = grid_->spot_at({std::min(center.x + radius, grid_->size.width - 1), center.y});
    count_work(cost::kLookup);
    for (auto at = monsters_.lower_bound(west); at != monsters_.end() && at->first <= east; ++at) {
      count_work(cost::kGlance);
      if (test(*at->second)) return at->second;
    }
    return nullptr;
  }

 private:
  using List = SmallList<Thing*>;

  /// A room, or a square of cells.
  struct Bucket {
    List things;
    List non_players;           ///< It is filled only while `players` is not 0.
    std::uint32_t players = 0;  ///< It stays 0 on a grid.

    [[nodiscard]] const List& without_listed_players() const { return players > 0 ? non_players : things; }
  };
  using Buckets = boost::unordered_flat_map<std::uint32_t, Bucket>;

  static constexpr int kBucketSide = 16;

  template <class Test>
  [[nodiscard]] Thing* first_among(const List& things, Spot spot, const Test& test) const {
    for (Thing* thing : things) {
      count_work(cost::kGlance);
      if ((grid_ == nullptr || thing->place().spot == spot) && test(*thing)) return thing;
    }
    return nullptr;
  }

  /// An empty one stands in for one that is missing.
  [[nodiscard]] const Bucket& bucket_at(Spot spot) const;
  [[nodiscard]] std::uint32_t key_of(Spot spot) const;
  [[nodiscard]] Buckets& buckets_for(Spot spot);
  static void move_bucket(Spot room, Buckets& from, Buckets& to);
  void append(List& list, Thing& thing);
  void recycle(List& list);

  const Grid* grid_ = nullptr;
  Buckets buckets_;
  Buckets unattended_;                    ///< Made rooms with no creature in them.
  std::vector<List> spare_lists_;         ///< Of rooms that were left, so that a step allocates nothing.
  std::multimap<Spot, Thing*> monsters_;  ///< Again, on a grid, where each step asks which cells they fill.
  std::map<CharacterId, std::vector<Thing*>> kept_;
};

}  // namespace riffle::world

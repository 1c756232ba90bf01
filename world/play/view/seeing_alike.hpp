#pragma once

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "world/engine/sight/sight.hpp"
#include "world/engine/sight/views.hpp"

namespace riffle::world {

/// Makes a line about some things once for all the players in a room who see those alike.
///
///   SeeingAlike<Prose> lines{world, room, {&thief, &victim}};
///   for (Thing* viewer : witnesses(room)) send(world, *viewer, lines.for_viewer(*viewer, line_for));
template <class Line>
class SeeingAlike {
 public:
  /// Some of the `subjects` may be null.
  SeeingAlike(const World& world, Place room, std::vector<const Thing*> subjects)
      : room_(room), has_own_views_(has_own_views(world)), subjects_(std::move(subjects)) {
    std::erase(subjects_, nullptr);
  }

  /// `make` is given the viewer, unless there is a line for them already. That is good until the next call.
  template <class Make>
  const Line& for_viewer(const Thing& viewer, const Make& make) {
    count_work(cost::kLookup);
    const std::optional<Qualities> eyesight = is_onlooker(viewer) ? eyesight_of(viewer) : std::nullopt;
    if (!eyesight) return own_line_.emplace(make(viewer));
    for (const auto& [its_eyesight, line] : shared_lines_) {
      if (its_eyesight == *eyesight) return line;
    }
    return shared_lines_.emplace_back(*eyesight, make(viewer)).second;
  }

 private:
  [[nodiscard]] bool is_onlooker(const Thing& viewer) const {
    const auto may_be_theirs = [&](const Thing* subject) {
      const Thing& root = outermost(*subject);
      return &root == &viewer || root.is_kept();
    };
    return !has_own_views_ && viewer.place() == room_ && std::ranges::none_of(subjects_, may_be_theirs);
  }

  Place room_;
  bool has_own_views_;
  std::vector<const Thing*> subjects_;
  std::vector<std::pair<Qualities, Line>> shared_lines_;
  std::optional<Line> own_line_;
};

}  // namespace riffle::world

#pragma once

#include "world/engine/state/level.hpp"
#include "world/play/grammar/selection.hpp"

namespace riffle::world {

struct WayChoice {
  std::optional<Way> way;
  bool is_exact = false;
  std::vector<std::string> rivals;  ///< If several fit.
};
/// Only by its whole name.
std::optional<Way> way_typed_in_full(Place from, std::string_view text);
/// By its name, a prefix of it, or some of its words.
WayChoice choose_way(Place from, std::string_view text);

/// The door across `way`, which answers to its own name and to its exit's: "the north gate".
Candidate candidate_for_door(const Way& way);

}  // namespace riffle::world

#pragma once

#include <optional>
#include <string>
#include <vector>
#include "world/base/units.hpp"
#include "world/engine/state/handles.hpp"
#include "world/language/wording.hpp"

// News that waits a moment, so that much of a kind can be told in one line.

namespace riffle::world {

/// What one creature is doing with many things, one after another.
struct Gathering {
  struct Entry {
    std::string object;
    std::string words;
    Gold price = 0;
    std::string aside;
    std::int64_t count = 1;
  };

  bool is_open = false;
  Wording pattern;  ///< These four are as in `Sentence`, and are the same for all the entries.
  ThingId actor;
  ThingId target;
  Place place;
  std::vector<Entry> entries;
};

/// Those who have come or gone in the same way, in a crowd or behind a leader.
struct Traffic {
  Spot spot;
  Wording pattern;
  std::string words;
  ThingId leader;                  ///< Whom they follow, if they move because that one did.
  std::vector<ThingId> movers;     ///< One who comes twice is listed twice, unless among those who are named.
  std::vector<std::string> names;  ///< Of the first few, who may have left the game by the time it is told.
};

}  // namespace riffle::world

#pragma once

#include <chrono>
#include <string>
#include <vector>
#include "world/base/work.hpp"

// A search for new ways to stall the server: every command, with awkward words, in the worst places.

namespace riffle::test {

struct Offense {
  std::string place;
  std::string line;
  world::Work work;  ///< The most that any one input or tick took, until the line had its prompt.
  std::chrono::duration<double> time{};  ///< Likewise.
};

/// Each place has `size` different items on the ground, as many in the player's hands, as many other
/// players, and a tenth as many monsters. The worst come first.
std::vector<Offense> search_for_offenses(int size);

}  // namespace riffle::test

#pragma once

#include <string>
#include <vector>

#include "world/content/loading/loader.hpp"

namespace riffle::world {

/// What loads but will not play as its builder meant. `start` is a place, or empty if it is not known.
std::vector<Diagnostic> lint(const LoadedZones& loaded, std::string_view start = {},
                             std::uint64_t most_deals = 50);

struct ZoneCounts {
  std::size_t zones = 0;
  std::size_t rooms = 0;  ///< With a maze's generated ones, but not a grid's cells.
  std::size_t exits = 0;
  std::size_t monsters = 0;
  std::size_t items = 0;

  void add(const std::shared_ptr<const ZoneDef>& zone, bool is_sound);
};

}  // namespace riffle::world

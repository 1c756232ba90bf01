#pragma once

#include <string>
#include <vector>

#include "world/content/loading/loader.hpp"

namespace riffle::world {

inline constexpr std::uint64_t kUsualDeals = 50;

/// What loads but will not play as its builder meant. `start` and `home` are the places of those settings, or
/// are empty if they are not known.
std::vector<Diagnostic> lint(const LoadedZones& loaded, std::string_view start = {},
                             std::uint64_t most_deals = kUsualDeals, std::string_view home = {});

struct ZoneCounts {
  std::size_t zones = 0;
  std::size_t rooms = 0;  ///< With a maze's generated ones, but not a grid's cells.
  std::size_t exits = 0;
  std::size_t monsters = 0;
  std::size_t items = 0;

  void add(const std::shared_ptr<const ZoneDef>& zone, bool is_sound);
};

}  // namespace riffle::world

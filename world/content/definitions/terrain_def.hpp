#pragma once

#include <string>
#include <vector>

#include "world/content/definitions/thing_defs.hpp"

namespace riffle::world {

/// `[terrain.ID]`: a kind of floor. The loader gives it an entry in the legend.
struct TerrainDef {
  std::string id;
  std::string name;
  Detail look;  ///< Its `description`, by the words of its name.
  char glyph = 0;
  Color color = Color::plain;
  int patches = 0;
  int spread = 12;
  int slow = 1;
  bool hides = false;
  bool hazard = false;
  Effects effects;
  SourcePosition source;
};

/// `[vaults.ID]`: a drawing that can be dealt into the middle of a chamber.
struct VaultDef {
  static constexpr Size kLargest{11, 5};

  std::string id;
  std::vector<std::string> map;
  SourcePosition source;

  [[nodiscard]] Size size() const {
    std::size_t width = 0;
    for (const std::string& row : map) width = std::max(width, row.size());
    return {static_cast<int>(width), static_cast<int>(map.size())};
  }
};

}  // namespace riffle::world

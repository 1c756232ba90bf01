#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "world/space/layout/layout.hpp"

namespace riffle::world {

/// An exit that a trigger has made or changed.
struct MadeExit {
  std::string zone;  ///< These two are empty while it leads nowhere.
  std::string spot;
  std::string description;
  std::string keywords;
  std::string key;  ///< `zone:id`
  bool has_door = false;
  bool keyhole = false;
  bool pickproof = false;
  bool hidden = false;
  bool operator==(const MadeExit&) const = default;
};

/// A wall that has been opened or closed since the deal. It goes by names, so that it outlives edits to the
/// zone.
struct WallChange {
  std::string spot;
  std::string exit;  ///< Empty on a grid, where a wall fills its cell.
  bool is_open = false;
  char floor = 0;  ///< If set, no wall has moved: the floor of this cell has become that glyph.

  Boxed<MadeExit> made;  ///< In place of what the zone has there.
  bool operator==(const WallChange&) const = default;
};

/// The way of that name that a room could have: one that its file gives, or one to the next cell of its maze.
std::optional<Way> possible_way(const Layout& dealt, Spot room, std::string_view exit);

/// Whether a cell of a grid could be walled up: it is plain floor or passage that no place is named for.
bool can_be_walled(const Layout& dealt, Spot cell);

/// `dealt`, with those of the changes that still make sense in it. Each is of one side of a wall.
std::shared_ptr<const Layout> altered(std::shared_ptr<const Layout> dealt,
                                      const std::vector<WallChange>& changes);

}  // namespace riffle::world

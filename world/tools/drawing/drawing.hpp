#pragma once

#include <string>
#include <vector>

#include "world/space/layout/layout.hpp"

// Pictures of one deal of one zone, for builders. `path` is marked in each, and may be empty.

namespace riffle::world {

using Path = std::vector<Spot>;

/// The shortest way from the entrance to the goal, or else to the way on, or else to the furthest place.
Path way_through(const Layout& layout);

std::string draw_text(const Layout& layout, const Path& path);
/// The zone's rooms, or a grid's cells, as a JSON zone.
std::string draw_json(const Layout& layout);
std::string draw_dot(const Layout& layout, const Path& path);
std::string draw_svg(const Layout& layout, const Path& path);

}  // namespace riffle::world

#pragma once

#include <string>
#include <vector>

#include "world/base/geometry.hpp"
#include "world/tools/importing/source_file.hpp"

namespace riffle::world::basic {

struct Exit {
  Direction direction{};
  std::size_t room = 0;  ///< Counted from 1.
};

struct Room {
  SourcePosition at;
  std::string title;
  std::string description;
  std::vector<Exit> exits;
};

/// Row N is room N, so to pass over a row would renumber all the rooms after it. Whatever may be a row is
/// therefore read, refused, or named in the report. Throws `ImportError`.
std::vector<Room> read_rooms(SourceFile& file);

}  // namespace riffle::world::basic

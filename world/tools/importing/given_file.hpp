#pragma once

#include <string>

namespace riffle::world {

/// A file that the user has named on the command line.
struct GivenFile {
  std::string path;  ///< It is only for messages.
  std::string bytes;
};

}  // namespace riffle::world

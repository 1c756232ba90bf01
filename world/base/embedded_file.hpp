#pragma once

#include <string_view>

namespace riffle::world {

/// A file that the build has put into the program: see cmake/embed_files.cmake.
struct EmbeddedFile {
  std::string_view name;
  std::string_view bytes;
};

}  // namespace riffle::world

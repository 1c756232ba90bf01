#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// Where each key and value of a TOML file stands in its bytes.

namespace riffle::world {

/// Keys from the top of the file. An element of a list goes by its number, from 0.
using KeyPath = std::vector<std::string>;

struct Outline {
  /// A key with its value, or an element of a list.
  struct Entry {
    enum class Holds : std::uint8_t { plain, table, list };

    KeyPath path;
    Holds holds = Holds::plain;
    std::size_t begin = 0;
    std::size_t value_begin = 0;
    std::size_t end = 0;
    std::size_t section = 0;
    bool is_inline = false;           ///< It stands between braces or brackets, and not on a line of its own.
    std::size_t depth_of_holder = 0;  ///< How many of its keys are those of what it stands in.
  };

  /// The top of the file, or what follows a `[header]`.
  struct Section {
    KeyPath path;
    std::size_t begin = 0;
    std::size_t end =
        0;  ///< After the line of its last entry, so the comments that follow are the next one's.
  };

  std::vector<Entry> entries;  ///< Holders come before what they hold.
  std::vector<Section> sections;
};

/// Only for text that has been parsed without a mistake.
Outline outline_of(std::string_view toml);

}  // namespace riffle::world

#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "world/base/enum_names.hpp"
#include "world/base/small_string.hpp"

namespace riffle::world {

/// The terminal's own color, then its sixteen in ANSI order.
enum class Color : std::uint8_t {
  plain,
  black,
  red,
  green,
  yellow,
  blue,
  magenta,
  cyan,
  white,
  gray,
  bright_red,
  bright_green,
  bright_yellow,
  bright_blue,
  bright_magenta,
  bright_cyan,
  bright_white,
};
BOOST_DESCRIBE_ENUM(Color, plain, black, red, green, yellow, blue, magenta, cyan, white, gray, bright_red,
                    bright_green, bright_yellow, bright_blue, bright_magenta, bright_cyan, bright_white);

/// UTF-8 with its colors kept beside it, so that nothing a player types can become markup.
struct Text {
  struct Run {
    std::uint32_t begin = 0;  ///< Offset in `chars`. A run lasts until the next one.
    Color color = Color::plain;
    bool operator==(const Run&) const = default;
  };

  std::string chars;
  std::vector<Run> runs;  ///< What comes before the first run is plain.

  Text() = default;
  Text(std::string text, Color color = Color::plain);    // NOLINT(google-explicit-constructor)
  Text(const SmallString& text) : chars(text.view()) {}  // NOLINT(google-explicit-constructor)
  Text(const char* text) : chars(text) {}                // NOLINT(google-explicit-constructor)

  Text& add(std::string_view more, Color color = Color::plain);
  Text& append(const Text& more, Color in_place_of_plain = Color::plain);
  [[nodiscard]] bool empty() const { return chars.empty(); }
  bool operator==(const Text&) const = default;
};

/// Reads a builder's text, where `{red}` starts a color and `{plain}` ends it. `{{` is a brace, and
/// anything else in braces stays as it is.
Text parse_markup(std::string_view source);

}  // namespace riffle::world

#pragma once

#include <string_view>

#include "world/base/small_string.hpp"
#include "world/base/text.hpp"

namespace riffle::world {

/// A `Text` that is put away, in eight bytes.
class StoredText {
 public:
  StoredText() = default;
  // NOLINTBEGIN(google-explicit-constructor)
  StoredText(const Text& text);
  StoredText(const std::string& plain) : StoredText(Text{plain}) {}
  operator Text() const { return text(); }
  // NOLINTEND(google-explicit-constructor)
  bool operator==(const StoredText&) const = default;

  [[nodiscard]] bool empty() const { return bytes.empty(); }
  [[nodiscard]] std::string_view chars() const;
  [[nodiscard]] Text text() const;
  /// As `Text::append` would, with no copy in between.
  void append_to(Text& text, Color in_place_of_plain = Color::plain) const;

  /// Its characters. If it has colors, its runs follow, and then their count and a byte that UTF-8 never has.
  SmallString bytes;
};

}  // namespace riffle::world

#pragma once

#include <vector>

#include "world/base/geometry.hpp"
#include "world/base/text.hpp"

namespace riffle::world {

/// A rectangle of colored ASCII.
class Canvas {
 public:
  explicit Canvas(Size size) : size_(size), glyphs_(index({0, size.height}), ' '), colors_(glyphs_.size()) {}

  /// Outside the canvas it does nothing.
  void put(Point at, char glyph, Color color = Color::plain) {
    if (!size_.contains(at)) return;
    glyphs_[index(at)] = glyph;
    colors_[index(at)] = color;
  }
  void write(Point at, std::string_view glyphs, Color color = Color::plain) {
    for (const char glyph : glyphs) put({at.x++, at.y}, glyph, color);
  }
  [[nodiscard]] char at(Point point) const { return size_.contains(point) ? glyphs_[index(point)] : '\0'; }

  /// With no blanks at their ends.
  [[nodiscard]] std::vector<Text> rows() const;

 private:
  [[nodiscard]] std::size_t index(Point point) const {
    return static_cast<std::size_t>(point.y) * static_cast<std::size_t>(size_.width) +
           static_cast<std::size_t>(point.x);
  }

  Size size_;
  std::string glyphs_;
  std::vector<Color> colors_;
};

/// Drops the empty rows at the top and bottom, and returns how many went from the top.
int trim_rows(std::vector<Text>& rows);

}  // namespace riffle::world

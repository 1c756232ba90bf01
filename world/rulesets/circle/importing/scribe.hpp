#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "world/rulesets/circle/importing/colors.hpp"

namespace riffle::world::circle_import {

/// Turns a world's texts into ours.
class Scribe {
 public:
  explicit Scribe(ColorMarks marks) : marks_(marks) {}

  /// One line, with no colors.
  [[nodiscard]] std::string plain(std::string_view text) const;
  /// With our colors. Prose is joined into paragraphs, and a picture keeps its lines.
  [[nodiscard]] std::string prose(std::string_view text) const;
  /// The same with no colors.
  [[nodiscard]] std::string paragraphs(std::string_view text) const;
  /// With our colors, and every line as it is.
  [[nodiscard]] std::string verbatim(std::string_view text) const;

 private:
  using Recolor = std::string(std::string_view line, ColorMarks marks);

  [[nodiscard]] std::vector<std::string> recolored_lines(std::string_view text, Recolor& recolor) const;
  [[nodiscard]] std::string laid_out(std::string_view text, Recolor& recolor) const;

  ColorMarks marks_;
};

/// As much of `text` as a key of a zone file holds, in whole lines if it can be.
std::string_view fitting_part(std::string_view text, std::size_t spare_bytes = 0);

}  // namespace riffle::world::circle_import

#pragma once

#include <string>
#include <vector>

#include "world/importing/circle_world.hpp"

namespace riffle::world::circle_import {

/// Turns a world's texts into TOML strings.
class Scribe {
 public:
  explicit Scribe(bool has_colors) : has_colors_(has_colors) {}

  /// One line, with no colors.
  [[nodiscard]] std::string plain(std::string_view text) const;
  /// As a literal with our colors. Prose is joined into paragraphs, and a drawing keeps its lines.
  [[nodiscard]] std::string prose(std::string_view text) const;
  /// A `[TABLE.details]` section, or nothing.
  [[nodiscard]] std::string details(std::string_view table, const std::vector<Extra>& extras) const;

 private:
  [[nodiscard]] std::string recolored(std::string_view text, bool as_markup) const;

  bool has_colors_;
};

}  // namespace riffle::world::circle_import

#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "world/importing/circle_world.hpp"

namespace riffle::world::circle_import {

/// Reads one file in its two modes: lines of fields, and texts that end with a tilde.
class Lines {
 public:
  Lines(std::string file, std::string_view bytes);

  /// The next line that is neither empty nor a comment. At the end of the file it is "$".
  std::string_view line();
  [[nodiscard]] std::string_view peek();
  std::string text();
  /// The next line's fields, of which there must be at least `least`.
  std::vector<std::string_view> fields(std::size_t least, std::string_view expected);
  std::int64_t number(std::string_view field, std::string_view expected) const;
  /// The number of the next record, or nothing at the end.
  std::optional<Vnum> next_record();
  /// `file:line`, of the line that was read last.
  [[nodiscard]] std::string where() const;
  [[noreturn]] void fail(std::string_view expected) const;

 private:
  std::optional<std::string_view> raw_line();

  std::string file_;
  std::string bytes_;
  std::size_t offset_ = 0;
  std::uint32_t line_number_ = 0;
  std::string_view last_;
};

std::optional<std::int64_t> parse_number(std::string_view field);
Flags parse_flags(std::string_view field);

}  // namespace riffle::world::circle_import

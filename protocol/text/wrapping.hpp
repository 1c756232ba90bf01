#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/text/styled.hpp"

namespace riffle::protocol {

/// Breaks at line feeds, and at blanks so that no row is wider than `width`. An indented line stays indented.
void wrap(std::string_view text, int width, std::vector<Row>& rows);

/// Wraps as `wrap` does, but remembers where long lines break, so that a room's description is wrapped once
/// for each width. A line is known by its bytes, so nothing that it remembers can go out of date.
class Wrapper {
 public:
  static constexpr std::size_t kMostLinesKept = 512;
  static constexpr std::size_t kLongestLineKept = 2048;

  /// The rows are good until the next call.
  std::span<const Row> rows_of(std::string_view text, int width);
  /// How many long lines it has had to wrap because it did not remember them.
  [[nodiscard]] std::uint64_t lines_wrapped() const { return lines_wrapped_; }

 private:
  struct KeptLine {
    std::string line;
    std::vector<Row> rows;
    int width = 0;
    bool was_of_use = false;  ///< It has been asked for since another line last wanted its place.
  };

  void add_rows(std::string_view line, int width);

  std::vector<KeptLine> kept_ = std::vector<KeptLine>(kMostLinesKept);
  std::vector<Row> rows_;
  std::uint64_t lines_wrapped_ = 0;
};

}  // namespace riffle::protocol

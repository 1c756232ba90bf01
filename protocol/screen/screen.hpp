#pragma once

#include <optional>
#include <string>
#include <vector>

#include "protocol/screen/tiles.hpp"
#include "protocol/text/styled.hpp"

namespace riffle::protocol {

struct Cursor {
  int column = 0;  ///< Both from 0.
  int row = 0;
  bool operator==(const Cursor&) const = default;
};

/// What a full screen should show: a map, rows of news under it, a status row, and perhaps text over the top.
struct Page {
  std::vector<Styled> top;
  std::vector<Styled> map;
  std::vector<Styled> log;
  int log_rows = 0;
  Styled status;
  std::optional<Cursor> cursor;  ///< If unset, it follows the status.
};

/// Remembers what a terminal shows, so as to send only what changes.
class Screen {
 public:
  static constexpr std::string_view kEnter = "\x1b[?1049h";
  static constexpr std::string_view kLeave = "\x1b[0m\x1b[?25h\x1b[?1049l";

  /// A new size, or a change of `color`, draws everything again.
  void draw(std::string& out, const Page& page, int width, int height, bool color, bool unicode = false);

 private:
  using Line = HuedLine;

  [[nodiscard]] Line clipped(Styled text, Row row, int columns) const;
  [[nodiscard]] std::vector<Line> wrapped(const std::vector<Styled>& paragraphs) const;
  void update(std::string& out, int row, const Line& before, const Line& after);
  void move(std::string& out, Cursor to);

  int width_ = 0;
  bool color_ = false;
  std::vector<Line> lines_;
  std::optional<Cursor> cursor_;
  Hue hue_ = 0;
};

}  // namespace riffle::protocol

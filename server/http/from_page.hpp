#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "server/session/link.hpp"

namespace riffle::server::http {

struct PageLine {
  std::string text;  ///< Valid UTF-8 with no control characters.
  bool operator==(const PageLine&) const = default;
};

/// A line, a key, or the size of the page's map panel in cells.
using PageInput = std::variant<PageLine, Key, world::Size>;

/// Reads one WebSocket message. Whatever is not understood gives nothing.
std::optional<PageInput> parse_page_input(std::string_view json);

}  // namespace riffle::server::http

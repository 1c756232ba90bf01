#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "server/session/link.hpp"
#include "world/base/enum_names.hpp"

namespace riffle::server::http {

struct PageLine {
  enum class Kind : std::uint8_t { line, click, answer };
  std::string text;  ///< Valid UTF-8 with no control characters.
  Kind kind = Kind::line;
  bool operator==(const PageLine&) const = default;
};
BOOST_DESCRIBE_ENUM(PageLine::Kind, line, click, answer);

/// The client draws the scene itself.
struct Hello {};
struct Ping {};
struct ClosePanel {
  std::string id;
};

/// A `Size` is that of a map panel that shows rows of text, in cells.
using PageInput = std::variant<PageLine, Key, world::Size, Hello, Ping, LoginForm, Resumption, ClosePanel>;

/// Reads one WebSocket message. Whatever is not understood gives nothing.
std::optional<PageInput> parse_page_input(std::string_view json);

}  // namespace riffle::server::http

#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "world/content/documents/diagnostic.hpp"

namespace riffle::world {

/// What text that was copied from a web page has for some of its blanks.
inline constexpr std::string_view kNoBreakSpace = "\xC2\xA0";

/// A file as an editor saved it, made plain: UTF-8 with no byte-order mark, line feeds for line ends, and no
/// blanks before them. It reads UTF-8 and UTF-16, and refuses the rest.
std::optional<std::string> plain_text(std::string_view bytes, Findings& findings);

[[nodiscard]] bool is_utf8(std::string_view bytes);

inline constexpr std::string_view kUtf8 = "UTF-8";
/// The likeliest in which all of it is text, by the name that ICU has for it.
std::string encoding_of(std::string_view bytes);
[[nodiscard]] bool is_an_encoding(const std::string& name);
inline constexpr std::string_view kReplacementCharacter = "\xEF\xBF\xBD";
/// With U+FFFD for what is no character in that encoding.
std::string to_utf8(std::string_view bytes, const std::string& encoding);
inline std::string to_utf8(std::string_view bytes) { return to_utf8(bytes, encoding_of(bytes)); }

void append_utf8(std::string& text, char32_t code);

/// With a blank for each control code, and nothing for each byte that is not UTF-8.
std::string printable(std::string_view text);

}  // namespace riffle::world

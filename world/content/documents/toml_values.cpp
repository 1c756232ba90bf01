#include "world/content/documents/toml_values.hpp"

#include "world/content/documents/document.hpp"

namespace riffle::world {

bool is_bare_key(std::string_view key) {
  return !key.empty() &&
         key.find_first_not_of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-") ==
             std::string_view::npos;
}

std::string key_literal(std::string_view key) {
  return is_bare_key(key) ? std::string{key} : string_literal(key);
}

std::string folded_literal(std::string_view text) {
  constexpr std::size_t kWidth = 100;
  if (text.size() <= kWidth && text.find('\n') == std::string_view::npos) return string_literal(text);

  // The loader joins lines into paragraphs, so a line can end at any single blank.
  std::string literal = "\"\"\"\n";
  while (!text.empty()) {
    std::size_t end = std::min(text.find('\n'), text.size());
    if (const std::size_t blank = text.rfind(' ', kWidth); end > kWidth && !text.starts_with(' ') &&
                                                           blank != std::string_view::npos &&
                                                           blank + 1 < end && text[blank + 1] != ' ')
      end = blank;
    const std::string line = string_literal(text.substr(0, end));
    literal.append(line, 1, line.size() - 2).append("\n");
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return literal + "\"\"\"";
}

}  // namespace riffle::world

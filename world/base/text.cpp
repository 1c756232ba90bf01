#include "world/base/text.hpp"

#include <algorithm>

namespace riffle::world {

Text::Text(std::string text, Color color) : chars(std::move(text)) {
  if (color != Color::plain && !chars.empty()) runs.push_back({0, color});
}

Text& Text::add(std::string_view more, Color color) {
  if (more.empty()) return *this;
  const Color current = runs.empty() ? Color::plain : runs.back().color;
  if (color != current) runs.push_back({static_cast<std::uint32_t>(chars.size()), color});
  chars += more;
  return *this;
}

Text& Text::append(const Text& more, Color in_place_of_plain) {
  const std::string_view source = more.chars;
  std::size_t begin = 0;
  Color color = in_place_of_plain;
  for (const Run& run : more.runs) {
    add(source.substr(begin, run.begin - begin), color);
    begin = run.begin;
    color = run.color == Color::plain ? in_place_of_plain : run.color;
  }
  return add(source.substr(begin), color);
}

Text parse_markup(std::string_view source) {
  constexpr std::size_t kLongestTag = 16;
  Text text;
  Color color = Color::plain;
  for (std::size_t open = source.find('{'); open != std::string_view::npos; open = source.find('{')) {
    text.add(source.substr(0, open), color);
    source.remove_prefix(open + 1);
    const std::size_t close = source.substr(0, kLongestTag).find('}');
    if (const auto named =
            close == std::string_view::npos ? std::nullopt : enum_named<Color>(source.substr(0, close))) {
      color = *named;
      source.remove_prefix(close + 1);
      continue;
    }
    text.add("{", color);
    if (source.starts_with('{')) source.remove_prefix(1);
  }
  return text.add(source, color);
}

}  // namespace riffle::world

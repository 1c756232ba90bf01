#pragma once

#include <string>
#include <string_view>

// How bots read what they are shown.

namespace riffle::test {

inline bool holds(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

/// Zero if the label is not there.
inline int number_after(const std::string& text, std::string_view label) {
  return holds(text, label) ? std::stoi(text.substr(text.find(label) + label.size())) : 0;
}

/// What follows the label, up to any one of the characters `ends`. Empty if the label is not there.
inline std::string between(const std::string& text, std::string_view label, std::string_view ends) {
  if (!holds(text, label)) return {};
  const std::string rest = text.substr(text.find(label) + label.size());
  return rest.substr(0, rest.find_first_of(ends));
}

}  // namespace riffle::test

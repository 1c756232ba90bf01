#pragma once

#include <algorithm>
#include <optional>
#include <string_view>

// An enumeration that files or saves spell out has a `names_of` overload beside it, which lists its values'
// names in order. The order may change; a name may not.

namespace riffle::world {

template <class Enum>
constexpr std::string_view enum_name(Enum value) {
  return names_of(value).at(static_cast<std::size_t>(value));
}

template <class Enum>
constexpr std::optional<Enum> enum_named(std::string_view name) {
  const auto& names = names_of(Enum{});
  const auto found = std::ranges::find(names, name);
  if (found == names.end()) return std::nullopt;
  return static_cast<Enum>(found - names.begin());
}

}  // namespace riffle::world

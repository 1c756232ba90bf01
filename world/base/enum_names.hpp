#pragma once

#include <algorithm>
#include <array>
#include <boost/describe/enum.hpp>
#include <boost/describe/enumerators.hpp>
#include <optional>
#include <string_view>

// An enumeration that files or saves spell out is declared with Boost.Describe, and each value is spelled as
// its enumerator. The order may change; a name may not. Where a name cannot be an enumerator, as "private"
// cannot, a `spellings_of` overload beside the enumeration lists them all in order.

namespace riffle::world {

template <template <class...> class List, class... Enumerators>
constexpr auto names_in(List<Enumerators...> /*enumerators*/) {
  return std::array<std::string_view, sizeof...(Enumerators)>{Enumerators::name...};
}

template <class Enum>
inline constexpr auto kEnumNames = [] {
  if constexpr (requires { spellings_of(Enum{}); }) {
    return spellings_of(Enum{});
  } else {
    return names_in(boost::describe::describe_enumerators<Enum>{});
  }
}();

template <class Enum>
constexpr const auto& names_of(Enum /*any*/) {
  return kEnumNames<Enum>;
}

template <class Enum>
constexpr std::string_view enum_name(Enum value) {
  return kEnumNames<Enum>.at(static_cast<std::size_t>(value));
}

template <class Enum>
constexpr std::optional<Enum> enum_named(std::string_view name) {
  const auto& names = kEnumNames<Enum>;
  const auto found = std::ranges::find(names, name);
  if (found == names.end()) return std::nullopt;
  return static_cast<Enum>(found - names.begin());
}

}  // namespace riffle::world

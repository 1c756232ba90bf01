#pragma once

#include <boost/pfr/core.hpp>
#include <cstddef>
#include <tuple>
#include <type_traits>
#include <utility>

// The members of a definition, in order. Boost.PFR finds those of a plain struct, so a new member is compiled
// with no further word. It cannot see into a struct that has a base, which therefore lists its members.

namespace riffle::world {

/// For a struct with a base: its `Base`, and `kOwn`, a tuple of pointers to its other members.
template <class Struct>
struct DerivedMembers;

/// Stands for any member, to count them.
template <std::size_t>
struct AnyMember {
  template <class Member>
  operator Member() const;  // NOLINT(google-explicit-constructor)
};

template <class Struct, std::size_t... Indexes>
constexpr bool takes_initializers(std::index_sequence<Indexes...> /*indexes*/) {
  return requires { Struct{AnyMember<Indexes>{}...}; };
}

template <class Struct, class Visit>
void for_each_member(Struct& value, const Visit& visit) {
  using Plain = std::remove_const_t<Struct>;
  if constexpr (requires { DerivedMembers<Plain>::kOwn; }) {
    using Listed = DerivedMembers<Plain>;
    constexpr std::size_t kWithBase = std::tuple_size_v<decltype(Listed::kOwn)> + 1;
    static_assert(takes_initializers<Plain>(std::make_index_sequence<kWithBase>{}) &&
                      !takes_initializers<Plain>(std::make_index_sequence<kWithBase + 1>{}),
                  "Its DerivedMembers has to list every member.");
    using Base =
        std::conditional_t<std::is_const_v<Struct>, const typename Listed::Base, typename Listed::Base>;
    for_each_member(static_cast<Base&>(value), visit);
    std::apply([&](auto... members) { (visit(value.*members), ...); }, Listed::kOwn);
  } else if constexpr (!std::is_empty_v<Struct>) {
    boost::pfr::for_each_field(value, visit);
  }
}

}  // namespace riffle::world

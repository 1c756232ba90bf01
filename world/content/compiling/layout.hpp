#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <ranges>
#include <tuple>

#include "world/base/small_string.hpp"

// What the writer and the reader of a compiled zone agree on. The structure is the values of a `ParsedZone`,
// member by member, with no names. Only the build that wrote it ever reads it, so it has no versions.

namespace riffle::world {

/// A number takes seven bits of each of its bytes. The eighth says that another follows.
inline constexpr unsigned kBitsInNumberByte = 7;
inline constexpr std::uint64_t kMoreOfNumber = 1U << kBitsInNumberByte;

/// Ids and keywords are shorter than this, so looking one up does not bring a page of prose into memory.
inline constexpr std::size_t kShortestProse = 16;

constexpr std::size_t size_of_record(std::size_t length) {
  constexpr std::size_t kStep = sizeof(SmallString::Length);
  return kStep + (length + kStep - 1) / kStep * kStep;
}

/// All that a ruleset may keep in the `Extensions` of definitions.
template <class... Parts>
struct PartTypes {};

template <class Value>
concept CompiledAsNumber = std::integral<Value> || std::is_enum_v<Value>;
/// An optional, a `Boxed` or a shared pointer.
template <class Value>
concept CompiledIfSet = requires(Value value) {
  value.reset();
  *value;
};
template <class Value>
concept CompiledAsTuple = requires { std::tuple_size<Value>::value; };
template <class Value>
concept CompiledAsVariant = requires(Value value) { value.valueless_by_exception(); };

}  // namespace riffle::world

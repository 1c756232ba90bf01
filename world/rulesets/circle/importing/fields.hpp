#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "world/rulesets/circle/importing/realm.hpp"

// What the fields of a line mean.

namespace riffle::world::circle_import {

/// The largest number that a zone file takes. Larger ones are cut down to it.
inline constexpr int kLargestNumber = 2'000'000'000;

struct LeadingNumber {
  int value = 0;
  std::string_view rest;
};
std::optional<LeadingNumber> leading_number(std::string_view text);
/// A field that is a number, perhaps with decimals, which are dropped.
std::optional<int> parse_number(std::string_view field);

/// `kNothing` for each way to write "none".
Vnum as_vnum(int number);

/// A decimal mask, or a letter for each bit.
std::uint32_t parse_bits(std::string_view field);

constexpr bool has_bit(std::uint32_t bits, unsigned bit) { return (bits >> bit & 1U) != 0; }

/// Without the bits that `Enum` has no name for.
template <class Enum>
EnumSet<Enum> set_from(std::uint32_t bits) {
  EnumSet<Enum> set;
  set.bits = bits & ((1U << names_of(Enum{}).size()) - 1);
  return set;
}

template <class Enum>
std::optional<Enum> enum_numbered(int number) {
  if (number < 0 || number >= std::ssize(names_of(Enum{}))) return std::nullopt;
  return static_cast<Enum>(number);
}

}  // namespace riffle::world::circle_import

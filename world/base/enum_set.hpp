#pragma once

#include <bit>
#include <cstdint>
#include <initializer_list>
#include <vector>

namespace riffle::world {

/// Some of the values of an enumeration that has at most 32.
template <class Enum>
struct EnumSet {
  std::uint32_t bits = 0;

  constexpr EnumSet() = default;
  constexpr EnumSet(std::initializer_list<Enum> values) {
    for (const Enum value : values) set(value);
  }
  bool operator==(const EnumSet&) const = default;

  [[nodiscard]] constexpr bool has(Enum value) const { return (bits & bit_of(value)) != 0; }
  [[nodiscard]] constexpr bool has_any_of(EnumSet others) const { return (bits & others.bits) != 0; }
  [[nodiscard]] constexpr bool empty() const { return bits == 0; }
  constexpr void set(Enum value, bool is_in = true) {
    bits = is_in ? bits | bit_of(value) : bits & ~bit_of(value);
  }
  [[nodiscard]] std::vector<Enum> members() const {
    std::vector<Enum> values;
    for (std::uint32_t rest = bits; rest != 0; rest &= rest - 1)
      values.push_back(static_cast<Enum>(std::countr_zero(rest)));
    return values;
  }
  constexpr EnumSet& operator|=(EnumSet others) {
    bits |= others.bits;
    return *this;
  }

 private:
  static constexpr std::uint32_t bit_of(Enum value) { return 1U << static_cast<unsigned>(value); }
};

}  // namespace riffle::world

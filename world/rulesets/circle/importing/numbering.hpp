#pragma once

#include <span>

#include "world/rulesets/circle/importing/fields.hpp"
#include "world/rulesets/circle/importing/lines.hpp"
#include "world/rulesets/circle/importing/meanings.hpp"

// What the numbers and bits of a record mean, in the world's files and in the players'. What a fork has added
// is counted in the remarks of `in`.

namespace riffle::world::circle_import {

/// One field of 32 flags, or as in tbaMUD four of them.
using FlagFields = std::span<const std::string_view>;

/// Flags that a file has as one number.
class FlagMask {
 public:
  explicit FlagMask(std::int64_t mask) : digits_(std::to_string(mask)) {}
  FlagMask(const FlagMask&) = delete;
  FlagMask& operator=(const FlagMask&) = delete;
  [[nodiscard]] FlagFields fields() const { return {&field_, 1}; }

 private:
  std::string digits_;
  std::string_view field_ = digits_;
};

const Meanings& meanings_in(const Lines& in);
/// tbaMUD's number for one in this file, if it has any.
std::optional<int> stock_number(Lines& in, Listing listing, int number);
/// The flags, as tbaMUD numbers them.
std::uint64_t stock_bits(Lines& in, Listing listing, FlagFields fields);

template <class Enum>
EnumSet<Enum> stock_flags(Lines& in, Listing listing, FlagFields fields) {
  return set_from<Enum>(static_cast<std::uint32_t>(stock_bits(in, listing, fields)));
}

template <class Enum>
Enum stock_value(Lines& in, Listing listing, int number, Enum otherwise) {
  return enum_numbered<Enum>(stock_number(in, listing, number).value_or(-1)).value_or(otherwise);
}

/// tbaMUD's layout leaves bit 0 unused, and CircleMUD's does not.
circle::Affects stock_affects(Lines& in, FlagFields fields, bool has_tba_layout);
void set_type(Lines& in, int number, Object& object);
void set_extra_bits(Lines& in, FlagFields fields, Object& object);
void set_wear_bits(Lines& in, FlagFields fields, Object& object);
/// The stat that a bonus changes. It is empty if the bonus does nothing.
std::string_view applied_stat(Lines& in, int location);
/// `position` is tbaMUD's.
std::optional<Slot> slot_at_position(int position);

}  // namespace riffle::world::circle_import

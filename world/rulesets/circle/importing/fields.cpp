#include "world/rulesets/circle/importing/fields.hpp"

#include <algorithm>
#include <charconv>

namespace riffle::world::circle_import {

std::optional<LeadingNumber> leading_number(std::string_view text) {
  if (text.starts_with('+')) text.remove_prefix(1);
  int value = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
  if (error == std::errc::invalid_argument) return std::nullopt;
  if (error == std::errc::result_out_of_range)
    value = text.starts_with('-') ? -kLargestNumber : kLargestNumber;
  return LeadingNumber{std::clamp(value, -kLargestNumber, kLargestNumber), {end, text.end()}};
}

std::optional<int> parse_number(std::string_view field) {
  const auto number = leading_number(field);
  if (!number || number->rest.find_first_not_of(".0123456789") != std::string_view::npos) return std::nullopt;
  return number->value;
}

Vnum as_vnum(int number) {
  constexpr int kUnsignedNothing = 65'535;
  return number < 0 || number == kUnsignedNothing ? kNothing : number;
}

std::uint32_t parse_bits(std::string_view field) {
  std::int64_t mask = 0;
  if (std::from_chars(field.begin(), field.end(), mask).ptr == field.end())
    return static_cast<std::uint32_t>(mask);
  std::uint32_t bits = 0;
  for (const char letter : field) {
    if (letter >= 'a' && letter <= 'z') bits |= 1U << static_cast<unsigned>(letter - 'a');
    if (letter >= 'A' && letter <= 'F') bits |= 1U << static_cast<unsigned>(letter - 'A' + 26);
  }
  return bits;
}

}  // namespace riffle::world::circle_import

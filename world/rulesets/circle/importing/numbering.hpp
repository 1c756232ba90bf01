#pragma once

#include "world/rulesets/circle/importing/lines.hpp"

// What the numbers and bits of an object mean, in the world's files and in the players'. What a fork has
// added is counted in the remarks of `in`.

namespace riffle::world::circle_import {

void set_extra_bits(Lines& in, std::uint32_t bits, Object& object);
void set_wear_bits(Lines& in, std::uint32_t bits, Object& object);
/// The stat that a bonus changes. It is empty if the bonus does nothing.
std::string_view applied_stat(Lines& in, int location);
std::optional<Slot> slot_at_position(int position);

}  // namespace riffle::world::circle_import

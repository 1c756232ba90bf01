#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "world/base/enum_names.hpp"

namespace riffle::world {

/// A creature wears one item in each slot, but two at `finger`, `neck` and `wrist`. Hands that are
/// given `damage` wield; a `light` is held. There is room for any number of cards, which never come off.
BOOST_DEFINE_FIXED_ENUM_CLASS(Slot, std::uint8_t, weapon, shield, light, head, neck, body, cloak, arms, wrist,
                              hands, finger, waist, legs, feet, held, card);

}  // namespace riffle::world

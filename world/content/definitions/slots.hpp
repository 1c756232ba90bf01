#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace riffle::world {

/// A creature wears one item in each slot, but two at `finger`, `neck` and `wrist`. Hands that are
/// given `damage` wield; a `light` is held. There is room for any number of cards, which never come off.
enum class Slot : std::uint8_t {
  weapon,
  shield,
  light,
  head,
  neck,
  body,
  cloak,
  arms,
  wrist,
  hands,
  finger,
  waist,
  legs,
  feet,
  held,
  card
};

constexpr auto names_of(Slot) {
  return std::to_array<std::string_view>({"weapon", "shield", "light", "head", "neck", "body", "cloak",
                                          "arms", "wrist", "hands", "finger", "waist", "legs", "feet", "held",
                                          "card"});
}

}  // namespace riffle::world

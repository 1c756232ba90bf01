#pragma once

#include <cstdint>

// What the numbers in CircleMUD's files stand for, as far as the importer uses them.

namespace riffle::world::circle_import {

/// In these four, each value is the number of a bit.
enum class RoomFlag : std::uint8_t { dark = 0, death_trap = 1, no_mobs = 2, peaceful = 4, no_tracking = 6 };
enum class MobFlag : std::uint8_t {
  sentinel = 1,
  scavenger = 2,
  is_npc = 3,
  aggressive = 5,
  stays_in_zone = 6,
  wimpy = 7,
  unkillable = 18,  ///< In tbaMUD. In the older layout it is a mark that leaked from memory.
};
enum class ExtraFlag : std::uint8_t { cursed = 7 };
enum class WearFlag : std::uint8_t { portable = 0, body = 3, head = 4, legs = 5 };

/// Bits 11 to 15 of a room are marks that the old server leaves in its files as it runs.
inline constexpr std::uint32_t kRoomMarks = 0xF800;

enum class ItemType : std::int64_t {
  light = 1,
  scroll = 2,
  wand = 3,
  staff = 4,
  weapon = 5,
  treasure = 8,
  armor = 9,
  potion = 10,
  clothing = 11,
  container = 15,
  drink = 17,
  food = 19,
  money = 20,
  fountain = 23,
};

/// What an object's `A` block changes.
enum class Apply : std::int64_t { nothing = 0, strength = 1, armor_class = 17 };

enum class Spell : std::int64_t {
  armor = 1,
  teleport = 2,
  bless = 3,
  burning_hands = 5,
  call_lightning = 6,
  chill_touch = 8,
  color_spray = 10,
  cure_critical = 15,
  cure_light = 16,
  dispel_evil = 22,
  earthquake = 23,
  energy_drain = 25,
  fireball = 26,
  harm = 27,
  heal = 28,
  lightning_bolt = 30,
  magic_missile = 32,
  remove_curse = 35,
  sanctuary = 36,
  shocking_grasp = 37,
  strength = 39,
  dispel_good = 46,
  group_armor = 47,
  group_heal = 48,
  infravision = 50,
};

}  // namespace riffle::world::circle_import

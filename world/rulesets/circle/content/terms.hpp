#pragma once

// The words of CircleMUD's family of games. Each enumeration is in the order of the numbers or bits that
// their files and triggers use.

#include <array>
#include <cstdint>
#include <string_view>

#include "world/base/enum_names.hpp"
#include "world/base/enum_set.hpp"
#include "world/base/units.hpp"

namespace riffle::world::circle {

/// The number of a room, monster, item, trigger or quest. Each kind counts for itself, throughout the world.
using Vnum = Id<struct VnumTag, std::int32_t>;
inline constexpr Vnum kNoVnum{-1};

enum class RoomFlag : std::uint8_t {
  dark,
  death,
  no_monsters,
  indoors,
  peaceful,
  soundproof,
  no_track,
  no_magic,
  tunnel,
  secluded,
  staff_only
};
constexpr auto spellings_of(RoomFlag) {
  return std::to_array<std::string_view>({"dark", "death", "no_monsters", "indoors", "peaceful", "soundproof",
                                          "no_track", "no_magic", "tunnel", "private", "staff_only"});
}

BOOST_DEFINE_FIXED_ENUM_CLASS(ZoneFlag, std::uint8_t, closed, no_staff, quest, connected, no_building,
                              no_teleport);

BOOST_DEFINE_FIXED_ENUM_CLASS(Sector, std::uint8_t, inside, city, field, forest, hills, mountains, shallows,
                              deep_water, air, underwater);

BOOST_DEFINE_FIXED_ENUM_CLASS(MonsterFlag, std::uint8_t, special, sentinel, scavenger, npc, aware, aggressive,
                              stay_zone, wimpy, hates_evil, hates_good, hates_neutral, memory, helper,
                              no_charm, no_summon, no_sleep, no_bash, no_blind, no_kill);

/// Bit 0 of tbaMUD's is unused, so each of these is one lower.
BOOST_DEFINE_FIXED_ENUM_CLASS(Affect, std::uint8_t, blind, invisible, sees_alignment, sees_invisible,
                              sees_magic, senses_life, water_walking, sanctuary, grouped, cursed, infravision,
                              poisoned, warded_from_evil, warded_from_good, sleeping, untrackable, flying,
                              water_breathing, sneaking, hiding, spare, charmed);
using Affects = EnumSet<Affect>;

BOOST_DEFINE_FIXED_ENUM_CLASS(Position, std::uint8_t, dead, dying, incapacitated, stunned, sleeping, resting,
                              sitting, fighting, standing);

BOOST_DEFINE_FIXED_ENUM_CLASS(Attack, std::uint8_t, hit, sting, whip, slash, bite, bludgeon, crush, pound,
                              claw, maul, thrash, pierce, blast, punch, stab);

BOOST_DEFINE_FIXED_ENUM_CLASS(ItemType, std::uint8_t, undefined, light, scroll, wand, staff, weapon,
                              furniture, missile, treasure, armor, potion, clothing, other, trash, trap,
                              container, note, drink, key, food, money, pen, boat, fountain);

/// Those that the rules have a use for, which is cast, eaten or drunk.
inline constexpr EnumSet<ItemType> kUsableTypes{ItemType::scroll,  ItemType::wand, ItemType::staff,
                                                ItemType::potion,  ItemType::food, ItemType::drink,
                                                ItemType::fountain};

/// The bits that bar an alignment or a class are `bars`, so the last two are not where the files have them.
BOOST_DEFINE_FIXED_ENUM_CLASS(ItemFlag, std::uint8_t, glows, hums, no_rent, no_donate, no_invisibility,
                              invisible, magic, no_drop, blessed, no_sell, quest);

/// What the server of such a game does in C for a certain room, monster or item.
BOOST_DEFINE_FIXED_ENUM_CLASS(Special, std::uint8_t, none, bank, board, postmaster, receptionist, pet_shop,
                              dump);

/// What a trigger is made for, or attached to.
BOOST_DEFINE_FIXED_ENUM_CLASS(OwnerKind, std::uint8_t, monster, item, room);

/// What an item's `values` mean depends on its type.
using Values = std::array<int, 4>;

}  // namespace riffle::world::circle

#pragma once

// The words of CircleMUD's family of games. Each enumeration is in the order of the numbers or bits that
// their files and triggers use.

#include <array>
#include <cstdint>
#include <string_view>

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
constexpr auto names_of(RoomFlag) {
  return std::to_array<std::string_view>({"dark", "death", "no_monsters", "indoors", "peaceful", "soundproof",
                                          "no_track", "no_magic", "tunnel", "private", "staff_only"});
}

enum class ZoneFlag : std::uint8_t { closed, no_staff, quest, connected, no_building, no_teleport };
constexpr auto names_of(ZoneFlag) {
  return std::to_array<std::string_view>(
      {"closed", "no_staff", "quest", "connected", "no_building", "no_teleport"});
}

enum class Sector : std::uint8_t {
  inside,
  city,
  field,
  forest,
  hills,
  mountains,
  shallows,
  deep_water,
  air,
  underwater
};
constexpr auto names_of(Sector) {
  return std::to_array<std::string_view>({"inside", "city", "field", "forest", "hills", "mountains",
                                          "shallows", "deep_water", "air", "underwater"});
}

enum class MonsterFlag : std::uint8_t {
  special,
  sentinel,
  scavenger,
  npc,
  aware,
  aggressive,
  stay_zone,
  wimpy,
  hates_evil,
  hates_good,
  hates_neutral,
  memory,
  helper,
  no_charm,
  no_summon,
  no_sleep,
  no_bash,
  no_blind,
  no_kill
};
constexpr auto names_of(MonsterFlag) {
  return std::to_array<std::string_view>({"special", "sentinel", "scavenger", "npc", "aware", "aggressive",
                                          "stay_zone", "wimpy", "hates_evil", "hates_good", "hates_neutral",
                                          "memory", "helper", "no_charm", "no_summon", "no_sleep", "no_bash",
                                          "no_blind", "no_kill"});
}

/// Bit 0 of tbaMUD's is unused, so each of these is one lower.
enum class Affect : std::uint8_t {
  blind,
  invisible,
  sees_alignment,
  sees_invisible,
  sees_magic,
  senses_life,
  water_walking,
  sanctuary,
  grouped,
  cursed,
  infravision,
  poisoned,
  warded_from_evil,
  warded_from_good,
  sleeping,
  untrackable,
  flying,
  water_breathing,
  sneaking,
  hiding,
  spare,
  charmed
};
constexpr auto names_of(Affect) {
  return std::to_array<std::string_view>(
      {"blind",       "invisible",     "sees_alignment",   "sees_invisible",   "sees_magic",
       "senses_life", "water_walking", "sanctuary",        "grouped",          "cursed",
       "infravision", "poisoned",      "warded_from_evil", "warded_from_good", "sleeping",
       "untrackable", "flying",        "water_breathing",  "sneaking",         "hiding",
       "spare",       "charmed"});
}
using Affects = EnumSet<Affect>;

enum class Position : std::uint8_t {
  dead,
  dying,
  incapacitated,
  stunned,
  sleeping,
  resting,
  sitting,
  fighting,
  standing
};
constexpr auto names_of(Position) {
  return std::to_array<std::string_view>({"dead", "dying", "incapacitated", "stunned", "sleeping", "resting",
                                          "sitting", "fighting", "standing"});
}

enum class Attack : std::uint8_t {
  hit,
  sting,
  whip,
  slash,
  bite,
  bludgeon,
  crush,
  pound,
  claw,
  maul,
  thrash,
  pierce,
  blast,
  punch,
  stab
};
constexpr auto names_of(Attack) {
  return std::to_array<std::string_view>({"hit", "sting", "whip", "slash", "bite", "bludgeon", "crush",
                                          "pound", "claw", "maul", "thrash", "pierce", "blast", "punch",
                                          "stab"});
}

enum class ItemType : std::uint8_t {
  undefined,
  light,
  scroll,
  wand,
  staff,
  weapon,
  furniture,
  missile,
  treasure,
  armor,
  potion,
  clothing,
  other,
  trash,
  trap,
  container,
  note,
  drink,
  key,
  food,
  money,
  pen,
  boat,
  fountain
};
constexpr auto names_of(ItemType) {
  return std::to_array<std::string_view>(
      {"undefined", "light", "scroll", "wand",     "staff", "weapon", "furniture", "missile",
       "treasure",  "armor", "potion", "clothing", "other", "trash",  "trap",      "container",
       "note",      "drink", "key",    "food",     "money", "pen",    "boat",      "fountain"});
}

/// The bits that bar an alignment or a class are `bars`, so the last two are not where the files have them.
enum class ItemFlag : std::uint8_t {
  glows,
  hums,
  no_rent,
  no_donate,
  no_invisibility,
  invisible,
  magic,
  no_drop,
  blessed,
  no_sell,
  quest
};
constexpr auto names_of(ItemFlag) {
  return std::to_array<std::string_view>({"glows", "hums", "no_rent", "no_donate", "no_invisibility",
                                          "invisible", "magic", "no_drop", "blessed", "no_sell", "quest"});
}

/// What the server of such a game does in C for a certain room, monster or item.
enum class Special : std::uint8_t { none, bank, board, postmaster, receptionist, pet_shop, dump };
constexpr auto names_of(Special) {
  return std::to_array<std::string_view>(
      {"none", "bank", "board", "postmaster", "receptionist", "pet_shop", "dump"});
}

/// What a trigger is made for, or attached to.
enum class OwnerKind : std::uint8_t { monster, item, room };
constexpr auto names_of(OwnerKind) { return std::to_array<std::string_view>({"monster", "item", "room"}); }

/// What an item's `values` mean depends on its type.
using Values = std::array<int, 4>;

}  // namespace riffle::world::circle

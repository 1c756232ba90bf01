#pragma once

// What triggers call things. These are tbaMUD's names, since they are part of the language.

#include <span>

#include "world/engine/state/thing.hpp"

namespace riffle::world::circle {

inline constexpr auto kRoomFlagNames =
    std::to_array<std::string_view>({"DARK", "DEATH", "NO_MOB", "INDOORS", "PEACEFUL", "SOUNDPROOF",
                                     "NO_TRACK", "NO_MAGIC", "TUNNEL", "PRIVATE", "GODROOM"});
inline constexpr auto kExitBitNames =
    std::to_array<std::string_view>({"DOOR", "CLOSED", "LOCKED", "PICKPROOF"});
inline constexpr auto kSectorNames =
    std::to_array<std::string_view>({"Inside", "City", "Field", "Forest", "Hills", "Mountains",
                                     "Water (Swim)", "Water (No Swim)", "In Flight", "Underwater"});
inline constexpr auto kSexNames = std::to_array<std::string_view>({"neutral", "male", "female"});
inline constexpr auto kPositionNames =
    std::to_array<std::string_view>({"Dead", "Mortally wounded", "Incapacitated", "Stunned", "Sleeping",
                                     "Resting", "Sitting", "Fighting", "Standing"});
inline constexpr auto kMonsterFlagNames =
    std::to_array<std::string_view>({"SPEC", "SENTINEL", "SCAVENGER", "ISNPC", "AWARE", "AGGR", "STAY-ZONE",
                                     "WIMPY", "AGGR_EVIL", "AGGR_GOOD", "AGGR_NEUTRAL", "MEMORY", "HELPER",
                                     "NO_CHARM", "NO_SUMMN", "NO_SLEEP", "NO_BASH", "NO_BLIND", "NO_KILL"});
inline constexpr auto kAffectNames = std::to_array<std::string_view>(
    {"BLIND", "INVIS", "DET-ALIGN", "DET-INVIS", "DET-MAGIC", "SENSE-LIFE", "WATWALK", "SANCT",
     "GROUP", "CURSE", "INFRA",     "POISON",    "PROT-EVIL", "PROT-GOOD",  "SLEEP",   "NO_TRACK",
     "FLY",   "SCUBA", "SNEAK",     "HIDE",      "UNUSED",    "CHARM"});
inline constexpr auto kItemTypeNames = std::to_array<std::string_view>(
    {"UNDEFINED", "LIGHT",         "SCROLL", "WAND", "STAFF", "WEAPON", "FURNITURE", "FREE",
     "TREASURE",  "ARMOR",         "POTION", "WORN", "OTHER", "TRASH",  "FREE2",     "CONTAINER",
     "NOTE",      "LIQ CONTAINER", "KEY",    "FOOD", "MONEY", "PEN",    "BOAT",      "FOUNTAIN"});

/// What stands for no room, key or item.
inline constexpr std::string_view kNothing = "65535";

template <class Enum, std::size_t kCount>
std::optional<Enum> named_among(const std::array<std::string_view, kCount>& names, std::string_view name) {
  const auto found = std::ranges::find(names, name);
  return found != names.end() ? std::optional{static_cast<Enum>(found - names.begin())} : std::nullopt;
}
template <std::size_t kCount>
std::string name_among(const std::array<std::string_view, kCount>& names, auto value) {
  return std::string{names.at(static_cast<std::size_t>(value))};
}
/// Each is followed by a blank.
std::string names_of_bits(std::span<const std::string_view> names, std::uint32_t bits);
/// "GLOW", "ANTI_EVIL" and so on.
std::vector<std::string> flag_names_of(const Thing& item);

/// The stat that `dg_affect` and `oset` call by this name. It is empty for one that does nothing.
std::optional<std::string_view> stat_for_apply(std::string_view name);

/// A place on the body, where a slot with room for two is two.
struct BodyPlace {
  Slot slot = Slot::held;
  std::size_t index = 0;
};
/// By its name or its number.
std::optional<BodyPlace> body_place_named(std::string_view name);

}  // namespace riffle::world::circle

#pragma once

// Exits by their numbers and bits, as resets and triggers have them.

#include "world/engine/state/world.hpp"
#include "world/space/layout/altered_layout.hpp"

namespace riffle::world::circle {

inline constexpr auto kExitNames = std::to_array<std::string_view>(
    {"north", "east", "south", "west", "up", "down", "northwest", "northeast", "southeast", "southwest"});

namespace exit_bits {
inline constexpr std::uint32_t kDoor = 1;
inline constexpr std::uint32_t kClosed = 2;
inline constexpr std::uint32_t kLocked = 4;
inline constexpr std::uint32_t kPickproof = 8;
inline constexpr std::uint32_t kHidden = 16;
}  // namespace exit_bits

/// As it now is, even if it leads nowhere yet.
std::optional<MadeExit> exit_from(Place room, std::string_view name);
std::uint32_t bits_of(Place room, std::string_view name, const MadeExit& exit);
/// Nowhere, if it leads to a private zone of which `room` is not in an instance.
Place beyond(const World& world, Place room, const Way& way);
Place beyond(const World& world, Place room, const MadeExit& exit);
bool is_open(Place room, const Way& way);
/// "south", for "north". It is "none" for what is no direction.
std::string_view opposite_of(std::string_view exit);

/// On this side alone. An exit with no door gets one, if it is to be shut. False if there is no such exit.
bool set_side(World& world, Place room, std::string_view name, DoorState state);

}  // namespace riffle::world::circle

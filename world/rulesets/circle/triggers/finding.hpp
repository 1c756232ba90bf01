#pragma once

// From a name or a handle in a trigger to what it means. Each gives null, or nowhere, if it means nothing.

#include "world/rulesets/circle/triggers/owner.hpp"

namespace riffle::world::circle {

/// Names may begin with an ordinal, as in `2.guard`.
Thing* first_called(std::string_view name, const std::vector<Thing*>& among);
/// A handle, wherever that is, or else the name of one in the room.
Thing* creature_in(const World& world, Place room, std::string_view name);
/// The same, and failing that, anywhere.
Thing* creature_anywhere(World& world, Place room, std::string_view name);
/// A handle, or else the name of something that the owner has, is in or lies beside.
Thing* item_near(const World& world, const Owner& owner, Place room, std::string_view name);
Thing* item_anywhere(World& world, const Owner& owner, Place room, std::string_view name);
/// A handle or a number.
Place room_named(const World& world, Place near, std::string_view name);
/// The same, or where some creature or item is.
Place room_or_whereabouts(World& world, const Owner& owner, Place room, std::string_view name);
/// What a variable's value stands for, when a field of it is asked for.
std::optional<Owner> anything_named(World& world, const Owner& owner, Place room, std::string_view name);

/// By a handle, a number or a name. Containers are looked into.
int count_items(const World& world, std::string_view name, const std::vector<Thing*>& among);

/// Whether the owner is a monster, and the name is "self" or "me".
bool is_monsters_self(const Owner& owner, std::string_view name);

}  // namespace riffle::world::circle

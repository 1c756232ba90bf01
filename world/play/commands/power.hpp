#pragma once

// Whom and what the staff may change. In each function, `by` is null for the control socket.

#include "world/play/commands/command.hpp"
#include "world/play/grammar/choosing.hpp"

namespace riffle::world {

/// A guide may change only the monsters and items of a closed zone of their own. Those above may change
/// themselves, monsters and items, and a moderator or an admin also the players of a lower role, with their
/// pets and all that they carry.
Objection check_power(const World& world, const Thing* by, const Thing& thing);
/// The sentence that follows the help of each command which asks for that power.
std::string limit_for_guides();
/// The same for a change to a thing's numbers, which has to be saved, and must not reach into another's run.
Objection check_may_change(const World& world, const Thing* by, const Thing& thing);

/// For the commands that keep order, and those that give roles, with which an admin can also stop an equal.
Objection check_may_moderate(const Thing* by, const Thing& player);
/// Null, with the order refused, unless its first word names a character who passes that check.
Thing* character_to_moderate(const Order& order);

/// Null, with the order refused, if nothing was chosen or if `check_may_change` objects.
Thing* thing_to_change(const Order& order, const Chosen& chosen);

/// "Ada", or "Someone" if she is unseen to that player, or "An admin" for the control socket.
std::string staff_name_for(const Thing* by, const Thing& player);

}  // namespace riffle::world

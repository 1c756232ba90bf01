#pragma once

#include "world/engine/rules/actions.hpp"

// What players hand to monsters.

namespace riffle::world {

/// Whether a quest or a script has the monster take this. `gift` is null for coins.
bool is_welcome_gift(const World& world, const Thing& giver, const Thing& receiver, const Thing* gift);

/// Puts a thing in its owner's hands again, however much they carry. They need not be in the game.
/// It stays on its own side of a run's door.
void hand_back(World& world, Thing& thing, Thing& owner);
/// Undoes a gift, or so many out of it, if the monster still has it.
void return_gift(World& world, const Given& given, Portion portion = {});
/// Destroys so many of what a monster was given.
void use_up_gift(World& world, Thing& gift, std::int64_t count);

}  // namespace riffle::world

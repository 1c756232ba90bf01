#pragma once

#include "world/base/work.hpp"
#include "world/engine/state/world.hpp"

// How the thread is shared. Each bound here is a multiple of `limits.work`, one player's budget for a tick.

namespace riffle::world {

/// `notices` is how many messages it sent, to anyone.
void charge(World& world, const Thing& player, Work work, std::uint64_t notices = 0);
/// Of the player's budget for this tick.
Work work_left(const World& world, const Thing& player);
/// The first tick in which the player can give a command.
Tick next_chance(const World& world, const Thing& player);
/// The first tick in which the player's lines and keys are read. That is ahead of their next chance, so that
/// `stop` gets through to one whose search takes all their budget.
Tick next_reading(const World& world, const Thing& player);

/// The first tick in which anyone can give a command that may prove costly: an action in a heap or a crowd,
/// or speech to hundreds. All such share one allowance, or else a gang could spend a second in one tick.
Tick next_chance_of_costly(const World& world);
/// The first tick in which the limit on speech lets the player say something.
Tick next_chance_to_speak(const World& world, const Thing& player);
void charge_for_speech(const World& world, const Thing& player, std::string_view words);

bool is_among_many_things(const Thing& player);
/// Whether so many are in the game that speech may prove costly.
bool has_great_audience(const World& world);

/// Whether what is on the agenda has had its share of this tick. The rest waits for the next.
bool is_tick_spent(const World& world);
void charge_tick(World& world, Work work);

/// Whether the input or task in hand has done so much that whatever can wait should.
bool is_step_long(const World& world);
/// Whether something that is better done whole has done so much that it has to stop where it is.
bool is_too_long_for_one_step(const World& world, Work done);

}  // namespace riffle::world

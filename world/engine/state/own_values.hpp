#pragma once

// What one thing is like: as it has been altered, or else as its kind is.

#include "world/engine/state/thing.hpp"

namespace riffle::world {

/// They are blank for one that has none.
const Alterations& alterations_of(const Thing& thing);
/// A creature that was unhurt stays so, whatever this does to its most health.
void set_alterations(World& world, Thing& thing, Alterations alterations);

/// Takes back what differs between `before` and `after`, other than what has been altered again since.
void undo_alterations(World& world, Thing& thing, const Alterations& before, const Alterations& after);

/// A disguised item does not have its kind's.
Text own_description(const Thing& thing);
/// The line that has been written for it in a room's list, or nothing.
Text own_presence(const Thing& thing);
/// Of an item. If it comes in bundles, this is for a whole one.
Gold own_value(const Thing& item);
/// Of a weapon or a monster, with no enchantment.
std::optional<Dice> own_damage(const Thing& thing);
/// What an item adds to its wearer's stats.
StatValues own_stats(const Thing& item);
/// The dice of a creature's blows. `weapon` may be null.
Dice dice_of_blows(const Thing& creature, const Thing* weapon);

}  // namespace riffle::world

#pragma once

// Loading, altering and purging.

#include "world/engine/state/world.hpp"
#include "world/rulesets/circle/mechanics/realm.hpp"

namespace riffle::world::circle {

// These three are only for an item with a `circle`.
void set_value(World& world, Thing& item, std::size_t index, int value);
void set_flag(World& world, Thing& item, ItemFlag flag, bool is_set);
bool is_barred_from(const Thing& creature, const Thing& item);

Alterations& alter(World& world, Thing& thing);
inline ItemChanges& edit_changes(World& world, Thing& item) {
  return alter(world, item).extensions.fill<ItemChanges>();
}
int cost_of(const Thing& thing);
int own_heft_of(const Thing& thing);
void change_heft(World& world, Thing& item, int by);
/// In game hours. 0 is none.
int timer_of(const World& world, const Thing& item);
void set_timer(World& world, Thing& item, int hours);

/// Each is null if nothing has that number, or if there is no room. Its load trigger is for the caller to
/// fire.
Thing* load_monster(World& world, Vnum vnum, Place room);
Thing* load_item(World& world, Vnum vnum, Destination to);
/// For a thing that the engine has made, and all that is in it: starts timers, and fires load triggers.
void bring_into_play(World& world, Thing& made);
/// For a creature that it was loaded on. False if the slot is taken.
bool equip(World& world, Thing& item, Slot slot);

/// A monster leaves its things. A player's corpse is only carried home.
void purge(World& world, Thing& thing);
/// Purges an item when the chain ends, so that the listeners of its use still find it.
void purge_after_use(World& world, Thing& item);
bool is_used_up(const World& world, const Thing& item);
/// Puts what is in it where it is itself.
void spill(World& world, Thing& holder);

}  // namespace riffle::world::circle

#pragma once

// Magic, whoever or whatever works it.

#include "world/engine/state/world.hpp"

namespace riffle::world::circle {

struct Casting {
  const SpellDef& spell;
  Place room;
  Thing* caster = nullptr;  ///< Nobody, for a room's or an item's trigger.
  Thing* target = nullptr;  ///< A creature or an item.
  int power = 1;
  bool is_from_item = false;
  std::string_view words;  ///< That named the target.
};

/// Returns false if a trigger or the room stopped it.
bool work_magic(World& world, const Casting& casting);
/// The roll for a skill or a spell.
bool succeeds(const World& world, const Thing& user, const SpellDef& skill, const Thing* target,
              std::int64_t power = 0);

struct Affliction {
  std::string_view condition;
  std::optional<int> hours;  ///< With none, it lasts until it is cured.
  StatValues stats;
  Affects affects;
  bool adds_hours = false;
  bool adds_stats = false;
  bool is_apart = false;  ///< It runs its own time, beside any others of that condition.
};
/// Does nothing if the rules have no such condition.
void bring_affect(World& world, Thing& creature, const Affliction& affliction);
/// Ends each condition that gives it.
void cure_affect(World& world, Thing& creature, Affect affect);
/// It stops being invisible or hidden, as far as that is not its nature.
void come_into_view(World& world, Thing& creature);

}  // namespace riffle::world::circle

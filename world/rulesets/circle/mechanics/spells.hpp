#pragma once

// Magic, whoever or whatever works it.

#include "world/engine/rules/actions.hpp"
#include "world/engine/state/world.hpp"
#include "world/rulesets/circle/mechanics/realm.hpp"

namespace riffle::world::circle {

struct Casting {
  const SpellDef& spell;
  Place room;
  Thing* caster = nullptr;  ///< Nobody, for a room's or an item's trigger.
  Thing* target = nullptr;  ///< A creature or an item.
  int power = 1;
  bool is_from_item = false;  ///< Otherwise its caster, if it has one, is heard to cast it.
  std::string_view words;     ///< That named the target.
};

/// It differs from the `power` for a spell from an item.
int level_of_user(const Casting& casting);

/// Returns false if a trigger or the room stopped it.
bool work_magic(World& world, const Casting& casting);
// The action `Cast`, for a spell that has a table.
int mana_cost_to(const Thing& caster, const SpellDef& spell);
/// Whether the caster could cast it now, on anything.
Objection check_caster(const World& world, const Thing& caster, const SpellDef& spell);
Objection check_cast(const World& world, const Cast& cast);
void apply_cast(World& world, const Cast& cast);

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

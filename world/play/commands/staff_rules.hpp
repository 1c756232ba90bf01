#pragma once

#include "world/engine/state/traits.hpp"
#include "world/play/commands/fields.hpp"

namespace riffle::world {

/// What a ruleset adds to the staff's tools that change things. As it is here, it suits one that adds
/// nothing.
class StaffRules {
 public:
  virtual ~StaffRules() = default;

  /// These two get the common fields, and may also replace or remove some.
  virtual void add_creature_fields(World& /*world*/, Thing& /*creature*/, SettableFields& /*fields*/) const {}
  virtual void add_item_fields(World& /*world*/, Thing& /*item*/, SettableFields& /*fields*/) const {}

  /// Fills whatever the creature spends besides health and mana.
  virtual void refresh(World& /*world*/, Thing& /*creature*/) const {}
  virtual void end_fight(World& world, Thing& creature) const;
  /// Returns whether the player had any crime to be forgiven.
  virtual bool pardon(World& /*world*/, Thing& /*player*/) const { return false; }
  [[nodiscard]] virtual bool is_rerolled(const StatDef& /*stat*/) const { return true; }
  /// In percent.
  [[nodiscard]] virtual int skill_of(const Thing& player, const SpellDef& skill) const {
    return proficiency(player, skill);
  }
  /// Nothing, unless the ruleset ranks its staff by levels.
  [[nodiscard]] virtual std::optional<int> level_of_staff(const Thing& /*staff*/) const {
    return std::nullopt;
  }

  virtual void after_new_level(World& /*world*/, Thing& /*player*/) const {}
  /// The staff have moved the creature, and all that follows from any move has happened.
  virtual void after_transfer(World& /*world*/, Thing& /*creature*/) const {}
};

const StaffRules& staff_rules_of(const Ruleset& ruleset);
inline const StaffRules& staff_rules_of(const Thing& creature) {
  return staff_rules_of(ruleset_of(creature));
}

}  // namespace riffle::world

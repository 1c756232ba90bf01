#include "world/play/commands/staff_rules.hpp"

#include "world/play/commands/dialect.hpp"

namespace riffle::world {

void StaffRules::end_fight(World& /*world*/, Thing& creature) const {
  creature.creature->fight = {};
  creature.creature->mind.quarry = {};
}

const StaffRules& staff_rules_of(const Ruleset& ruleset) {
  static const StaffRules plain;
  const StaffRules* own = ruleset.dialect.staff_rules();
  return own != nullptr ? *own : plain;
}

}  // namespace riffle::world

#pragma once

#include "world/content/loading/zone_format.hpp"
#include "world/rulesets/circle/content/tables.hpp"

// What the `circle` tables of a zone file can do beyond that zone.

namespace riffle::world::circle {

/// All of `[circle]`, but for those resets that keep to the zone.
void add_powers_of_zone_table(const Node& table, Powers& rules);
/// DG Scripts cannot be confined.
void add_attached_triggers(const Node& root, Powers& powers);
/// Nobody can take a number that another zone has, and a zone builder keeps to the zone's own range.
void check_new_numbers(const ZoneDef& before, const ZoneDef& after, Role role, const Index& live,
                       Findings& findings);

}  // namespace riffle::world::circle

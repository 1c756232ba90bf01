#pragma once

#include "world/engine/rules/actions.hpp"
#include "world/rulesets/circle/mechanics/realm.hpp"

// The action `HandleContainer`, for a container whose lid and lock are among its values.

namespace riffle::world::circle {

inline bool has_lid(const Thing& box) { return is_a(box, ItemType::container) && !box.has_lock(); }
inline bool has_lid_bit(const Thing& box, int bit) { return (values_of(box)[1] & bit) != 0; }
void set_lid_bit(World& world, Thing& box, int bit, bool is_set);

Objection check_lid(const HandleContainer& handle);
void apply_lid(World& world, const HandleContainer& handle);

}  // namespace riffle::world::circle

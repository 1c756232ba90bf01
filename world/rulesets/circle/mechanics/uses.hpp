#pragma once

#include "world/engine/rules/actions.hpp"
#include "world/rulesets/circle/mechanics/realm.hpp"

// The action `Use`, for an item that is cast, eaten or drunk by its values.

namespace riffle::world::circle {

inline bool has_own_use(const Thing& item) {
  return item_table(item) != nullptr && kUsableTypes.has(item_table(item)->type);
}
/// Whether the spell of a wand or a staff takes a target.
bool is_aimed(const World& world, const Thing& item);

/// Fires the trigger of what is to be swallowed, and is false if that has refused it.
bool triggers_allow(World& world, const Use& use);
Objection check_use(const World& world, const Use& use);
void apply_use(World& world, const Use& use);

}  // namespace riffle::world::circle

#pragma once

#include "world/engine/rules/actions.hpp"

// The action `Cast`, for a skill that has a table. What a skill does goes by its id.
//
// `steal` takes the `object` from the `target`, or with no object its gold. `pick_lock` is for the `object`,
// or with none for the door across the exit that `words` names.

namespace riffle::world::circle {

Objection check_learned(const Thing& user, const SpellDef& skill);
Objection check_skill(const World& world, const Cast& cast);
void apply_skill(World& world, const Cast& cast);
/// What a skill that can be tried comes to, if that is a common action: a kick is a `Strike`, and a theft a
/// `Take`.
std::optional<Action> action_behind_skill(const World& world, const Cast& cast);

}  // namespace riffle::world::circle

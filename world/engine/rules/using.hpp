#pragma once

#include "world/engine/rules/actions.hpp"

// Items and spells. What they then do is up to their effects.

namespace riffle::world {

Objection check(const World& world, const Use& use);
/// Stands against a spell that is cooling down, or that is of a closed zone.
Objection check_readiness(const World& world, const Thing& caster, const SpellDef& spell);
void begin_cooldown(World& world, Thing& caster, const SpellDef& spell);
Objection check(const World& world, const Cast& cast);
void apply(World& world, const Use& use);
void apply(World& world, const Cast& cast);

/// Whether an effect or a script answers its being used.
bool has_a_use(const World& world, const Thing& thing);
/// What is made for it, and potions.
bool can_be_thrown(const World& world, const Thing& thing);
/// Takes an item away once its last charge has had its effect.
void use_up(World& world, const Used& used);

}  // namespace riffle::world

#pragma once

#include "world/engine/rules/actions.hpp"

// Classes, and what a game's own rules give a character at the start and at each level.

namespace riffle::world {

/// Rolls whatever the rules give the player that has not been rolled yet.
void grow(World& world, Thing& player);
/// Begins their growth again, as one of this class.
void set_class(World& world, Thing& player, const ClassDef& class_def);

/// Wipes the fresh life of a player in a run, and gives them this class and its kit.
void begin_run_as(World& world, Thing& player, const ClassDef& class_def);

Objection check(const World& world, const ChooseClass& choice);
Objection check(const World& world, const Practice& practice);
void apply(World& world, const ChooseClass& choice);
void apply(World& world, const Practice& practice);

}  // namespace riffle::world

#pragma once

#include "world/rulesets/circle/importing/fork.hpp"

// Triggers compare `%actor.class%` with a name, so a fork's guards let nobody by unless its classes keep
// theirs.

namespace riffle::world::circle_import {

/// In the order of their numbers.
inline constexpr std::array<std::string_view, 4> kStockClassIds{"mage", "cleric", "thief", "warrior"};

/// Reads `pc_class_types` in class.c, and returns whether it is there.
bool read_code_class_names(const File& code, Fork& fork);
/// Asks about each name that triggers test for, and that is no class's.
void ask_about_class_names(const Fork& fork, const Realm& realm, Remarks& remarks);

}  // namespace riffle::world::circle_import

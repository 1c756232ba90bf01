#pragma once

#include <string>

#include "world/rulesets/circle/importing/fork.hpp"

namespace riffle::world::circle_import {

/// The text of rules.toml, with the rooms that it names made to fit this realm.
std::string rules_file(const Realm& realm, const Fork& fork, Vnum start_room);

}  // namespace riffle::world::circle_import

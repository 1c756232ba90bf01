#pragma once

#include <string>

#include "world/rulesets/circle/importing/realm.hpp"

namespace riffle::world::circle_import {

/// The text of rules.toml, with the rooms that it names made to fit this realm.
std::string rules_file(const Realm& realm, Vnum start_room);

}  // namespace riffle::world::circle_import

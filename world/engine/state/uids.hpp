#pragma once

#include <string>
#include <string_view>

#include "world/engine/state/world.hpp"

namespace riffle::world {

/// A character's id as scripts have it.
std::string uid_of(CharacterId id);
/// Nobody's, if the text is no uid.
CharacterId id_in_uid(std::string_view uid);

}  // namespace riffle::world

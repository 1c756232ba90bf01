#pragma once

#include "world/scripting/lua/members.hpp"

namespace riffle::world {

/// Those that give a room another title, description or exit. They are among `room_members`.
std::vector<Member> link_members();

}  // namespace riffle::world

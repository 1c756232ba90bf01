#include "world/scripting/lua/members.hpp"

namespace riffle::world {

std::vector<Member> room_members() { return {}; }

}  // namespace riffle::world

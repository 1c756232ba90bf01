#include "world/scripting/lua/members.hpp"

namespace riffle::world {

std::vector<Member> character_members() { return {}; }

}  // namespace riffle::world

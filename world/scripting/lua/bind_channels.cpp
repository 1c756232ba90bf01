#include "world/scripting/lua/members.hpp"

namespace riffle::world {

std::vector<Member> channel_members() { return {}; }

}  // namespace riffle::world

#include "world/scripting/lua/members.hpp"

namespace riffle::world {

std::vector<Member> pack_members() { return {}; }

}  // namespace riffle::world

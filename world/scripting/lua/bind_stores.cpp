#include "world/scripting/lua/members.hpp"

namespace riffle::world {

std::vector<Member> store_members() { return {}; }

}  // namespace riffle::world

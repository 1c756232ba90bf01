#include "world/scripting/lua/members.hpp"

namespace riffle::world {

std::vector<Member> client_members() { return {}; }

}  // namespace riffle::world

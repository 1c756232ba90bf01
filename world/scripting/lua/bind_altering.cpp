#include "world/scripting/lua/members.hpp"

namespace riffle::world {

std::vector<Member> altering_members() { return {}; }

}  // namespace riffle::world

#include "world/scripting/lua/members.hpp"

namespace riffle::world {

std::vector<Member> vault_members() { return {}; }

}  // namespace riffle::world

#include "world/scripting/lua/members.hpp"

namespace riffle::world {

std::vector<Member> sentence_members() { return {}; }

}  // namespace riffle::world

#include "world/engine/rules/unmaking.hpp"

namespace riffle::world {

void take_back(World& /*world*/, const change::Room& /*change*/) {}

}  // namespace riffle::world

#pragma once

#include "world/engine/rules/actions.hpp"

namespace riffle::world {

inline Objection check(const World& /*world*/, const Search& /*search*/) { return std::nullopt; }
void apply(World& world, const Search& search);

}  // namespace riffle::world

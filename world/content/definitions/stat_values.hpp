#pragma once

#include "world/base/named_values.hpp"

namespace riffle::world {

using StatValues = NamedValues<int>;

}  // namespace riffle::world

#pragma once

#include "world/boundary/inputs.hpp"
#include "world/saving/json_fields.hpp"

namespace riffle::world {

void fields(Fields& io, Topics& topics);
void fields(Fields& io, ClientTraits& client);

}  // namespace riffle::world

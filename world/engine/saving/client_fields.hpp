#pragma once

#include "world/engine/boundary/inputs.hpp"
#include "world/engine/boundary/scene.hpp"
#include "world/engine/saving/json_fields.hpp"

namespace riffle::world {

void fields(Fields& io, Topics& topics);
void fields(Fields& io, ClientTraits& client);
void fields(Fields& io, ScriptPanel& panel);

}  // namespace riffle::world

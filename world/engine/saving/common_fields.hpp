#pragma once

// The descriptions that the saved rows, a handover and the rulesets share.

#include "world/base/text.hpp"
#include "world/engine/boundary/rows.hpp"
#include "world/engine/saving/json_fields.hpp"

namespace riffle::world {

struct ScriptState;

void fields(Fields& io, ScriptState& script_state);
void fields(Fields& io, Tick& tick);
void fields(Fields& io, Text::Run& run);
void fields(Fields& io, Text& text);
void fields(Fields& io, StoredText& stored);
void fields(Fields& io, LevelKey& key);
void fields(Fields& io, SavedPlace& place);

}  // namespace riffle::world

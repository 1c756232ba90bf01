#include "world/engine/saving/common_fields.hpp"

#include <algorithm>

namespace riffle::world {

void fields(Fields& io, Text::Run& run) { io("at", run.begin)("color", run.color); }

void fields(Fields& io, StoredText& stored) {
  Text text = stored;
  fields(io, text);
  if (io.is_reading()) stored = text;
}

void fields(Fields& io, Text& text) {
  io("text", text.chars)("colors", text.runs);
  const bool is_in_order = std::ranges::is_sorted(text.runs, {}, &Text::Run::begin);
  io.require(is_in_order && (text.runs.empty() || text.runs.back().begin <= text.chars.size()),
             "a text's colors lie outside it");
}

void fields(Fields& io, LevelKey& key) { io.unless_zero("instance", key.instance)("zone", key.zone); }

void fields(Fields& io, SavedPlace& place) { io("level", place.level)("spot", place.spot); }

}  // namespace riffle::world

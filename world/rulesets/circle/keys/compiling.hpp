#pragma once

#include "world/content/loading/zone_format.hpp"

// The `circle` tables and the triggers in a compiled zone. `ZoneFormat` says what these do.

namespace riffle::world::circle {

std::size_t write_compiled_tables(ZoneWriter& writer, const Extensions& tables);
void read_compiled_tables(ZoneReader& reader, Extensions& tables);

}  // namespace riffle::world::circle

#pragma once

#include <map>
#include <string>

#include "world/scripting/lua/running.hpp"

// Running one handler of a view, which can only look, and fill in `e.view`.

namespace riffle::world {

using ViewFields = std::map<std::string, Text, std::less<>>;

/// If the handler fails, that is reported, and `fields` stay as they were. `work` is all that it may do.
void run_view_handler(World& world, const CommandSet& commands, const Bearing& bearing,
                      const Occurrence& occurrence, Work work, ViewFields& fields);

}  // namespace riffle::world

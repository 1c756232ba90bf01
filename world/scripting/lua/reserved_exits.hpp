#pragma once

#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "world/scripting/lua/zone_script.hpp"

// A script says as it loads which exits it will link, so that a clash is found before the game runs.

namespace riffle::world {

/// Returns false for a cell of a grid. Throws `ScriptError` if the room cannot be given that exit. A written
/// exit that leads to `to` already is no obstacle.
bool reserve_exit(ZoneScript& script, const PlaceRef& room, const std::string& exit,
                  const std::optional<PlaceRef>& to);

/// Finds the exits that two scripts have reserved.
class ExitReservations {
 public:
  void add(const ZoneScript& script, std::vector<Diagnostic>& mistakes);

 private:
  std::map<std::pair<std::string, std::string>, std::string> zones_by_exit_;
};

}  // namespace riffle::world

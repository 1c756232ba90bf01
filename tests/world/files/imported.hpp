#pragma once

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "tests/support/scenario.hpp"
#include "world/tools/importing/importing.hpp"

namespace riffle::test {

/// Throws unless what was imported loads.
inline world::ZoneDef imported_zone(const world::Imported& imported) {
  return *defs_of(imported.files)->zones.begin()->second;
}

/// Each as "room exit room".
inline Lines imported_exits(const world::Imported& imported) {
  const world::ZoneDef zone = imported_zone(imported);
  Lines exits;
  for (const world::RoomDef& room : zone.rooms) {
    for (const world::ExitDef& exit : room.exits)
      exits.push_back(fmt::format("{} {} {}", room.id, exit.name, exit.to.spot));
  }
  return exits;
}

/// The importer's message, or "accepted".
inline std::string refusal_by(decltype(world::import_basic)& convert, const std::string& file,
                              std::string_view bytes) {
  try {
    convert(file, bytes, {});
  } catch (const world::ImportError& error) {
    return error.what();
  }
  return "accepted";
}

}  // namespace riffle::test

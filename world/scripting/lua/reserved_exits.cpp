#include "world/scripting/lua/reserved_exits.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "world/base/words.hpp"
#include "world/content/documents/diagnostic.hpp"
#include "world/language/directions.hpp"
#include "world/scripting/lua/script_call.hpp"

namespace riffle::world {
namespace {

std::string id_of_entrance(const ZoneDef& zone) {
  if (!zone.entrance.empty()) return zone.entrance;
  if (zone.maze) return zone.maze->levels > 1 ? "x0y0z0" : "x0y0";
  const auto first = std::ranges::find(zone.rooms, false, &RoomDef::is_pattern);
  return first != zone.rooms.end() ? first->id : "";
}

/// Null if the zone's file gives the room no exit of that name.
const PlaceRef* written_destination(const ZoneDef& zone, const std::string& room, const std::string& exit) {
  if (const auto def = std::ranges::find(zone.rooms, room, &RoomDef::id); def != zone.rooms.end()) {
    for (const ExitDef& written : def->exits) {
      if (folded(exit_name(written.name)) == folded(exit_name(exit))) return &written.to;
    }
  }
  const bool leads_back = zone.back && folded(exit) == "back" && room == id_of_entrance(zone);
  return leads_back ? &*zone.back : nullptr;
}

bool may_be_dealt(const ZoneDef& zone, const std::string& room, const std::string& exit) {
  if (!zone.maze || !is_cell_of(zone, room) || !parse_direction(exit)) return false;
  return zone.maze->levels > 1 || (exit != "up" && exit != "down");
}

std::string author_of_script(const WorldDefs& defs, const std::string& zone) {
  const PackDef* pack = defs.pack_of(zone);
  return pack != nullptr ? "the pack " + in_quotes(pack->name) : "the script of " + in_quotes(zone);
}

}  // namespace

bool reserve_exit(ZoneScript& script, const PlaceRef& room, const std::string& exit,
                  const std::optional<PlaceRef>& to) {
  const ZoneDef* zone = find_in(script.defs->zones, room.zone);
  if (zone == nullptr) return true;
  const std::string spot = room.spot.empty() ? id_of_entrance(*zone) : room.spot.str();
  const std::string id = fmt::format("{}:{}", zone->id, spot);
  if (zone->is_private && zone->id != script.zone)
    throw ScriptError(fmt::format("the zone {} is private, so it has no place that all players share",
                                  in_quotes(zone->id)));
  if (zone->pattern_of(spot) != nullptr) throw ScriptError(fmt::format("{} is a pattern, and no room", id));

  const PlaceRef* written = written_destination(*zone, spot, exit);
  if (written != nullptr && !(to && written->zone == to->zone))
    throw ScriptError(fmt::format("{} has an exit {} already", id, in_quotes(exit)));
  const bool is_on_grid = zone->kind == ZoneKind::grid;
  if (written == nullptr && is_on_grid && parse_direction(exit))
    throw ScriptError(fmt::format("{} is a direction, which is needed on the grid {}", in_quotes(exit),
                                  in_quotes(zone->id)));
  if (written == nullptr && may_be_dealt(*zone, spot, exit))
    throw ScriptError(fmt::format("{} is in a maze, which may deal it an exit {}", id, in_quotes(exit)));
  script.reserved_exits.push_back({id, folded(exit)});
  return !is_on_grid;
}

void ExitReservations::add(const ZoneScript& script, std::vector<Diagnostic>& mistakes) {
  for (const ReservedExit& exit : script.reserved_exits) {
    const std::string& first =
        zones_by_exit_.emplace(std::pair{exit.room, exit.name}, script.zone).first->second;
    if (first == script.zone) continue;
    mistakes.push_back({.file = script.files().at(script.zone)->file,
                        .message = fmt::format(
                            "{} and {} both give {} an exit {}", author_of_script(*script.defs, first),
                            author_of_script(*script.defs, script.zone), exit.room, in_quotes(exit.name))});
  }
}

}  // namespace riffle::world

#include "world/scripting/lua/confinement.hpp"

#include <fmt/format.h>

#include "world/engine/state/barriers.hpp"
#include "world/play/commands/command_set.hpp"
#include "world/scripting/lua/zone_script.hpp"

namespace riffle::world {
namespace {

[[noreturn]] void refuse_reach(const ScriptCall& call, std::string_view what) {
  throw ScriptError(
      fmt::format("this script is confined to the zone {}, and cannot reach {}", call.script().zone, what));
}

void check_handle(const ScriptCall& call, const Handle& handle) {
  const ZoneScript& script = call.script();
  if (handle.kind == HandleKind::definition) return;
  if (handle.kind == HandleKind::world) refuse_reach(call, "the whole world; use zone");
  if (handle.kind == HandleKind::character) {
    const Thing* player = find_character(call.run(), handle);
    if (player != nullptr && !reaches(script, player->place()))
      refuse_reach(call, "a player who is not in it");
    return;
  }
  if (handle.thing == ThingId{}) {
    if (handle.zone != script.zone) refuse_reach(call, fmt::format("the zone {}", handle.zone));
    return;
  }
  const Thing* thing = call.world().things.find(handle.thing);
  if (thing == nullptr || !whereabouts(*thing) || reaches(script, whereabouts(*thing))) return;
  refuse_reach(call, "what has left it");
}

}  // namespace

bool reaches(const ZoneScript& script, Place place) {
  if (place && place.level->key.zone == script.zone) return true;
  if (script.is_confined) return false;
  return !script.is_closed || (place && place.level->is_closed);
}

bool can_perceive(const HandlerRun& run, const Thing& thing) {
  return reaches(*run.handler.script, whereabouts(thing)) || (thing.id == run.actor && !run.has_waited);
}

void check_reach(const ScriptCall& call, const Member& member) {
  if (!call.script().is_confined || member.name == "tell" || member.name == "print") return;
  for (int argument = 1; argument <= lua_gettop(call.thread); ++argument) {
    if (const std::optional<Handle> handle = handle_at(call.thread, argument)) check_handle(call, *handle);
  }
}

void check_reach(const ScriptCall& call, const ScriptStateOwner& owner) {
  if (!call.script().is_confined) return;
  const auto* id = std::get_if<ThingId>(&owner);
  const Thing* thing = id != nullptr ? call.world().things.find(*id) : nullptr;
  if (thing != nullptr && thing->is_player() && !thing->place())
    refuse_reach(call, "a player who is not in it");
  check_handle(call,
               std::visit(Overloaded{[](ThingId id) { return Handle{.kind = HandleKind::item, .thing = id}; },
                                     [](const SavedPlace& place) {
                                       return Handle{.kind = HandleKind::zone, .zone = place.level.zone};
                                     },
                                     [](const SharedScriptState& shared) {
                                       return Handle{
                                           .kind = shared.zone.empty() ? HandleKind::world : HandleKind::zone,
                                           .zone = shared.zone};
                                     }},
                          owner));
}

void check_reach(const ScriptCall& call, const PlaceRef& place) {
  if (call.script().is_confined) check_handle(call, {.kind = HandleKind::zone, .zone = place.zone});
}

void check_definition(const ScriptCall& call, std::string_view key) {
  const ZoneScript& script = call.script();
  if (!script.is_confined || !script.is_closed || !is_draft(call.defs(), key)) return;
  const auto owner = call.defs().zone(key.substr(0, key.find(':')));
  if (owner->adventure() != call.defs().zone(script.zone)->adventure())
    refuse_reach(call, fmt::format("the closed zone {}", owner->id));
}

void check_command(const ScriptCall& call, const Thing& creature, std::string_view line) {
  if (!call.script().is_confined) return;
  const Command* command = call.run().commands.interpret(call.world(), creature, line).command;
  if (command == nullptr) return;
  if (command->name == "recall") refuse_reach(call, "a player's home");
  if (std::ranges::count(kHeardAfar, command->name) > 0)
    refuse_reach(call, fmt::format("all who would hear \"{}\"", command->name));
}

std::string prefix_of_vars(const ZoneScript& script, const ScriptStateOwner& owner) {
  return script.is_confined && std::holds_alternative<ThingId>(owner) ? script.zone + ":" : "";
}

}  // namespace riffle::world

#pragma once

#include "world/scripting/lua/members.hpp"

// A confined script hears and acts only in its own zone, and that of a closed zone hears only closed zones.
// For any other script, all of these allow everything.

namespace riffle::world {

bool reaches(const ZoneScript& script, Place place);
/// Whoever set a handler off may have just left. They can be looked at and told something until it waits.
bool can_perceive(const HandlerRun& run, const Thing& thing);

// Each of these throws `ScriptError`.

/// Of a call that changes or attaches something: all its handles must be of the zone.
void check_reach(const ScriptCall& call, const Member& member);
void check_reach(const ScriptCall& call, const ScriptStateOwner& owner);
void check_reach(const ScriptCall& call, const PlaceRef& place);
/// In a closed zone, another closed zone's drafts would hold, and so could be read.
void check_definition(const ScriptCall& call, std::string_view key);
/// Of a command that a creature is to give.
void check_command(const ScriptCall& call, const Thing& creature, std::string_view line);

/// Things go from zone to zone, so the vars that a confined script keeps on one have this before their names.
std::string prefix_of_vars(const ZoneScript& script, const ScriptStateOwner& owner);

}  // namespace riffle::world

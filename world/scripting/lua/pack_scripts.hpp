#pragma once

#include <string>
#include <vector>

#include "world/scripting/lua/zone_script.hpp"

// What is different for a script that is part of a pack.

namespace riffle::world {

/// The name in `defs.scripts` of what a file of `pack` requires. The game's own files have no pack. Throws
/// `ScriptError`.
std::string module_meant_by(const WorldDefs& defs, const std::string& pack, const std::string& name);

/// Pushes a new table of the pack's options.
void push_options(lua_State* thread, const PackDef& pack);
/// Has the chunk on top of the stack read that pack's `options`, and all other globals as they are.
void lend_options_to_chunk(lua_State* thread, const PackDef& pack);
/// Whether the pack has the same options in both, and needs the same packs.
bool is_pack_set_alike(const WorldDefs& one, const WorldDefs& other, const std::string& pack);

/// Notes in `defs` the commands that a pack's script gives the whole world, and reports each that another
/// pack has claimed.
void claim_commands(const ZoneScript& script, WorldDefs& defs, std::vector<Diagnostic>& mistakes);

}  // namespace riffle::world

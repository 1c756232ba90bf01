#pragma once

#include <span>
#include <string>
#include <string_view>

#include "world/base/embedded_file.hpp"
#include "world/content/definitions/world_defs.hpp"

// The Lua modules that are part of the program, which any script gets with `require "riffle/NAME"`.

namespace riffle::world {

/// Those of world/scripting/modules.
std::span<const EmbeddedFile> module_files();

bool is_own_module(std::string_view name);
/// Throws `ScriptError` if there is none.
DefinitionsById<Script>::const_iterator own_module_named(const std::string& name);

}  // namespace riffle::world

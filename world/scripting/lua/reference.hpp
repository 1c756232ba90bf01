#pragma once

#include <string>

namespace riffle::world {

/// Every event and function, in Markdown.
std::string script_reference();
/// The same, as annotations for the Lua language server.
std::string script_stubs();

}  // namespace riffle::world

#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "world/content/documents/document.hpp"

// The two readers behind `parse_toml`.

namespace riffle::world {

/// Reads well-formed TOML of the everyday kind, several times as fast as toml++ and to the same nodes. It
/// gives nothing for a mistake, or for what is rare: dates, other ways to write a number, a table that is
/// headed after its own subtables, and tables that are very deep or very wide.
std::optional<Node> read_everyday_toml(std::string_view text);

/// Reads all of TOML with toml++, and explains mistakes.
std::optional<Node> read_any_toml(std::string text, Findings& findings);

}  // namespace riffle::world

#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "world/content/loading/loader.hpp"

namespace riffle::world {

/// What `parse_zone` gave, as bytes from which this same build can make it again in a tenth of the time.
struct CompiledZone {
  std::string structure;
  std::string prose;  ///< The long strings, each as a record that a `SmallString` can borrow.
  bool operator==(const CompiledZone&) const = default;
};

/// Nothing for a file with errors, for a pack's, and for one with a table that its ruleset does not compile.
std::optional<CompiledZone> compile_zone(const ParsedZone& parsed);

/// Prose that is `lasting` stays where it is for as long as the program runs. It is borrowed, and is not read
/// until someone asks for it.
enum class ProseLife : std::uint8_t { passing, lasting };

/// As if the file at `path` had been parsed. Throws `std::runtime_error` if the bytes end too soon or too
/// late.
ParsedZone read_compiled_zone(const std::string& path, std::string_view structure, std::string_view prose,
                              ProseLife life);

}  // namespace riffle::world

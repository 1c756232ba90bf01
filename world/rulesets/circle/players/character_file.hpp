#pragma once

#include "world/rulesets/circle/players/lib_files.hpp"

namespace riffle::world::circle_import {

struct CharacterFile {
  OldCharacter character;
  bool is_converted = false;  ///< tbaMUD's `plrtoascii` made it from CircleMUD 3.1's binary file.
};

/// Reads a `.plr` file from its bytes, or throws `Unreadable`.
CharacterFile read_character_file(const LibFiles& files, const std::string& name, std::string_view bytes);

/// Reads a `.mem` file.
std::vector<OldVariable> read_variable_file(const File& file, Remarks& remarks);
/// Reads one of CircleMUD 3.1's `.alias` files.
std::vector<OldAlias> read_alias_file(const File& file, Remarks& remarks);

}  // namespace riffle::world::circle_import

#pragma once

#include <string>
#include <vector>

#include "world/engine/state/world.hpp"

// Who has been moved into this world from an old game. It lets the import run again without doubling anyone,
// and an entry outlasts its character, so that one who was deleted here does not come back.

namespace riffle::world::circle_import {

struct EarlierImport {
  CharacterId id;
  std::string game_mark;
  std::string old_name;
  std::int64_t old_id = 0;
  std::int64_t birth = 0;  ///< With the old id, it tells that one who has another name is the same character.
  std::int64_t last_login = 0;  ///< In the old game, as of that import.
  bool has_played = false;
};

std::vector<EarlierImport> earlier_imports(const World& world);
void register_import(World& world, const EarlierImport& import);
void forget_import(World& world, CharacterId id);
/// For each login. From then on, an import does not replace the character unless it is told to.
void note_played_here(World& world, const Thing& player);

}  // namespace riffle::world::circle_import

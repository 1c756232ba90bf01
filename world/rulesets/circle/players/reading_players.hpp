#pragma once

#include <functional>
#include <string>
#include <vector>

#include "world/rulesets/circle/importing/importer.hpp"
#include "world/rulesets/circle/players/old_game.hpp"

namespace riffle::world::circle_import {

/// Gives the names of the files in a folder such as `plrfiles/A-E`, in any order, or none if it is missing.
using ListFolder = std::function<std::vector<std::string>(const std::string& folder)>;

/// The `lib` folder of an old game. Paths count from it, as `plrfiles/index` does.
struct OldLib {
  std::string folder;  ///< It is only for messages.
  ReadWorldFile read;  ///< If it throws `std::runtime_error`, that file counts as damaged.
  ListFolder list;
  std::string encoding;                     ///< With none, the bytes decide.
  std::optional<GivenFile> fork_file = {};  ///< With none, a fork.toml is looked for beside the world.
};

/// Reads all that can be read, and tells of the rest in the result's `remarks`. It throws `ImportError` only
/// if fork.toml has a mistake, or if the folder holds no characters in text, and then says what to do.
OldGame read_old_game(const OldLib& lib);

}  // namespace riffle::world::circle_import

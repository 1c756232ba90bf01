#pragma once

#include <functional>
#include <optional>
#include <string>

#include "world/tools/importing/given_file.hpp"
#include "world/tools/importing/importing.hpp"

namespace riffle::world {

/// Gives the bytes of a file such as `wld/index` or `../misc/socials`, from the world's folder, or nothing if
/// there is none.
using ReadWorldFile = std::function<std::optional<std::string>(const std::string& path)>;

struct CircleImportOptions {
  std::string encoding;                ///< With none, the bytes decide.
  std::optional<GivenFile> fork_file;  ///< With none, a fork.toml is looked for beside the world.
  bool lists_like_faults = false;      ///< Otherwise many like faults are one line.
};

/// A CircleMUD 3.1 or tbaMUD world. `folder` is only for messages.
Imported import_circle(const std::string& folder, const ReadWorldFile& read,
                       const CircleImportOptions& options = {});

}  // namespace riffle::world

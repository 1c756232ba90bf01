#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "server/config/settings.hpp"
#include "world/tools/importing/given_file.hpp"

namespace riffle::server {

struct PlayerImportOptions {
  std::string source;
  std::string encoding;
  std::optional<world::GivenFile> fork_file;
  std::vector<std::string> renames;  ///< Each is `OLD=NEW`.
  bool is_dry_run = false;
  bool replaces_played = false;
};

/// `riffle import circle-players`. It returns the exit status, or throws with a message for the user.
int import_players(const PlayerImportOptions& options, const Settings& settings);

/// The `lib` folder of a game that has players, given that folder, the one above it, or its `world`.
std::optional<std::filesystem::path> lib_with_players(const std::filesystem::path& source);

}  // namespace riffle::server

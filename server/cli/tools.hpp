#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

#include "server/config/settings.hpp"
#include "world/tools/importing/given_file.hpp"

// The subcommands that need no server. Each returns the exit status, or throws with a message for the user.

namespace riffle::server {

int check_zones(const std::filesystem::path& path, bool as_json, const Settings& settings);

struct MapRequest {
  std::string file;
  std::optional<std::uint64_t> seed;
  std::string format = "text";
  bool solve = false;
};
int draw_map(const MapRequest& request, const Settings& settings);

struct ImportRequest {
  std::string format;
  std::string source;
  std::string out;
  std::string encoding;
  std::optional<world::GivenFile> fork_file;
  bool overwrite = false;
  bool is_verbose = false;
};
int import_world(const ImportRequest& request);

/// Prints every message that players can read, as a zone file, with those that the game's zones declare.
int print_messages(const std::string& language, const std::optional<Settings>& game);

int replay_recording(const std::filesystem::path& file);

}  // namespace riffle::server

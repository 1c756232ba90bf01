#pragma once

#include <filesystem>
#include <stdexcept>
#include <string>
#include <vector>

#include "server/config/settings.hpp"

namespace riffle::server {

/// Its message is a list of mistakes that each say where they are, to be shown as it is.
class Mistakes : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct SettingSources {
  std::filesystem::path file;   ///< If empty, the riffle.toml of `game`, or else of `own` or `shipped`.
  std::filesystem::path game;   ///< A game's own folder, such as `riffle new` makes. `file` comes before it.
  std::filesystem::path zones;  ///< The folder that a tool was pointed at. It comes before any setting.
  std::filesystem::path shipped;  ///< The folder with the shipped zones, greeting and help.
  std::filesystem::path
      own;  ///< An installed server's /etc/riffle. What is there comes before what is shipped.
  std::filesystem::path usual_data = "data";
  std::vector<std::string> environment;  ///< `NAME=VALUE`
  std::vector<std::string> flags;        ///< `KEY=VALUE`
};

/// What this process would be configured from, before any flags: a riffle.toml here, or `conf` here, or else
/// what is beside the program.
SettingSources usual_sources();
/// Whether it has a riffle.toml and a folder `zones`.
bool is_game_folder(const std::filesystem::path& folder);
/// The file first, then the variables, then the flags. Throws `Mistakes`.
Settings configure(const SettingSources& sources);
/// If a flag or a variable names it, no mistake elsewhere matters, so that a live server stays within reach.
std::filesystem::path data_folder_in(const SettingSources& sources);

}  // namespace riffle::server

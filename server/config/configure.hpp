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
  std::filesystem::path file;     ///< If empty, the one in `shipped`, if there is one.
  std::filesystem::path shipped;  ///< The folder with the shipped zones, greeting and help.
  std::filesystem::path
      own;  ///< An installed server's /etc/riffle. What is there comes before what is shipped.
  std::filesystem::path usual_data = "data";
  std::vector<std::string> environment;  ///< `NAME=VALUE`
  std::vector<std::string> flags;        ///< `KEY=VALUE`
};

/// What this process would be configured from, before any flags: `conf` here, or else beside the program.
SettingSources usual_sources();
/// The file first, then the variables, then the flags. Throws `Mistakes`.
Settings configure(const SettingSources& sources);
/// If a flag or a variable names it, no mistake elsewhere matters, so that a live server stays within reach.
std::filesystem::path data_folder_in(const SettingSources& sources);

}  // namespace riffle::server

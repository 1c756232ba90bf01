#pragma once

#include <map>
#include <string>

#include "world/rulesets/circle/players/reading_players.hpp"

namespace riffle::test {

/// The bytes of an old game's files, by their paths from its `lib` folder.
using OldFiles = std::map<std::string, std::string>;

/// The result refers to `files`.
inline world::circle_import::OldLib old_lib_of(const OldFiles& files, const std::string& encoding = {}) {
  const auto read = [&files](const std::string& path) -> std::optional<std::string> {
    const auto found = files.find(path);
    if (found == files.end()) return std::nullopt;
    return found->second;
  };
  const auto list = [&files](const std::string& folder) {
    std::vector<std::string> names;
    for (const auto& [path, bytes] : files) {
      if (path.starts_with(folder + "/")) names.push_back(path.substr(folder.size() + 1));
    }
    return names;
  };
  return {"lib", read, list, encoding};
}

}  // namespace riffle::test

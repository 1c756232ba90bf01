#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "world/content/documents/document.hpp"

namespace riffle::world {

/// Something that a game can set under `[packs.NAME]`.
struct PackOption {
  Node value;  ///< The game's, or else the default.
  std::string help;
  std::optional<std::int64_t> min;
  std::optional<std::int64_t> max;
  std::vector<std::string> choices;
  bool is_set = false;
};

/// A pack's `pack.toml`, and what the rest of its folder came to when the world was linked.
struct PackDef {
  std::string name;
  std::string file;  ///< As messages should name it.
  std::string version;
  std::string description;
  std::map<std::string, SourcePosition, std::less<>> needs;
  std::map<std::string, PackOption, std::less<>> options;

  std::set<std::string, std::less<>> zones;
  std::vector<std::string> stats;
  std::vector<std::string> topics;  ///< Those that `help` lists, which are in the game's language.
};

struct PackCommand {
  std::string pack;
  bool is_alias = false;
};

/// A pack's `help/NAME.txt` or `help/LANGUAGE/NAME.txt`.
struct PackTopic {
  std::string file;
  std::string name;
  std::string language;
  std::string markup;
};

}  // namespace riffle::world

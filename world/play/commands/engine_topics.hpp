#pragma once

#include <functional>
#include <string>
#include <vector>

#include "world/play/commands/command_set.hpp"

namespace riffle::world {

struct NamedTopic {
  std::string name;
  std::vector<std::string> words;  ///< These are folded. Only the first can be abbreviated.
  std::function<std::string()> markup;
};

/// The topics that `help` lists, in order: the files of the game's help folder, and those of the engine's own
/// that the game has a use for. A file takes the place of the engine's topic of the same name.
std::vector<NamedTopic> general_topics(const World& world, const CommandSet& commands);

}  // namespace riffle::world

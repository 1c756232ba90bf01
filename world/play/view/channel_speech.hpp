#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "world/engine/state/world.hpp"

// What is said on the channels that scripts make.

namespace riffle::world {

/// Whether words can get to that member, where they are now.
using CanReach = std::function<bool(const Thing& member)>;

/// How a line on any channel looks.
Text line_on_channel(std::string_view shown_name, const Thing& speaker, std::string_view words);

/// The caller has asked whether the speaker may speak.
void speak_on_channel(World& world, const std::string& key, const Thing& speaker, std::string_view words,
                      const CanReach& can_reach);
/// For words of the game's own.
void announce_on_channel(World& world, const std::string& key, const Text& text, const CanReach& can_reach);

/// Shows the lines in the order in which they were said, but for those whose authors the reader ignores.
/// Returns false if that leaves none.
bool show_history(World& world, Thing& reader, std::vector<Remark> remarks);

}  // namespace riffle::world

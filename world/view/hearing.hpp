#pragma once

#include "world/state/world.hpp"

namespace riffle::world {

/// How many lines a player's history, or a channel's, keeps.
inline constexpr std::size_t kRemembered = 30;

bool ignores(const Thing& listener, const Thing& talker);
/// Tells a line of speech, unless the listener ignores the talker, and keeps it if they might have missed it.
void hear(World& world, Thing& listener, const Thing& talker, std::string_view channel, const Text& line);
/// `Ada says, "Hello"`
Text spoken(std::string_view lead, std::string_view words, Color color);

}  // namespace riffle::world

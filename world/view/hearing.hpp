#pragma once

#include "world/state/world.hpp"

namespace riffle::world {

/// How many lines a player's history, or a channel's, keeps.
inline constexpr std::size_t kRemembered = 30;

/// Nobody can ignore an admin.
bool ignores(const Thing& listener, const Thing& talker);
/// Whether a player is told of that one's comings and goings.
bool minds_passing_of(const Thing& viewer, const Thing& mover);
/// A line of speech. It is made once, however many hear it. `alias` stands for a talker who is unseen.
class SpokenLine {
 public:
  SpokenLine(const Thing& talker, std::string_view channel, Text line, std::string_view alias = {});
  /// Unless the listener ignores the talker. It is kept for one who might have missed it, or may report it.
  void tell_to(World& world, Thing& listener) const;

 private:
  const Thing& talker_;
  Prose prose_;
  Speech speech_;
  bool is_on_a_channel_;  ///< Which has one history for all.
};

/// `Ada says, "Hello"`
Text spoken(std::string_view lead, std::string_view words, Color color);

/// For a player who is back after a dropped link.
void tell_what_was_missed(World& world, Thing& player);

}  // namespace riffle::world

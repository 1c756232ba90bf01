#pragma once

#include <string>
#include <string_view>

namespace riffle::test {

/// A player's link to a game of tbaMUD's stock world, whichever server runs it. Time passes only within its
/// calls.
class Terminal {
 public:
  virtual ~Terminal() = default;

  /// Types a line, and returns what is shown until it has been carried out and at least a second has passed.
  virtual std::string type(const std::string& line) = 0;
  /// Returns what is shown meanwhile.
  virtual std::string wait(int seconds) = 0;
  /// Does what the server asks of a player who has died, before she can play again.
  virtual void return_to_life() = 0;
  /// Of game time.
  [[nodiscard]] virtual double seconds_passed() = 0;
};

struct Career {
  double minutes = 0;
  double minutes_asleep = 0;
  int fights = 0;
  int deaths = 0;
};

/// Plays a new character who stands in the temple until she is of level 5. She fetches her kit, practices,
/// eats and drinks in town, and goes round the newbie zone, where she fights whatever she meets and sleeps
/// off her wounds. All that she knows of her state comes from `score`. Throws if she gets stuck.
Career play_to_level_five(Terminal& terminal, std::string_view class_id);

}  // namespace riffle::test

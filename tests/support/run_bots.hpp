#pragma once

#include "tests/support/scenario.hpp"

namespace riffle::test {

inline const Lines kDescentClasses{"knight", "poacher", "conjurer"};

enum class Wits : std::uint8_t {
  /// Explores, fights, rests, wears what is better, drinks when low, and makes for the stairs when warned.
  reflex,
  /// Also retreats, fights in passages, minds the shuffle, and uses skills and items.
  tactical
};

struct RunOutcome {
  int depth = 1;
  int score = 0;
  /// Empty if the bot found no way on, and gave up.
  std::string killer;
};

/// Plays the shipped Descent as a new character, knowing only what screen-reader mode shows.
RunOutcome bot_descends(const std::shared_ptr<const world::WorldDefs>& defs, world::Seed seed,
                        const std::string& class_id, Wits wits, Lines* transcript = nullptr);

}  // namespace riffle::test

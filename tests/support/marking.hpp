#pragma once

#include <set>

#include "tests/support/scenario.hpp"

// Finds the words that reach a player without passing through the catalog.

namespace riffle::test {

/// Gives the game a catalog in which every letter is a full-width one. Those fold to the plain letters, so
/// commands are typed as ever.
std::shared_ptr<const world::WorldDefs> with_marked_catalog(std::shared_ptr<const world::WorldDefs> defs);

/// A word in plain letters is the engine's own, unless the zones have it or a player typed it.
class UnmarkedWords {
 public:
  explicit UnmarkedWords(const Zones& zones);

  void allow(std::string_view text);
  /// Looks at all that the player has been sent and has not read.
  void look_at(const Scenario::Player& player);

  /// Each with the first text in which it was seen.
  [[nodiscard]] Lines found() const;
  [[nodiscard]] std::size_t marked_texts() const { return marked_texts_; }

 private:
  std::set<std::string, std::less<>> allowed_;
  std::map<std::string, std::string> found_;
  std::size_t marked_texts_ = 0;
};

}  // namespace riffle::test

#pragma once

#include <optional>

#include "tests/support/scenario.hpp"

namespace riffle::test {

/// One line of `scan`.
struct Sight {
  /// In lower case, without its article.
  std::string name;
  bool is_hostile = false;
  /// Such as "asleep".
  std::string conditions;
  world::Point offset;

  [[nodiscard]] int distance() const { return world::steps_between({}, offset); }
};

struct Carried {
  std::string name;
  bool is_in_use = false;
};

struct Vitals {
  int health = 0;
  int max_health = 1;
  int mana = 0;
  int max_mana = 0;
  int level = 1;
  int spare_heft = 0;
  int depth = 1;
  int score = 0;
  int turns_to_shuffle = 0;

  [[nodiscard]] int health_percent() const { return 100 * health / max_health; }
};

/// What `examine` says of an item.
struct ItemFacts {
  /// Empty for what is not worn.
  std::string slot;
  int heft = 0;
  /// The mean damage of a weapon, or the rating of armor as a positive number.
  double merit = 0;
  int range = 0;
  int score = 0;
};

/// A run as a player in screen-reader mode has it: commands go in, and all that is known is read from the
/// text.
class RunScreen {
 public:
  RunScreen(Scenario::Player player, Lines* transcript) : player_(player), transcript_(transcript) {}

  /// Does nothing once the run is over.
  std::string act(const std::string& line);
  /// Whether it took a turn on the map.
  bool tries(const std::string& line);

  std::vector<Sight> scan();
  std::vector<Carried> pack();
  Vitals vitals();
  ItemFacts examine(const std::string& name);
  /// The names of the cards to choose from.
  Lines hand();

  [[nodiscard]] bool is_in_a_room() const { return is_in_a_room_; }
  [[nodiscard]] bool is_over() const { return is_over_; }
  [[nodiscard]] const std::string& killer() const { return killer_; }

 private:
  Scenario::Player player_;
  Lines* transcript_;
  bool is_in_a_room_ = true;
  bool is_over_ = false;
  bool may_have_a_hand_ = false;
  std::string killer_;
};

}  // namespace riffle::test

#pragma once

#include <set>

#include "tests/support/run_bots.hpp"
#include "tests/support/run_screen.hpp"

namespace riffle::test {

/// Each of its steps returns whether it did something.
class ReflexBot {
 public:
  explicit ReflexBot(RunScreen& screen) : screen_(screen) {}
  ReflexBot(const ReflexBot&) = delete;
  ReflexBot& operator=(const ReflexBot&) = delete;
  virtual ~ReflexBot() = default;

  RunOutcome play();

 protected:
  virtual void keep_a_card(const Lines& hand);
  virtual bool fight();
  virtual bool recover();
  virtual bool wants(const std::string& name, const ItemFacts& item);
  /// Before fighting, resting or looting.
  virtual bool hurry();
  virtual void make_use_of_loot();

  bool drink_healing();
  bool head_for_the_stairs();
  bool is_better_than_worn(const ItemFacts& item);
  [[nodiscard]] bool carries(std::string_view name) const;

  RunScreen& screen_;
  Vitals me_;
  std::vector<Sight> sights_;
  /// Those that are awake, the nearest first.
  std::vector<Sight> foes_;
  std::vector<Carried> pack_;

 private:
  void look_about();
  bool loot();
  bool explore();

  std::map<std::string, ItemFacts> facts_;
  /// Names of things on this level that it means to fetch, with its tries at each.
  std::map<std::string, int> errands_;
  std::set<std::string> given_up_;
};

}  // namespace riffle::test

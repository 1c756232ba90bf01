#include "tests/support/reflex_bot.hpp"

#include <algorithm>

#include "tests/support/reading.hpp"

namespace riffle::test {

RunOutcome ReflexBot::play() {
  constexpr int kMostDecisions = 8000;
  for (int decision = 0; decision < kMostDecisions && !screen_.is_over(); ++decision) {
    if (const Lines hand = screen_.hand(); !hand.empty()) keep_a_card(hand);
    if (screen_.is_over()) break;
    look_about();
    if (hurry() || fight() || recover() || loot() || explore() || head_for_the_stairs()) continue;
    if (!screen_.tries("fight")) screen_.act("wait");
  }
  return {me_.depth, me_.score, screen_.killer()};
}

void ReflexBot::look_about() {
  const int depth = me_.depth;
  me_ = screen_.vitals();
  if (me_.depth != depth) {
    errands_.clear();
    given_up_.clear();
  }
  sights_ = screen_.scan();
  pack_ = screen_.pack();
  foes_.clear();
  std::ranges::copy_if(sights_, std::back_inserter(foes_), [](const Sight& sight) {
    return sight.is_hostile && !holds(sight.conditions, "asleep");
  });
  std::ranges::stable_sort(foes_, {}, &Sight::distance);
}

void ReflexBot::keep_a_card(const Lines& hand) { screen_.act("keep " + hand.front()); }

/// It heeds the first warning of a shuffle.
bool ReflexBot::hurry() { return me_.turns_to_shuffle <= 60 && foes_.empty() && head_for_the_stairs(); }

bool ReflexBot::fight() {
  constexpr int kLow = 35;
  if (foes_.empty()) return false;
  return (me_.health_percent() < kLow && drink_healing()) || screen_.tries("fight");
}

bool ReflexBot::recover() { return me_.health_percent() < 85 && holds(screen_.act("rest"), "sit down"); }

bool ReflexBot::drink_healing() { return carries("healing") && screen_.tries("drink healing"); }

bool ReflexBot::carries(std::string_view name) const {
  return std::ranges::any_of(pack_, [&](const Carried& thing) { return holds(thing.name, name); });
}

/// An archer stays an archer.
bool ReflexBot::is_better_than_worn(const ItemFacts& item) {
  if (item.slot.empty()) return false;
  return std::ranges::none_of(pack_, [&](const Carried& thing) {
    if (!thing.is_in_use) return false;
    const ItemFacts worn = screen_.examine(thing.name);
    return worn.slot == item.slot && (worn.merit >= item.merit || (worn.range > 0 && item.range == 0));
  });
}

bool ReflexBot::wants(const std::string& name, const ItemFacts& item) {
  return holds(name, "healing") ||
         (item.heft <= me_.spare_heft && item.merit > 0 && is_better_than_worn(item));
}

void ReflexBot::make_use_of_loot() {
  for (const Carried& thing : std::vector{pack_}) {
    if (thing.is_in_use) continue;
    const ItemFacts item = screen_.examine(thing.name);
    if (item.slot.empty()) continue;
    if (!is_better_than_worn(item)) {
      screen_.act("drop " + thing.name);
      continue;
    }
    for (const Carried& other : pack_) {
      if (other.is_in_use && screen_.examine(other.name).slot == item.slot) screen_.act("drop " + other.name);
    }
    screen_.act("wear " + thing.name);
    pack_ = screen_.pack();
  }
}

bool ReflexBot::loot() {
  constexpr int kMostTries = 12;
  for (const Sight& sight : sights_) {
    if (sight.is_hostile || given_up_.contains(sight.name) || errands_.contains(sight.name)) continue;
    if (!facts_.contains(sight.name)) facts_[sight.name] = screen_.examine(sight.name);
    if (wants(sight.name, facts_[sight.name])) errands_[sight.name] = 0;
  }
  if (errands_.empty()) return false;

  const std::string name = errands_.begin()->first;
  const auto is_underfoot = [&](const Sight& sight) { return sight.name == name && sight.distance() == 0; };
  if (std::ranges::any_of(sights_, is_underfoot)) {
    if (!holds(screen_.act("get " + name), "You take")) given_up_.insert(name);
    errands_.erase(name);
    pack_ = screen_.pack();
    make_use_of_loot();
    return true;
  }
  if (++errands_[name] <= kMostTries && screen_.tries("travel " + name)) return true;
  errands_.erase(name);
  given_up_.insert(name);
  return false;
}

bool ReflexBot::explore() { return screen_.tries("explore"); }

bool ReflexBot::head_for_the_stairs() {
  const std::string shown = screen_.act("travel >");
  return holds(shown, "there already") ? screen_.tries(">") : holds(shown, ". Ways: ");
}

}  // namespace riffle::test

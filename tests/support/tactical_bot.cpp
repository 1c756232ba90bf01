#include "tests/support/tactical_bot.hpp"

#include <algorithm>

#include "tests/support/reading.hpp"
#include "world/base/words.hpp"
#include "world/language/nouns.hpp"

namespace riffle::test {
namespace {

const Lines kCardsBestFirst{"Phoenix", "Ox",        "Pilgrim",    "Wall",  "Duelist", "Razor",      "Beggar",
                            "Viper",   "Bell",      "Lullaby",    "Anvil", "Boar",    "Apothecary", "Thorn",
                            "Lantern", "Hourglass", "Mirror",     "Cat",   "Well",    "Candle",     "Scholar",
                            "Mule",    "Diver",     "Vulture",    "Otter", "Gambler", "Miser",      "Hare",
                            "Crown",   "Pyre",      "Salamander", "Leech"};
const Lines kHeavyHitters{"bear", "doorman", "troll",    "wight", "bailiff",
                          "ace",  "mimic",   "marksman", "lurker"};
const Lines kShooters{"slinger", "piper", "quack", "imp", "marksman", "weaver"};
const Lines kBestNotTouched{"puffball", "doorman", "urchin"};
const Lines kHunters{"bailiff", "ace"};

bool is_among(const Sight& sight, const Lines& kinds) {
  const std::vector<std::string> words = world::keywords_of(sight.name);
  return std::ranges::find_first_of(words, kinds) != words.end();
}

int sign_of(int number) { return std::clamp(number, -1, 1); }

}  // namespace

void TacticalBot::keep_a_card(const Lines& hand) {
  const auto rank = [](const std::string& card) { return std::ranges::find(kCardsBestFirst, card); };
  screen_.act("keep " + std::ranges::min(hand, {}, rank));
}

int TacticalBot::foes_within(int cells) const {
  return static_cast<int>(
      std::ranges::count_if(foes_, [&](const Sight& foe) { return foe.distance() <= cells; }));
}

bool TacticalBot::is_a_hard_fight() const {
  return foes_within(3) >= 3 || me_.health_percent() < 50 ||
         std::ranges::any_of(
             foes_, [](const Sight& foe) { return foe.distance() <= 4 && is_among(foe, kHeavyHitters); });
}

bool TacticalBot::step(world::Point side) {
  const auto direction = std::ranges::find(world::kDirections, side, &world::DirectionFacts::offset);
  return side != world::Point{} && screen_.tries(std::string{direction->name});
}

bool TacticalBot::uses_any(const std::string& verb, const Lines& names, const std::string& target) {
  return std::ranges::any_of(names, [&](const std::string& name) {
    return carries(name) && screen_.tries(verb + " " + name + target);
  });
}

/// Leaves the level before the shuffle, or ahead of what it brought.
bool TacticalBot::hurry() {
  constexpr int kTurnsToSpare = 70;
  const bool is_hunted = std::ranges::any_of(foes_, [](const Sight& foe) { return is_among(foe, kHunters); });
  const bool is_late = me_.turns_to_shuffle < kTurnsToSpare && foes_within(2) == 0;
  if (is_late && me_.turns_to_shuffle < 20 && uses_any("read", {"delay"})) return true;
  return (is_late || (is_hunted && me_.health_percent() > 40)) && head_for_the_stairs();
}

bool TacticalBot::fight() {
  if (foes_.empty()) {
    turns_waited_ = steps_backed_ = 0;
    return false;
  }
  const Sight nearest = foes_.front();
  if (holds(nearest.conditions, "afraid") && class_id_ == "knight") return false;
  if (save_itself() || make_for_a_passage() || use_an_item() || use_a_skill()) return true;
  const bool is_slow = is_among(nearest, kBestNotTouched) || holds(nearest.conditions, "slowed");
  if (class_id_ != "knight" && is_slow && nearest.distance() == 1 && back_away_from(nearest)) return true;
  // Whoever steps up to the other takes the first blow.
  const bool will_come = !is_among(nearest, kShooters) && nearest.distance() > 1 && nearest.distance() <= 4;
  if (class_id_ != "poacher" && will_come && ++turns_waited_ <= 6) return screen_.tries("wait");
  return screen_.tries("fight");
}

bool TacticalBot::save_itself() {
  const bool is_pressed = foes_within(1) > 0 || is_among(foes_.front(), kShooters);
  if (me_.health_percent() >= (is_a_hard_fight() && is_among(foes_.front(), kHeavyHitters) ? 45 : 35) ||
      !is_pressed)
    return false;
  const auto is_the_way_down = [](const Sight& sight) {
    return sight.name == "stairs down" && sight.distance() <= 1;
  };
  return drink_healing() || (std::ranges::any_of(sights_, is_the_way_down) && head_for_the_stairs()) ||
         uses_any("read", {"dread", "elsewhere"}) || uses_any("drink", {"mist"});
}

/// In a passage they have to come one at a time.
bool TacticalBot::make_for_a_passage() {
  if (!screen_.is_in_a_room() || foes_.size() < 2 || steps_backed_ >= 6) return false;
  const auto doorway = std::ranges::find(sights_, "doorway", &Sight::name);
  if (doorway == sights_.end()) return false;
  const bool gets_there_first = std::ranges::all_of(foes_, [&](const Sight& foe) {
    return world::steps_between(foe.offset, doorway->offset) > doorway->distance();
  });
  if (!gets_there_first) return false;
  ++steps_backed_;
  const world::Point side{sign_of(doorway->offset.x), sign_of(doorway->offset.y)};
  return step(side) || step({side.x, 0}) || step({0, side.y});
}

bool TacticalBot::back_away_from(const Sight& foe) {
  if (foes_within(2) > 1 || ++steps_backed_ > 12) return false;
  const world::Point away{-sign_of(foe.offset.x), -sign_of(foe.offset.y)};
  return step(away) || step({away.x, 0}) || step({0, away.y});
}

bool TacticalBot::use_an_item() {
  const Sight& nearest = foes_.front();
  if (nearest.distance() > 5) return false;
  const bool is_worth_a_dart = is_among(nearest, kShooters) || is_among(nearest, kBestNotTouched);
  if (is_worth_a_dart && nearest.distance() > 1 && class_id_ == "knight" && uses_any("throw", {"dart"}))
    return true;
  if (!is_a_hard_fight()) return false;
  if (class_id_ == "conjurer" && me_.mana < 2 && uses_any("drink", {"clarity"})) return true;
  if (nearest.distance() > 1 && uses_any("throw", {"firepot"})) return true;
  if (nearest.conditions.empty() && uses_any("throw", {"net", "slumber", "venom", "treacle"})) return true;
  if (class_id_ != "conjurer" && nearest.distance() <= 2 && uses_any("drink", {"might"})) return true;
  return (class_id_ != "conjurer" || me_.mana < 2) && uses_any("throw", {"dart"});
}

bool TacticalBot::use_a_skill() {
  const Sight& nearest = foes_.front();
  const auto casts = [&](const std::string& skill) { return screen_.tries("cast " + skill); };
  if (class_id_ == "knight") {
    return (foes_within(1) >= 2 && casts("sweep")) || (nearest.distance() == 1 && casts("stun")) ||
           (is_a_hard_fight() && foes_within(2) > 0 && casts("brace"));
  }
  if (class_id_ == "poacher") {
    return (foes_within(6) >= 3 && casts("volley")) || casts("pin") ||
           (nearest.distance() == 1 && (is_a_hard_fight() || foes_within(2) == 1) && casts("tumble"));
  }
  const bool is_a_crowd = nearest.distance() > 1 && foes_within(nearest.distance() + 1) >= 3;
  const bool is_better_asleep = is_among(nearest, kHeavyHitters) && foes_within(4) >= 2;
  return (is_a_crowd && nearest.conditions.empty() && casts("kindle")) ||
         (is_better_asleep && casts("lull")) || casts("bolt");
}

bool TacticalBot::recover() {
  constexpr int kTurnsToSpare = 50;
  const bool is_spent =
      me_.health_percent() < 75 || (class_id_ == "conjurer" && me_.mana * 3 < me_.max_mana * 2);
  const bool has_time = me_.turns_to_shuffle > kTurnsToSpare || me_.health_percent() < 50;
  return (is_spent && has_time && holds(screen_.act("rest"), "sit down")) || try_something_unknown();
}

/// Only while it is well, and alone.
bool TacticalBot::try_something_unknown() {
  if (me_.health_percent() < 75 || std::ranges::any_of(sights_, &Sight::is_hostile)) return false;
  return std::ranges::any_of(pack_, [&](const Carried& thing) {
    if (thing.name.ends_with(" potion") || holds(thing.name, "hindsight"))
      return screen_.tries("drink " + thing.name);
    const bool is_worth_reading =
        holds(thing.name, "marked") || holds(thing.name, "whetting") || holds(thing.name, "warding");
    return is_worth_reading && screen_.tries("read " + thing.name);
  });
}

bool TacticalBot::wants(const std::string& name, const ItemFacts& item) {
  if (item.heft > me_.spare_heft) return false;
  const bool is_useless = holds(name, "blankness") || holds(name, "impatience") || holds(name, "company");
  const bool is_a_missile = name == "dart" || name == "firepot" || name == "net";
  return ((holds(name, "potion") || holds(name, "scroll")) && !is_useless) || is_a_missile ||
         ReflexBot::wants(name, item);
}

/// Treasure is picked up by walking over it, and would leave no room for anything else.
void TacticalBot::make_use_of_loot() {
  constexpr int kRoomToKeep = 6;
  ReflexBot::make_use_of_loot();
  for (const Carried& thing : pack_) {
    const ItemFacts item = screen_.examine(thing.name);
    if (me_.spare_heft >= kRoomToKeep || item.score == 0 || item.heft < 2) continue;
    screen_.act("drop " + thing.name);
    me_.spare_heft += item.heft;
  }
}

}  // namespace riffle::test

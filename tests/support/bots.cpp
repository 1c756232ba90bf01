#include "tests/support/bots.hpp"

#include <algorithm>
#include <deque>
#include <span>

#include "tests/support/reading.hpp"
#include "world/base/words.hpp"
#include "world/language/nouns.hpp"

namespace riffle::test {
namespace {

/// "bat", from "a bat (x2), an orc" or "A bat (hostile): 2 north."
std::string first_noun(std::string_view text) {
  return world::keywords_of(text.substr(0, std::min(text.find_first_of("(:,."), text.find(" and ")))).back();
}

class Bot {
 public:
  Bot(Scenario::Player player, Care care) : player_(player), careful_(care == Care::careful) {}

  bool play(const std::string& adventure) {
    constexpr int kMostDecisions = 6000;
    if (careful_) player_.does_all({"n", "talk warden", "wear all", "s"});
    player_.does_all(adventure == "alms" ? Lines{"e", "e"} : Lines{"s"});
    const std::map<std::string, std::string> gates{
        {"alms", "arch"}, {"hostage", "compound"}, {"labyrinth", "hedge"}};
    act(gates.contains(adventure) ? gates.at(adventure) : adventure);
    if (adventure == "alms") beg();
    if (adventure == "labyrinth") thread_the_hedges();
    for (int decision = 0; decision < kMostDecisions && !won_ && adventure != "alms"; ++decision) {
      if (!fight() && !recover() && !loot()) adventure == "caves" ? delve() : raid(adventure);
    }
    return won_.value_or(false);
  }

 private:
  std::string act(const std::string& line) {
    if (won_) return {};
    std::string shown = player_.does(line);
    if (holds(shown, "You have won!")) won_ = true;
    if (!won_ && (holds(shown, "You have died.") || holds(shown, "You have lost:"))) won_ = false;
    if (holds(shown, "It is very quiet here")) at_bottom_ = true;
    return shown;
  }

  int health_percent() {
    const std::string score = act("score");
    return won_ ? 100 : 100 * number_after(score, "Health: ") / number_after(score, "/");
  }

  bool fight() {
    const Lines seen = player_.answer_to("scan");
    const auto foe =
        std::ranges::find_if(seen, [](const std::string& line) { return holds(line, "(hostile)"); });
    if (foe == seen.end()) return false;
    if (careful_ && health_percent() < 40 && holds(act("use healing"), "Warmth")) return true;
    if (holds(act("kill"), "out of") && holds(act("travel " + first_noun(*foe)), "no way")) act("explore");
    return true;
  }

  bool recover() { return careful_ && health_percent() < 85 && holds(act("rest"), "sit down"); }

  bool loot() {
    constexpr std::array kWeaponsWorstFirst{"magical dagger", "short sword", "long sword",
                                            "magical short sword", "ember blade"};
    constexpr std::array kWanted{"gauntlets", "shield",      "leggings",   "plate", "healing", "lantern",
                                 "magical",   "short sword", "long sword", "ember", "closet"};
    for (const std::string& line : careful_ ? player_.answer_to("scan") : Lines{}) {
      if (std::ranges::none_of(kWanted, [&](const char* word) { return holds(line, word); })) continue;
      const std::string name = line.substr(0, line.find(':'));
      if (++tries_[name] > 12) continue;
      act("travel " + name);
      const std::string taken = act(holds(line, "closet") ? "get all from closet" : "get " + name);
      if (holds(taken, "is empty") || holds(taken, "too heavy")) tries_[name] += 4;
      if (!holds(taken, "You take")) return true;
      tries_[name] = 0;
      act("wear all");
      for (const char* weapon : kWeaponsWorstFirst) {
        if (world::lowercase(name).ends_with(weapon)) act(std::string{"wield "} + weapon);
      }
      return true;
    }
    return false;
  }

  bool explore() { return !holds(act("explore"), "explored all"); }

  void take_stairs(const std::string& stairs) {
    const std::string shown = act("travel " + stairs);
    if (holds(shown, "no way")) explore();
    if (holds(shown, "there already")) act(stairs);
  }

  void delve() {
    const std::string goal = act("goal");
    if (won_ || (careful_ && explore())) return;
    if (holds(goal, "None is left")) return take_stairs(at_bottom_ ? "<" : ">");
    if (explore() || !holds(goal, "to track: ")) return;
    const std::string trail = act("track " + first_noun(goal.substr(goal.find("to track: ") + 10)));
    act(holds(trail, "leads ") ? first_noun(trail) : "wait");
  }

  void raid(const std::string& adventure) {
    const std::string goal = act("goal");
    const bool has_enough =
        !won_ && number_after(goal, "Progress: ") >= number_after(goal.substr(goal.find("Progress")), " of ");
    heading_out_ |= has_enough && (careful_ || adventure == "hostage");
    if (heading_out_ && !has_enough && ++waits_ % 8 != 0) return static_cast<void>(act("wait"));
    if (heading_out_ && !has_enough && holds(act("track hostage"), "leads ")) heading_out_ = false;
    if (heading_out_) return take_stairs("<");
    for (const std::string& line : player_.answer_to("scan")) {
      hostages_ += line.starts_with("A hostage") ? 1 : 0;
      if (line.starts_with("A hostage") && hostages_ > number_after(goal, "Progress: ") && ++waits_ % 8 != 0)
        act("travel " + std::to_string(hostages_) + ".hostage");
    }
    hostages_ = 0;
    if (explore()) return;
    const std::string trail = act("track hostage");
    heading_out_ = !holds(trail, "leads ");
    if (!heading_out_) act(first_noun(trail));
  }

  /// A careful walker goes by the map. A careless one takes any exit, the way out among them.
  void thread_the_hedges() {
    constexpr int kMostSteps = 3000;
    world::Rng whim;
    for (int step = 0; step < kMostSteps && !won_; ++step) {
      const std::string exits = act("exits");
      const auto names = world::keywords_of(exits.substr(exits.find(':') + 1));
      if (!careful_ || !explore()) act(whim.pick(names));
    }
    won_ = won_.value_or(false);
  }

  /// The streets all look alike, so it keeps count of its steps.
  void beg() {
    survey({}, act("look"));
    if (won_) return;
    for (const char* giver : {"washerwoman", "cobbler", "driver", "patron"}) {
      for (const auto& [street, seen] : std::map{streets_}) {
        if (!holds(seen, giver)) continue;
        walk_to(street);
        for (const char* ordinal : {"", "2.", "3."}) act(std::string{"talk "} + ordinal + giver);
      }
    }
    walk_to(std::ranges::find_if(streets_, [](const auto& street) {
              return holds(street.second, "onward");
            })->first);
    act("onward");
  }

  [[nodiscard]] std::vector<world::DirectionFacts> exits_of(world::Point street) const {
    const std::string& seen = streets_.at(street);
    const std::string line =
        seen.substr(seen.find("Exits:"), seen.find('.', seen.find("Exits:")) - seen.find("Exits:"));
    std::vector<world::DirectionFacts> exits;
    std::ranges::copy_if(std::span{world::kDirections}.first(4), std::back_inserter(exits),
                         [&](const auto& side) { return holds(line, side.name); });
    return exits;
  }

  /// A careful monk learns the streets with an empty bowl. A careless one begs at once, and leaves when he
  /// can.
  void survey(world::Point street, const std::string& seen) {
    streets_[street] = seen;
    if (!careful_) act(holds(seen, "onward") ? "onward" : "talk");
    for (const world::DirectionFacts& side : exits_of(street)) {
      if (won_ || streets_.contains(street + side.offset)) continue;
      survey(street + side.offset, act(std::string{side.name}));
      act(std::string{facts(side.opposite).name});
    }
  }

  void walk_to(world::Point goal) {
    std::map<world::Point, world::Direction> toward{{goal, {}}};
    for (std::deque queue{goal}; !queue.empty(); queue.pop_front()) {
      for (const world::DirectionFacts& side : exits_of(queue.front())) {
        if (toward.emplace(queue.front() + side.offset, side.opposite).second)
          queue.push_back(queue.front() + side.offset);
      }
    }
    for (; at_ != goal; at_ = at_ + facts(toward.at(at_)).offset)
      act(std::string{facts(toward.at(at_)).name});
  }

  Scenario::Player player_;
  bool careful_;
  std::optional<bool> won_;
  bool at_bottom_ = false;
  bool heading_out_ = false;
  int waits_ = 0;
  int hostages_ = 0;
  std::map<std::string, int> tries_;
  std::map<world::Point, std::string> streets_;
  world::Point at_;
};

}  // namespace

Lines watch_arena(const std::shared_ptr<const world::WorldDefs>& defs, world::Seed seed) {
  Scenario game{defs, {.start = "town", .seed = seed}};
  auto watcher = game.join("Bot");
  watcher.types("watch arena");
  game.apply(world::KeysSettled{watcher.id, false, {}});
  Lines shown = watcher.reads();
  std::ranges::move(watcher.answer_to(""), std::back_inserter(shown));
  return shown;
}

bool bot_wins(const std::shared_ptr<const world::WorldDefs>& defs, const std::string& adventure,
              world::Seed seed, Care care) {
  Scenario game{defs, {.start = "town", .seed = seed}};
  return bot_wins(game.join("Bot", {.screen_reader = true}), adventure, care);
}

bool bot_wins(Scenario::Player player, const std::string& adventure, Care care) {
  return Bot{player, care}.play(adventure);
}

}  // namespace riffle::test

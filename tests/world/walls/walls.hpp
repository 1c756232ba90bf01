#pragma once

#include <set>

#include "tests/support/circle_worlds.hpp"
#include "tests/world/play/play.hpp"
#include "world/play/commands/command_set.hpp"
#include "world/rulesets/circle/commands/vocabulary.hpp"

// Each wall is tried with every command of the tables, so that a new command is covered by being there.

namespace riffle::test {

enum class Ruleset : std::uint8_t { standard, imported };

inline std::ostream& operator<<(std::ostream& out, Ruleset rules) {
  return out << (rules == Ruleset::standard ? "standard" : "imported");
}

inline std::set<std::string> every_command(Ruleset rules, world::Role most = world::Role::player) {
  std::set<std::string> names;
  const world::CommandSet commands{{}};
  for (const world::Command& command : commands.all()) {
    if (command.role <= most) names.insert(command.name);
  }
  if (rules == Ruleset::standard) return names;
  for (const world::circle::Word& word : world::circle::vocabulary()) names.emplace(word.name);
  names.insert("curtsey");
  return names;
}

/// A square with a board, where `kit` gives 300 gold, a pie, a creel and an otter that follows.
inline Zones square_of(Ruleset rules) {
  if (rules == Ruleset::imported) {
    Zones zones = market_zones();
    zones["8.toml"] = world::replaced(zones["8.toml"], "[rooms.800]\n", "[rooms.800]\nboard = true\n");
    return zones;
  }
  return {{"a.toml", R"(rooms.square = { board = true, exits.north = 'lane' }
rooms.lane.exits.south = 'square'
items = { pie = { value = 10 }, creel = { capacity = 50 } }
monsters = { otter = { hostile = false }, monger = { shop = { buys = ['all'] } } }
spawn = [{ monster = 'monger', at = 'square' }]
socials.curtsey = { alone = '$name bobs.' })"},
          {"a.lua", R"(zone:command('kit', function(e)
  e.actor:give_gold(300)
  e.actor:give_item('pie')
  e.actor:give_item('creel')
  e.place:spawn('otter'):follow(e.actor)
end))"}};
}

class Wall : public testing::TestWithParam<Ruleset> {
 protected:
  static Scenario::Player enter(Scenario& game, const std::string& name) {
    Scenario::Player player = game.join(name);
    if (GetParam() == Ruleset::imported) player.does("class warrior");
    return player;
  }

  static void equip(Scenario::Player& player) {
    if (GetParam() == Ruleset::standard) return player.does_all({"kit"});
    player.does_all({"do gold 600", "do item 800", "do item 833", "s", "buy otter", "n"});
  }

  Scenario new_game() const { return {defs_, {.speech_burst = 100'000}}; }

 private:
  std::shared_ptr<const world::WorldDefs> defs_ = defs_of(square_of(GetParam()));
};

}  // namespace riffle::test

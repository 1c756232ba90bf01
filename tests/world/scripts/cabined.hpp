#pragma once

#include "tests/support/circle_worlds.hpp"
#include "tests/world/scripts/scripted.hpp"
#include "world/base/words.hpp"

namespace riffle::test {

inline constexpr const char* kQuay = R"(
entrance = 'quay'
rooms.quay = { title = 'The Quay', description = 'Wet planks.', exits = { east = 'lane' } }
rooms.lane = { title = 'The Lane', exits = { west = 'quay' } }
)";

inline constexpr const char* kCabinPatterns = R"(
rooms.cabin = { pattern = true, title = 'A Cabin', description = 'A bunk.', keeps_items = true }
rooms.tent = { pattern = true, title = 'A Tent' }
)";

inline constexpr const char* kCabinThings = R"(
items = { bead = {}, chest = { fixed = true, capacity = 50 } }
monsters.cat = { hostile = false, behavior = 'wander', picks_up = true, pace = '1s' }
)";

/// `cabin` takes a player to their own, and `enter PATTERN KEY` to any.
inline constexpr const char* kCabinScript = R"(
local inn = world:zone 'inn'
local function enter(e, pattern, key)
  local made = inn:make_room(pattern, key)
  made:link('out', 'port:quay')
  e.actor:teleport(made)
end
local function cabin(key) return inn:made_room('cabin', key) end
world:command('cabin', function(e) enter(e, 'cabin', e.actor.uid) end)
world:command('board', function(e) enter(e, e.args:match('(%S+) (.+)')) end)
world:command('bead', function(e) e.actor:give_item('port:bead') end)
world:command('here', function(e) e.actor:tell(e.place.id) end)
world:command('census', function(e) e.actor:tell(#inn:made_rooms('cabin') .. ' cabins') end)
)";

/// Players start in `port`, which has the script. The zone `inn` has only patterns.
inline Zones harbor(const std::string& script = "") {
  return {{"port.toml", std::string{kQuay} + kCabinThings},
          {"port.lua", kCabinScript + script},
          {"inn.toml", kCabinPatterns}};
}

class Harbor : public testing::Test {
 protected:
  explicit Harbor(Zones start = harbor(), const world::ScriptLimits& limits = {})
      : zones(std::move(start)), game(zones, {.start = "port", .home = "port", .scripts = limits}) {}

  /// Reloads with one file changed, or with no text removed.
  void edit(const std::string& file, const std::string& text) {
    zones[file] = text;
    if (text.empty()) zones.erase(file);
    game.reload(zones);
  }

  /// What Ada reads when a handler with this body runs, and then what is logged.
  std::string tries(const std::string& body) {
    edit("port.lua", kCabinScript + ("world:command('try', function(e) " + body + " end)\n"));
    game.take_log();
    ada.reads();
    const std::string read = ada.does("try");
    return read + script_log(game);
  }

  std::string value(const std::string& expression) {
    return tries("e.actor:tell(tostring(" + expression + "))");
  }

  void restart() {
    game.restart();
    ada = game.join("Ada");
    ada.reads();
  }

  /// Ada is left in the cabin with the key 1, with a bead on its floor.
  void furnish() { ada.does_all({"board cabin 1", "bead", "drop bead"}); }

  Zones zones;
  Scenario game;
  Scenario::Player ada = game.join("Ada");
};

}  // namespace riffle::test

#pragma once

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "tests/support/repeated.hpp"
#include "tests/support/scenario.hpp"
#include "world/engine/state/world.hpp"

namespace riffle::test {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::StartsWith;
using world::seconds;
using world::Ticks;

inline std::ptrdiff_t times(const Lines& lines, std::string_view part) {
  return std::ranges::count_if(lines,
                               [&](const std::string& line) { return line.find(part) != std::string::npos; });
}

/// Fan1, Fan2 and so on.
inline std::vector<Scenario::Player> crowd_in(Scenario& game, int size,
                                              const world::ClientTraits& client = {}) {
  std::vector<Scenario::Player> crowd;
  for (int number = 1; number <= size; ++number)
    crowd.push_back(game.join("Fan" + std::to_string(number), client));
  game.advance(seconds(1));
  game.forget_output();
  return crowd;
}

/// The most work that any one of so many ticks takes.
inline world::Work busiest_of(Scenario& game, int ticks) {
  world::Work most;
  for (int tick = 0; tick < ticks; ++tick) {
    const world::WorkMeter meter;
    game.advance({1});
    most = std::max(most, meter.reading());
  }
  return most;
}

/// A lit hall with a harmless dummy beside the entrance, and another monster far down it.
inline Zones hall(const std::string& clock = "turns") {
  return {{"hall.toml", "clock = '" + clock + R"('
map = '''
<D.................W...
.......................
'''
legend = { D = { monster = "dummy" }, W = { monster = "walker" } }
monsters.dummy = { hp = 1000000, damage = 0, hittability = 30 }
monsters.walker = { behavior = "wander", hostile = false, pace = "1s" }
)"}};
}

inline int moves_of(Scenario& game, std::string_view key) {
  for (const world::Thing* thing : game.game().world().things.all()) {
    if (thing->monster && thing->monster->key == key) return thing->creature->mind.moves;
  }
  return -1;
}

/// One lit corridor, in which every blow lands.
inline Scenario corridor(const std::string& map, const std::string& rest) {
  return Scenario{Zones{{"a.toml", "map = '" + map + "'\n" + rest}, {"home.toml", "[rooms.home]"}},
                  {.start = "a", .home = "home", .player_hittability = 100}};
}

/// One zone, which starts in its first room, and in which every blow lands.
inline Scenario zone_of(const std::string& toml) {
  return Scenario{Zones{{"a.toml", toml}}, {.player_hittability = 100}};
}

}  // namespace riffle::test

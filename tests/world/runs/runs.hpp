#pragma once

#include "tests/world/play/play.hpp"

namespace riffle::test {

inline const world::Date kFirstDay = *world::parse_date("2030-01-01");
inline const world::Date kSecondDay{kFirstDay.value + 1};

/// A gate with a cup and 30 gold, and beyond it a small run in which each level has 7 gold.
/// `more` goes into its `[run]`.
inline Zones small_run(const std::string& more = {}) {
  return {{"gate.toml", R"(items.cup = { value = 5 }
entrance = 'gate'
spawn = [{ item = 'cup', at = 'gate' }, { gold = 30, at = 'gate' }]
rooms.gate = { title = 'The Gate', exits = { pit = 'pit', daily = 'pit:daily', north = 'yard' } }
rooms.yard = { title = 'The Yard', exits = { south = 'gate' } })"},
          {"pit.toml", R"(name = 'The Pit'
kind = 'grid'
maze = { shape = 'square', size = [4, 3] }
spawn = [{ gold = 7 }]
classes.digger = { start = { health = '30' }, effects = [{ give_item = 'spade' }] }
classes.singer = { start = { health = '12' }, effects = [{ give_item = 'lute' }] }
[items]
spade = { damage = 3, heft = 2 }
lute = { heft = 1 }
gem = { treasure = true, value = 40 }
sun = { name = 'the Sun', wear = 'card', heft = 0, boosts = { light = 2, max_health = -3 } }
moon = { name = 'the Moon', wear = 'card', heft = 0 }
star = { name = 'the Star', wear = 'card', heft = 0 }
tower = { name = 'the Tower', wear = 'card', heft = 0 }
[monsters]
bat = { hp = 100, damage = 10, hostile = false }
[run]
classes = ['digger', 'singer']
daily = true
titles = { 'the Mole' = 50 }
)" + more},
          {"pit.lua", R"(zone:command('perish', function(e) e.actor:damage(1000) end)
zone:command('dig', function(e) e.actor:give_item('gem') end)
zone:command('hatch', function(e) e.place:spawn('bat') end))"}};
}

inline constexpr const char* kSmallDeck = "cards = ['sun', 'moon', 'star', 'tower']\n";

class RunTest : public testing::Test {
 protected:
  explicit RunTest(const std::string& more = {}) : game{small_run(more), {.start = "gate"}} {
    begin_day(kFirstDay);
  }

  void begin_day(world::Date day) { game.apply(world::DateChanged{day, world::Seed{99}}); }
  /// As a server does, it tells the date at once.
  void restart(world::Date day = kFirstDay) {
    game.restart();
    begin_day(day);
    ada = game.join("Ada");
    bram = game.join("Bram");
  }
  void group_up() {
    ada.does("group bram");
    bram.does("group ada");
  }
  /// Explores the whole level, and so takes its gold.
  static std::string go_down(Scenario::Player& player) {
    for (int tries = 0; tries < 30; ++tries) {
      if (player.does("explore").find("explored all") != std::string::npos) break;
    }
    player.does("travel >");
    return player.does(">");
  }
  static std::string give_up(Scenario::Player& player) {
    player.does("recall");
    return player.does("yes");
  }
  const world::Level& level_of(const Scenario::Player& player) {
    return *game.game().world().player(player.id)->place().level;
  }
  std::vector<world::Tile> walls_around(const Scenario::Player& player) {
    return level_of(player).grid()->tiles;
  }

  void TearDown() override { EXPECT_THAT(game.game().broken_invariants(), IsEmpty()); }

  Scenario game;
  Scenario::Player ada = game.join("Ada");
  Scenario::Player bram = game.join("Bram");
};

}  // namespace riffle::test

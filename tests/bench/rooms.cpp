// What made rooms cost, at 10,000 and at ten times that. Each has a title, a link, a var and an item.

#include <benchmark/benchmark.h>
#include <fmt/format.h>
#include <malloc.h>

#include "tests/support/scenario.hpp"
#include "world/engine/state/world.hpp"

namespace riffle::test {
namespace {

constexpr int kRoomsInAFill = 100;

constexpr const char* kShip = R"(
items.bead = {}
rooms.deck = { title = 'The Deck' }
rooms.cabin = { pattern = true, title = 'A Cabin', description = 'A bunk, and a porthole.', keeps_items = true }
)";

constexpr const char* kShipScript = R"(
local count = 0
local function build(key)
  local cabin = zone:make_room('cabin', key)
  cabin:set {{ title = 'Cabin of passenger ' .. key }}
  cabin:link('out', room 'deck')
  cabin.vars.rent = 5
  return cabin
end
local function any() return zone:made_room('cabin', math.random(count)) end
room('cabin'):every('1s', function() end)
room('cabin'):timer('rent', function() end)
world:command('fill', function()
  for _ = 1, {} do
    count = count + 1
    build(count)
  end
end)
world:command('furnish', function(e)
  for key = tonumber(e.args) + 1, tonumber(e.args) + {} do zone:made_room('cabin', key):spawn('bead', true) end
end)
world:command('try', function(e) {} end)
)";

/// A game with no store behind it, so that only the world's own memory and time are measured.
class Ship {
 public:
  explicit Ship(const std::string& body = "")
      : game_({.start = "ship",
               .scripts = {.timers = 1'000'000, .made_rooms = 1'000'000, .made_rooms_per_player = 1'000'000},
               .work = {100'000'000}},
              defs_of(
                  {{"ship.toml", kShip},
                   {"shore.toml", "[rooms.beach]"},
                   {"ship.lua", fmt::format(fmt::runtime(kShipScript), kRoomsInAFill, kRoomsInAFill, body)}}),
              {}) {
    game_.apply(world::Joined{.who = kAda, .name = "Ada"});
  }

  void fill(std::int64_t rooms) {
    for (std::int64_t made = 0; made < rooms; made += kRoomsInAFill) give("fill");
  }

  void furnish(std::int64_t rooms) {
    for (std::int64_t done = 0; done < rooms; done += kRoomsInAFill) give(fmt::format("furnish {}", done));
  }

  /// Gives the command, and makes the rows that it has changed.
  void give(const std::string& line) {
    game_.apply(world::Typed{kAda, line});
    tick();
    tick();
    game_.committed(game_.take_changes().serial);
    world::Outbox outbox;
    game_.take_output(outbox);
    has_failed_ |= !outbox.log.empty();
  }

  void tick() { game_.advance_to(game_.now() + world::Ticks{1}); }

  void check(benchmark::State& state) {
    if (has_failed_ || std::ssize(*game_.world().places) < state.range())
      state.SkipWithError("a handler failed");
  }

 private:
  static constexpr world::CharacterId kAda{1};

  world::Game game_;
  bool has_failed_ = false;
};

/// The item is left out, since it would cost as much anywhere else.
void memory(benchmark::State& state) {
  while (state.KeepRunning()) {
    Ship ship;
    const auto in_use = [] { return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd); };
    const double before = in_use();
    ship.fill(state.range());
    state.counters["bytes_a_room"] = (in_use() - before) / static_cast<double>(state.range());
    ship.check(state);
  }
}
BENCHMARK(memory)->Arg(10'000)->Arg(100'000)->Iterations(1)->Unit(benchmark::kMillisecond);

/// With a player in the zone.
void tick(benchmark::State& state) {
  Ship ship;
  ship.fill(state.range());
  ship.furnish(state.range());
  while (state.KeepRunning()) ship.tick();
  ship.check(state);
}
BENCHMARK(tick)->Arg(0)->Arg(10'000)->Arg(100'000)->Iterations(1'000'000);

/// One command that does this, with its rows. `nothing` is the cost of the command itself.
void command(benchmark::State& state, const std::string& body) {
  Ship ship{body};
  ship.fill(state.range());
  ship.furnish(state.range());
  while (state.KeepRunning()) ship.give("try");
  ship.check(state);
}
#define COMMAND(name, body) \
  BENCHMARK_CAPTURE(command, name, body)->Arg(100)->Arg(10'000)->Arg(100'000)->Iterations(5000)
COMMAND(nothing, "");
COMMAND(make_and_unmake,
        "local spare = zone:made_room('cabin', 0) if spare then spare:unmake() else build(0) end");
COMMAND(set, "any():set { description = 'Painted ' .. math.random(1000) }");
COMMAND(link, "any():link('north', any())");
COMMAND(var_and_timer, "local cabin = any() cabin.vars.rent = math.random(1000) cabin:after('1d', 'rent')");
COMMAND(enter_from_outside, "e.actor:teleport(e.place.pattern and 'shore' or any())");

}  // namespace
}  // namespace riffle::test

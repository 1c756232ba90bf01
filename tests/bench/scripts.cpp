// What scripts cost. Each is measured beside the same world with none.

#include <benchmark/benchmark.h>
#include <fmt/format.h>
#include <optional>

#include "tests/support/scenario.hpp"

namespace riffle::test {
namespace {

constexpr const char* kTwoRooms = R"(
spawn = [{ monster = 'abbot', at = 'a' }]
monsters.abbot = { hostile = false }
rooms.a = { title = 'The Nave', description = 'Cold light lies across the pews.', exits = { east = 'b' } }
rooms.b = { title = 'The Yard', description = 'Hens scratch in the dust.', exits = { west = 'a' } }
)";

Zones two_rooms(const std::string& script) {
  Zones zones{{"a.toml", kTwoRooms}};
  if (!script.empty()) zones["a.lua"] = script;
  return zones;
}

void step(benchmark::State& state, const std::string& script) {
  Scenario game{two_rooms(script), {}};
  auto ada = game.join("Ada");
  for (int count = 0; state.KeepRunning(); ++count) {
    ada.types(count % 2 == 0 ? "east" : "west");
    game.advance({2});
    benchmark::DoNotOptimize(ada.reads());
  }
}
BENCHMARK_CAPTURE(step, no_script, "");
BENCHMARK_CAPTURE(step, other_handler, "monster('abbot'):on('heard', function() end)");
BENCHMARK_CAPTURE(
    step, small_handler,
    "zone:on('moved', function(e) if e.actor.gold > 100 then e.actor:tell('You jingle.') end end)");
BENCHMARK_CAPTURE(step, handler_that_saves,
                  "zone:on('moved', function() zone.vars.steps = (zone.vars.steps or 0) + 1 end)");

/// One tick, with 10,000 monsters in ten zones that a player has been to and left.
void sleeping_tick(benchmark::State& state, const std::string& script) {
  Zones zones = two_rooms("");
  for (int number = 0; number < 10; ++number) {
    zones[fmt::format("z{}.toml", number)] =
        "maze = { shape = 'square', size = [32, 32] }\nmonsters.ant = { hostile = false }\n"
        "spawn = [{ monster = 'ant', count = 1000 }]";
    if (!script.empty()) zones[fmt::format("z{}.lua", number)] = script;
  }
  Scenario game{zones, {.start = "a"}};
  auto ada = game.join("Ada");
  game.order("grant ada builder");
  for (int number = 0; number < 10; ++number) ada.does(fmt::format("goto z{}", number));
  ada.does("goto a");
  game.advance(world::seconds(120));
  while (state.KeepRunning()) game.game().advance_to(game.game().now() + world::Ticks{1});
}
BENCHMARK_CAPTURE(sleeping_tick, no_script, "");
BENCHMARK_CAPTURE(sleeping_tick, every_second,
                  "monster('ant'):every('1s', function(e) e.self:emote('waits.') end)");

/// One command that does this with a store of so many rows. `nothing` is the cost of the command itself.
void with_store(benchmark::State& state, const std::string& body) {
  constexpr int kRowsInAFill = 200;
  const std::string script = fmt::format(R"(local scores = store 'scores'
    local function key_of(number) return ('%07d'):format(number) end
    zone:command('fill', function(e)
      for number = scores.count + 1, scores.count + {} do scores:set(key_of(number), math.random(1000000)) end
    end)
    zone:command('try', function(e) local key = key_of(math.random({})) {} end))",
                                         kRowsInAFill, state.range(), body);
  Scenario game{
      two_rooms(script),
      {.scripts = {.store_rows = 2'000'000, .store_rows_per_player = 2'000'000, .store_kib = 1'000'000},
       .work = {100'000'000}}};
  auto ada = game.join("Ada");
  for (std::int64_t rows = 0; rows < state.range(); rows += kRowsInAFill) ada.does("fill");
  while (state.KeepRunning()) benchmark::DoNotOptimize(ada.does("try"));
  if (!game.take_log().empty()) state.SkipWithError("a handler failed");
}
#define WITH_STORE(name, body) \
  BENCHMARK_CAPTURE(with_store, name, body)->Arg(100'000)->Arg(1'000'000)->Iterations(20'000)
WITH_STORE(nothing, "");
WITH_STORE(get, "assert(scores:get(key))");
WITH_STORE(set, "scores:set(key, math.random(1000000))");
WITH_STORE(top_ten, "assert(#scores:top(10) == 10)");

/// For how long a handler that never ends holds the thread, and so everyone else.
void spin(benchmark::State& state, const std::string& body) {
  const auto defs = defs_of(two_rooms(fmt::format("zone:command('spin', function(e) {} end)", body)));
  std::optional<Scenario> kept;  // The end of one checks its whole world, so that is not timed.
  while (state.KeepRunning()) {
    state.PauseTiming();
    Scenario& game = kept.emplace(defs, world::GameSettings{});
    auto ada = game.join("Ada");
    state.ResumeTiming();
    ada.types("spin");
    game.advance({1});
    state.PauseTiming();
    if (game.take_log().empty()) state.SkipWithError("it was not stopped");
    state.ResumeTiming();
  }
}
#define SPIN(name, body) BENCHMARK_CAPTURE(spin, name, body)->Unit(benchmark::kMillisecond)->Iterations(20)
SPIN(loop, "while true do end");
SPIN(under_pcall, "while true do pcall(function() while true do end end) end");
SPIN(pattern, "('a'):rep(5000):find(('a-'):rep(20) .. 'b')");
SPIN(strings, "local s = ('x'):rep(30000) while true do local _ = (s .. s):upper() end");
SPIN(tables, "local t = {} while true do t = { t, {}, {} } end");
SPIN(sorting, "local t = {} for i = 1, 5000 do t[i] = -i end while true do table.sort(t) end");
SPIN(telling, "while true do e.place:echo('Spam.') end");
SPIN(acting, "while true do e.actor:act('look') end");
SPIN(vars, "while true do zone.vars.n = { math.random(1000) } end");

}  // namespace
}  // namespace riffle::test

// What everyday commands cost in the world alone, in each shipped language. Another player looks on.

#include <benchmark/benchmark.h>

#include "tests/support/scenario.hpp"

namespace riffle::test {
namespace {

constexpr const char* kChapel = R"(
spawn = [{ monster = 'abbot', at = 'a' }, { item = 'candle', at = 'a' }]
monsters.abbot = { name = 'an abbot', hostile = false }
items.candle = { name = 'a candle' }
rooms.a = { title = 'The Nave', description = 'Cold light lies across the pews.', exits = { east = 'b' } }
rooms.b = { title = 'The Yard', description = 'Hens scratch in the dust.', exits = { west = 'a' } }
)";

void give_in_turn(benchmark::State& state, const std::string& words, const Lines& lines) {
  Scenario game{Zones{{"a.toml", words + kChapel}}, {.speech_burst = 1'000'000, .speech_per_second = 1000}};
  auto ada = game.join("Ada");
  game.join("Bram");
  for (std::size_t count = 0; state.KeepRunning(); ++count) {
    ada.types(lines[count % lines.size()]);
    game.advance({2});
    game.forget_output();
  }
  if (game.game().counts().refusals > 0) state.SkipWithError("a command was refused");
}

void english(benchmark::State& state, const Lines& lines) { give_in_turn(state, "", lines); }
BENCHMARK_CAPTURE(english, step, Lines{"east", "west"});
BENCHMARK_CAPTURE(english, look, Lines{"look"});
BENCHMARK_CAPTURE(english, score, Lines{"score"});
BENCHMARK_CAPTURE(english, get_and_drop, Lines{"get candle", "drop candle"});
BENCHMARK_CAPTURE(english, say, Lines{"say Good morning."});

void spanish(benchmark::State& state, const Lines& lines) {
  give_in_turn(state, "words.language = 'es'", lines);
}
BENCHMARK_CAPTURE(spanish, step, Lines{"este", "oeste"});
BENCHMARK_CAPTURE(spanish, look, Lines{"mirar"});
BENCHMARK_CAPTURE(spanish, score, Lines{"estado"});
BENCHMARK_CAPTURE(spanish, get_and_drop, Lines{"coger candle", "soltar candle"});
BENCHMARK_CAPTURE(spanish, say, Lines{"decir Good morning."});

}  // namespace
}  // namespace riffle::test

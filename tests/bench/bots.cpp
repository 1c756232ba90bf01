// bench_bots adventures [SEEDS]: whether each deal can be won, and how often each bot wins.
// bench_bots simulate [SEEDS [FIRST]]: random play, with the invariants checked after every tick.

#include "tests/support/bots.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "tests/simulation/fair.hpp"
#include "tests/simulation/generated_zones.hpp"
#include "tests/simulation/simulation.hpp"
#include "tests/support/circle_worlds.hpp"
#include "tests/support/oracle.hpp"
#include "tests/support/stirring.hpp"

namespace riffle::test {
namespace {

/// The seed also chooses the world.
std::string simulate_some_world(world::Seed seed) {
  constexpr int kLength = 3000;
  const std::uint64_t number = seed.value;
  if (number % 14 == 0) return simulate_fair(with_fair(market_zones()), seed, kLength);
  if (number % 7 == 0) return simulate_fair(with_fair(), seed, kLength);
  if (number % 11 == 0) return simulate(with_every_pack(fixture_zones()), "village", seed, kLength);
  if (number % 5 == 0) return simulate(quick_descent(), "gate", seed, kLength);
  if (number % 3 == 0) return simulate(market_with_neighbors(), "8", seed, kLength);
  if (number % 4 == 0) return simulate(zones_in("conf/zones"), "town", seed, kLength);
  if (number % 4 == 1) return simulate(fixture_zones(), "village", seed, kLength);
  if (number % 4 == 2) return simulate(generated_zones(seed), "hub", seed, kLength);
  return simulate(with_random_scripts(generated_zones(seed)), "hub", seed, kLength);
}

}  // namespace
}  // namespace riffle::test

int main(int argc, char** argv) {
  using namespace riffle::test;
  const Lines args{argv + 1, argv + argc};
  const std::uint64_t seeds = args.size() > 1 ? std::stoull(args[1]) : 100;
  const std::uint64_t first = args.size() > 2 ? std::stoull(args[2]) : 1;
  const auto shipped = defs_of(zones_in("conf/zones"));
  if (!args.empty() && args[0] == "simulate") {
    for (std::uint64_t seed = first; seed < first + seeds; ++seed) {
      fmt::print("seed {}: ", seed);
      std::fflush(stdout);
      const std::string result = simulate_some_world({seed});
      fmt::print("{}\n", result);
      if (!result.starts_with("ok")) return 1;
    }
    return 0;
  }
  for (const std::string& adventure : kAdventures) {
    int possible = 0;
    int careful = 0;
    int careless = 0;
    for (std::uint64_t seed = first; seed < first + seeds; ++seed) {
      const std::string obstacle = obstacle_to_goal(shipped, adventure, {seed});
      if (!obstacle.empty()) fmt::print("{}, seed {}: {}\n", adventure, seed, obstacle);
      possible += obstacle.empty() ? 1 : 0;
      careful += bot_wins(shipped, adventure, {seed}, Care::careful) ? 1 : 0;
      careless += bot_wins(shipped, adventure, {seed}, Care::careless) ? 1 : 0;
    }
    fmt::print("{}: of {} seeds, {} can be won; the careful bot won {} and the careless one {}\n", adventure,
               seeds, possible, careful, careless);
  }
  int ended = 0;
  for (std::uint64_t seed = first; seed < first + seeds; ++seed) {
    const auto is_the_end = [](const std::string& line) { return line.starts_with("The show is over"); };
    ended += std::ranges::any_of(watch_arena(shipped, {seed}), is_the_end) ? 1 : 0;
  }
  fmt::print("arena: of {} seeds, {} ended\n", seeds, ended);
}

#include "world/engine/state/world.hpp"

#include <benchmark/benchmark.h>
#include <fmt/format.h>
#include <malloc.h>

#include "protocol/screen/screen.hpp"
#include "tests/support/scenario.hpp"
#include "world/space/maze/lattice.hpp"

namespace riffle::test {
namespace {

world::WallGraph square_graph(benchmark::State& state) {
  const auto side = static_cast<int>(state.range(0));
  state.counters["per_cell"] = {static_cast<double>(side * side),
                                benchmark::Counter::kIsIterationInvariantRate | benchmark::Counter::kInvert};
  return world::Lattice{world::Shape::square, {side, side}}.graph();
}

void deal(benchmark::State& state) {
  const world::WallGraph graph = square_graph(state);
  world::Rng rng;
  while (state.KeepRunning()) benchmark::DoNotOptimize(deal_maze(graph, {}, rng));
}
BENCHMARK(deal)->Arg(100)->Arg(1000)->Unit(benchmark::kMillisecond);

/// The classic method: before knocking a wall down, search for a path between its two sides.
void deal_by_searching(benchmark::State& state) {
  world::WallGraph graph = square_graph(state);
  world::Rng rng;
  while (state.KeepRunning()) {
    rng.shuffle(graph.walls);
    std::vector<std::vector<std::uint32_t>> open(graph.cell_count);
    std::vector<const world::Wall*> seen_for(graph.cell_count);
    std::vector<std::uint32_t> queue;
    for (const world::Wall& wall : graph.walls) {
      queue = {wall.one};
      seen_for[wall.one] = &wall;
      for (std::size_t next = 0; next < queue.size() && seen_for[wall.other] != &wall; ++next) {
        for (const std::uint32_t cell : open[queue[next]]) {
          if (std::exchange(seen_for[cell], &wall) != &wall) queue.push_back(cell);
        }
      }
      if (seen_for[wall.other] == &wall) continue;
      open[wall.one].push_back(wall.other);
      open[wall.other].push_back(wall.one);
    }
    benchmark::DoNotOptimize(open);
  }
}
BENCHMARK(deal_by_searching)->Arg(100)->Unit(benchmark::kMillisecond);

/// An unlit open grid with a monster on each hundred tiles, which puts about 24 in range.
Zones open_field(int side) {
  std::string map;
  for (int y = 0; y < side; ++y) map += std::string(static_cast<std::size_t>(side), '.') + "\n";
  return {{"field.toml",
           fmt::format("lit = false\nentrance = 'x50y50'\nmap = '''\n{}'''\nitems.lamp = {{ light = 20, "
                       "treasure = true }}\n"
                       "monsters.ant = {{ behavior = 'wander', hostile = false }}\n"
                       "spawn = [{{ item = 'lamp', at = 'x50y50' }}, {{ monster = 'ant', count = {} }}]",
                       map, side * side / 100)}};
}

void turn(benchmark::State& state) {
  Scenario game{open_field(static_cast<int>(state.range(0))), {}};
  auto ada = game.join("Ada");
  for (int step = 0; state.KeepRunning(); ++step) {
    ada.types(step % 2 == 0 ? "h" : "l");
    game.advance({2});
    benchmark::DoNotOptimize(ada.reads());
  }
}
BENCHMARK(turn)->Arg(100)->Arg(1000)->Unit(benchmark::kMicrosecond);

/// Explores a maze in keys mode, and then counts the bytes of each step across it.
void keys_step(benchmark::State& state) {
  Scenario game{Zones{{"a.toml", "kind = 'grid'\nmaze = { shape = 'square', size = [39, 9], chambers = 8 }"}},
                {}};
  auto ada = game.join("Ada");
  while (ada.does("explore").find("explored all") == std::string::npos) {
  }
  ada.does("travel <");
  ada.types("keys");
  game.apply(world::KeysSettled{ada.id, true, {}});
  ada.types("travel >");
  while (state.KeepRunning()) game.advance({2000});
  protocol::Screen screen;
  std::vector<double> sizes;
  for (const world::Delivery& delivery : ada.deliveries()) {
    const auto* frame = delivery.message.as<world::Frame>();
    if (frame == nullptr) continue;
    protocol::Page page{.log_rows = frame->log_rows,
                        .status = {frame->status.chars},
                        .cursor = protocol::Cursor{frame->cursor->x, frame->cursor->y}};
    for (const world::Text& row : frame->map) page.map.push_back({row.chars});
    std::string bytes;
    screen.draw(bytes, page, 80, 24, false);
    sizes.push_back(static_cast<double>(bytes.size()));
  }
  state.counters["full_bytes"] = sizes.front();
  std::ranges::sort(sizes);
  state.counters["median_step_bytes"] = sizes[sizes.size() / 2];
}
BENCHMARK(keys_step)->Iterations(1);

void remembered_map(benchmark::State& state) {
  Scenario game{open_field(1000), {}};
  auto ada = game.join("Ada");
  while (state.KeepRunning())
    ada.does_all(
        {std::string(100, 'l'), std::string(100, 'j'), std::string(100, 'l'), std::string(100, 'j')});
  const auto& chunks = game.game().world().player(ada.id)->character->maps->front().chunks;
  double seen = 0;
  for (const auto& [number, bits] : chunks) {
    for (const std::uint64_t word : bits) seen += std::popcount(word);
  }
  state.counters["bits_per_tile_seen"] = static_cast<double>(chunks.size()) * 512 / seen;
}
BENCHMARK(remembered_map)->Iterations(1);

/// The time is that of one tick in which none of the players acts.
void thousand_caves(benchmark::State& state) {
  Scenario game{zones_in("conf/zones"), {.start = "caves"}};
  const std::size_t before = mallinfo2().uordblks;
  for (int player = 0; player < 1000; ++player) game.join(fmt::format("P{}", player)).reads();
  state.counters["megabytes"] = static_cast<double>(mallinfo2().uordblks - before) / 1e6;
  state.counters["instances"] = static_cast<double>(game.game().counts().instances);
  while (state.KeepRunning()) game.game().advance_to(game.game().now() + world::Ticks{1});
}
BENCHMARK(thousand_caves)->Iterations(1000);

}  // namespace
}  // namespace riffle::test

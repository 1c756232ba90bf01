// bench_chat [PLAYERS]: one line of chat to everyone, beside a bare server that writes the same bytes to
// each.

#include <fmt/format.h>

#include <algorithm>
#include "tests/bench/stage.hpp"

namespace riffle::test {
namespace {

struct Cost {
  Seconds cpu{};
  Seconds until_all_have_it{};
};

/// The median of several.
Cost cost_of_a_chat(pid_t server, int port, std::size_t players) {
  constexpr std::size_t kChats = 9;
  Crowd crowd{port, players, "create NAME password1"};
  Client speaker{port};
  speaker.does("create Ada password1");
  std::vector<Seconds> cpu;
  std::vector<Seconds> times;
  for (std::size_t chat = 0; chat < kChats; ++chat) {
    std::this_thread::sleep_for(std::chrono::milliseconds{chat == 0 ? 2000 : 600});
    const Seconds before = cpu_time_of(server);
    times.push_back(
        crowd.time_until_all_read("lantern", [&] { speaker.send("chat Has anyone seen my lantern?\n"); }));
    cpu.push_back(cpu_time_of(server) - before);
  }
  std::ranges::sort(cpu);
  std::ranges::sort(times);
  return {cpu[kChats / 2], times[kChats / 2]};
}

Cost of_the_floor(std::size_t players) {
  const TempFolder folder;
  const ServerProcess floor{"exec " + (benchmarks_folder() / "bench_floor").string(), folder / "log"};
  return cost_of_a_chat(floor.id(), floor.port(), players);
}

Cost of_riffle(std::size_t players) {
  Stage stage;
  stage.write_zone("maze", "maze = { shape = 'square', size = [100, 100] }");
  stage.start("--set 'start=maze:*' --set limits.exempt=127.0.0.1");
  return cost_of_a_chat(stage.process(), stage.port(), players);
}

}  // namespace

}  // namespace riffle::test

int main(int argc, char** argv) {
  using namespace riffle::test;
  prepare_for_many_sockets();
  const std::size_t players = argc > 1 ? std::stoul(argv[1]) : 10'000;
  fmt::print("server    cpu_ms  until_all_have_it_ms\n");
  for (int round = 0; round < 2; ++round) {
    for (const auto& [name, measure] : {std::pair{"floor", &of_the_floor}, std::pair{"riffle", &of_riffle}}) {
      const Cost cost = measure(players);
      fmt::print("{:<8}{:>8.1f}{:>22.1f}\n", name, cost.cpu.count() * 1e3,
                 cost.until_all_have_it.count() * 1e3);
    }
  }
}

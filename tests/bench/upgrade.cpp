// bench_upgrade [PLAYERS]: how long an upgrade holds a reply, beside a cold start on the same database.

#include <fmt/format.h>

#include <algorithm>
#include "tests/bench/stage.hpp"

namespace riffle::test {
namespace {

using Time = std::chrono::steady_clock;

constexpr const char* kUpgradeFlags = "--set 'start=maze:*' --set limits.exempt=127.0.0.1";

/// One player asks for something every few milliseconds, from before the upgrade until all have been told of
/// it.
Seconds longest_wait_in_an_upgrade(const Stage& stage, Crowd& crowd, Client& asker) {
  Seconds longest{};
  std::jthread asking{[&](const std::stop_token& stop) {
    while (!stop.stop_requested()) {
      const auto asked = Time::now();
      asker.send("spells\n");
      asker.until("no spells");
      longest = std::max<Seconds>(longest, Time::now() - asked);
      std::this_thread::sleep_for(std::chrono::milliseconds{15});
    }
  }};
  crowd.time_until_all_read("upgraded", [&] {
    if (const Ran ran = stage.ctl("upgrade"); ran.status != 0) throw std::runtime_error(ran.output);
  });
  asking.request_stop();
  asking.join();
  return longest;
}

/// Until a newcomer has been greeted.
Seconds time_of_a_cold_start(Stage& stage) {
  const auto began = Time::now();
  stage.start(kUpgradeFlags);
  Client{stage.port()}.until("Name: ");
  const Seconds taken = Time::now() - began;
  stage.stop();
  return taken;
}

}  // namespace
}  // namespace riffle::test

int main(int argc, char** argv) {
  using namespace riffle::test;
  constexpr std::size_t kRounds = 9;
  prepare_for_many_sockets();
  Stage stage;
  Stage twin;
  for (const Stage* each : {&stage, &twin}) {
    each->copy_shipped_zones();
    each->write_zone("maze", "maze = { shape = 'square', size = [100, 100] }");
  }
  stage.start(kUpgradeFlags);
  Crowd crowd{stage.port(), argc > 1 ? std::stoul(argv[1]) : 10'000, "create NAME password1"};
  const auto asker = stage.enter("create Ada password1");

  std::vector<Seconds> waits;
  std::vector<Seconds> starts;
  for (std::size_t round = 0; round < kRounds; ++round) {
    std::this_thread::sleep_for(std::chrono::seconds{1});
    twin.copy_data_of(stage);
    time_of_a_cold_start(twin);  // The first start on a copy is slower, which would flatter the upgrade.
    starts.push_back(time_of_a_cold_start(twin));
    waits.push_back(longest_wait_in_an_upgrade(stage, crowd, *asker));
  }
  const std::size_t dropped = crowd.dropped();
  stage.stop();

  std::ranges::sort(waits);
  std::ranges::sort(starts);
  fmt::print(
      "dropped  held_ms  worst_held_ms  cold_start_ms  ratio\n{:>7}{:>9.0f}{:>15.0f}{:>15.0f}{:>7.2f}\n",
      dropped, waits[kRounds / 2].count() * 1e3, waits.back().count() * 1e3,
      starts[kRounds / 2].count() * 1e3, waits[kRounds / 2] / starts[kRounds / 2]);
}

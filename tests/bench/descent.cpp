// bench_descent depths [SEEDS]: how deep each bot gets with each class, and what kills it.
// bench_descent memory [RUNS [DEPTH]]: what so many runs at once add to the resident memory.
// bench_descent show SEED CLASS reflex|tactical: all that one bot typed and read.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <future>

#include "tests/support/program.hpp"
#include "tests/support/reading.hpp"
#include "tests/support/run_bots.hpp"

namespace riffle::test {
namespace {

std::string commonest_killers(const std::vector<RunOutcome>& runs) {
  constexpr std::size_t kListed = 6;
  std::map<std::string, int> deaths;
  for (const RunOutcome& run : runs) ++deaths[run.killer.empty() ? "(stuck)" : run.killer];
  std::vector<std::pair<std::string, int>> ranked{deaths.begin(), deaths.end()};
  std::ranges::stable_sort(ranked, std::greater{}, &std::pair<std::string, int>::second);
  ranked.resize(std::min(ranked.size(), kListed));
  std::string text;
  for (const auto& [killer, count] : ranked) text += fmt::format("{} {}, ", killer, count);
  return text + fmt::format("stuck {}", deaths["(stuck)"]);
}

std::string figures_for(const std::string& class_id, Wits wits, std::uint64_t seeds) {
  const auto defs = defs_of(zones_in("conf/zones"));
  std::vector<RunOutcome> runs;
  for (std::uint64_t seed = 1; seed <= seeds; ++seed)
    runs.push_back(bot_descends(defs, {seed}, class_id, wits));
  double depths = 0;
  for (const RunOutcome& run : runs) depths += run.depth;
  std::ranges::sort(runs, {}, &RunOutcome::score);
  const int score = runs[runs.size() / 2].score;
  std::ranges::sort(runs, {}, &RunOutcome::depth);
  return fmt::format("{:<9}{:<9} depth: median {}, mean {:.1f}, from {} to {}; median score {}\n    {}",
                     class_id, wits == Wits::reflex ? "reflex" : "tactical", runs[runs.size() / 2].depth,
                     depths / static_cast<double>(seeds), runs.front().depth, runs.back().depth, score,
                     commonest_killers(runs));
}

double resident_megabytes() {
  constexpr double kKilobytes = 1024;
  return number_after(contents_of("/proc/self/status"), "VmRSS:") / kKilobytes;
}

/// A command that only this has takes each run down, and then each explores a little.
void measure_memory(int runs, int depth) {
  Zones zones = zones_in("conf/zones");
  zones.at("packs/descent/descent.lua") += "zone:command('plunge', function(e) zone:descend(e.actor) end)";
  const double before = resident_megabytes();
  Scenario game{zones, {.start = "town:gate"}};
  std::vector<Scenario::Player> players;
  for (int run = 0; run < runs; ++run) {
    Scenario::Player player = players.emplace_back(game.join(fmt::format("Runner{}", run)));
    player.does("descent");
    for (int level = 1; level < depth; ++level) player.does_all({"plunge", "keep 1"});
    player.does("explore");
    game.forget_output();
    game.game().committed(game.game().take_changes().serial);
  }
  fmt::print("{} runs at depth {}: {:.0f} MB\n", game.game().counts().instances, depth,
             resident_megabytes() - before);
}

}  // namespace
}  // namespace riffle::test

int main(int argc, char** argv) {
  using namespace riffle::test;
  const Lines args{argv + 1, argv + argc};
  if (args.size() == 4 && args[0] == "show") {
    Lines transcript;
    bot_descends(defs_of(zones_in("conf/zones")), {std::stoull(args[1])}, args[2],
                 args[3] == "reflex" ? Wits::reflex : Wits::tactical, &transcript);
    fmt::print("{}\n", fmt::join(transcript, "\n"));
    return 0;
  }
  if (!args.empty() && args[0] == "memory") {
    measure_memory(args.size() > 1 ? std::stoi(args[1]) : 1000, args.size() > 2 ? std::stoi(args[2]) : 1);
    return 0;
  }
  const std::uint64_t seeds = args.size() > 1 ? std::stoull(args[1]) : 200;
  for (const Wits wits : {Wits::reflex, Wits::tactical}) {
    std::vector<std::future<std::string>> figures;
    for (const std::string& class_id : kDescentClasses)
      figures.push_back(std::async(std::launch::async, figures_for, class_id, wits, seeds));
    for (auto& each : figures) fmt::print("{}\n", each.get());
  }
}

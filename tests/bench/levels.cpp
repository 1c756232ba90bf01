// bench_levels FOLDER [RUNS]: how long a bot of each class takes to reach level 5 in tbaMUD's stock world,
// beside the times that levels.txt has from tbaMUD.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <fstream>
#include <numeric>
#include <sstream>

#include "tests/bench/novice.hpp"
#include "tests/support/program.hpp"
#include "tests/support/scenario.hpp"
#include "world/rulesets/circle/importing/importer.hpp"

namespace riffle::test {
namespace {

class ScenarioTerminal final : public Terminal {
 public:
  ScenarioTerminal(std::shared_ptr<const world::WorldDefs> defs, const std::string& class_id,
                   world::Seed seed)
      : game_{std::move(defs), {.seed = seed}}, player_(game_.join("Ada")) {
    player_.does_all({"class " + class_id, "sex female"});
  }

  std::string type(const std::string& line) override {
    player_.types(line);
    game_.advance(world::seconds(1));
    while (!game_.game().is_idle(player_.id)) game_.advance({1});
    return shown();
  }

  std::string wait(int seconds) override {
    game_.advance(world::seconds(seconds));
    return shown();
  }

  void return_to_life() override {}

  [[nodiscard]] double seconds_passed() override {
    return static_cast<double>(game_.game().now().count) / world::kTicksPerSecond;
  }

 private:
  std::string shown() { return fmt::format("{}", fmt::join(player_.reads(), "\n")); }

  Scenario game_;
  Scenario::Player player_;
};

/// Only the zones that the bot needs: those of the shared triggers, the staff, the town and the newbies.
Zones zones_for_novices(const std::filesystem::path& folder) {
  const auto read = [&](const std::string& name) -> std::optional<std::string> {
    const std::filesystem::path path = folder / name;
    if (!std::filesystem::is_regular_file(path)) return std::nullopt;
    if (path.filename() != "index") return contents_of(path);
    std::string index;
    for (const int zone : {0, 12, 30, 31, 186}) {
      const std::string file = fmt::format("{}.{}", zone, path.parent_path().filename().string());
      if (std::filesystem::exists(path.parent_path() / file)) index += file + "\n";
    }
    return index + "$\n";
  };
  return world::import_circle(folder.string(), read).files;
}

/// In minutes of game time.
struct Times {
  double median = 0;
  double mean = 0;
  double deaths = 0;  ///< In one run, on average.
};

Times times_in_riffle(const std::shared_ptr<const world::WorldDefs>& defs, const std::string& class_id,
                      int runs) {
  Times times;
  std::vector<double> minutes;
  for (int run = 1; run <= runs; ++run) {
    ScenarioTerminal terminal{defs, class_id, world::Seed{static_cast<std::uint64_t>(run)}};
    const Career career = play_to_level_five(terminal, class_id);
    minutes.push_back(career.minutes);
    times.mean += career.minutes / runs;
    times.deaths += static_cast<double>(career.deaths) / runs;
  }
  std::ranges::sort(minutes);
  times.median = std::midpoint(minutes[(minutes.size() - 1) / 2], minutes[minutes.size() / 2]);
  return times;
}

/// Returns whether the medians of each class agree within a fifth. A mean cannot decide that, since a rare
/// run with many deaths takes ten times as long as the others.
bool compare_times(const std::string& folder, int runs) {
  std::ifstream recorded{"tests/bench/levels.txt"};
  if (!recorded) throw std::runtime_error("run this from the root of the repository");
  const auto defs = defs_of(zones_for_novices(folder));
  fmt::print("Each cell has tbaMUD's figure, and then Riffle's.\n\n");
  fmt::print("| Class | Median minutes | Mean minutes | Deaths |\n|---|---|---|---|\n");
  bool do_all_agree = true;
  for (std::string line; std::getline(recorded, line);) {
    std::string class_id;
    Times theirs;
    if (!(std::istringstream{line} >> class_id >> theirs.median >> theirs.mean >> theirs.deaths)) continue;
    const Times ours = times_in_riffle(defs, class_id, runs);
    const double difference = ours.median / theirs.median - 1;
    fmt::print("| {} | {:.1f}, {:.1f} ({:+.0f}%) | {:.1f}, {:.1f} | {:.2f}, {:.2f} |\n", class_id,
               theirs.median, ours.median, 100 * difference, theirs.mean, ours.mean, theirs.deaths,
               ours.deaths);
    if (std::abs(difference) > 0.2) do_all_agree = false;
  }
  return do_all_agree;
}

}  // namespace
}  // namespace riffle::test

int main(int count, char** arguments) {
  const int runs = count > 2 ? std::atoi(arguments[2]) : 25;
  if (count < 2 || runs < 1) {
    fmt::print(stderr, "Usage: bench_levels FOLDER [RUNS]\n");
    return 2;
  }
  return riffle::test::compare_times(arguments[1], runs) ? 0 : 1;
}

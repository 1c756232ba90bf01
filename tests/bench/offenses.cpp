// bench_offenses [SIZE]: ranks every command by the work that it can cause. A line with far more than 10 ns
// for each unit does work that is not counted.

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include "tests/support/rudeness.hpp"

namespace {

using riffle::test::Offense;

void print(std::string_view heading, std::span<const Offense> offenses) {
  constexpr std::size_t kShown = 15;
  fmt::print("{}\n{:>10}{:>9}{:>9}  {:<26}{}\n", heading, "units", "ms", "ns/unit", "place", "line");
  for (const Offense& offense : offenses.first(std::min(offenses.size(), kShown))) {
    fmt::print("{:>10}{:>9.2f}{:>9.1f}  {:<26}{}\n", offense.work.units, offense.time.count() * 1e3,
               offense.time.count() * 1e9 / static_cast<double>(offense.work.units), offense.place,
               offense.line.substr(0, 40));
  }
}

}  // namespace

int main(int argc, char** argv) {
  std::vector<Offense> offenses = riffle::test::search_for_offenses(argc > 1 ? std::stoi(argv[1]) : 1000);
  print("By work:", offenses);
  std::ranges::sort(offenses, std::greater{}, &Offense::time);
  print("\nBy time:", offenses);
  std::erase_if(offenses, [](const Offense& offense) { return offense.time < std::chrono::milliseconds{1}; });
  std::ranges::sort(offenses, std::greater{},
                    [](const Offense& offense) { return offense.time / offense.work.units; });
  print("\nBy time for each unit, of those over 1 ms:", offenses);
}

#include "world/base/radix_sort.hpp"

#include <gtest/gtest.h>

#include "world/base/rng.hpp"

namespace riffle::test {
namespace {

TEST(RadixSort, GivesWhatAStableSortDoesWhateverTheSizeOfTheKeys) {
  using Keyed = std::pair<std::uint32_t, int>;
  world::Rng rng{world::Seed{1}};
  for (const std::uint32_t step : {0U, 1U, 5003U, 42'000'001U}) {
    std::vector<Keyed> list;
    for (int position = 0; position < 1000; ++position)
      list.emplace_back(static_cast<std::uint32_t>(rng.below(100)) * step, position);
    std::vector<Keyed> expected = list;
    std::ranges::stable_sort(expected, {}, &Keyed::first);
    world::radix_sort(list, [](const Keyed& one) { return one.first; });
    EXPECT_EQ(list, expected) << step;
  }
}

}  // namespace
}  // namespace riffle::test

#include "tests/simulation/simulation.hpp"

#include <gmock/gmock.h>

#include "tests/simulation/generated_zones.hpp"

namespace riffle::test {

using testing::StartsWith;

TEST(Simulation, KeepsTheInvariantsInSmallZones) {
  for (std::uint64_t seed = 1; seed <= 3; ++seed)
    EXPECT_THAT(simulate(fixture_zones(), "village", {seed}, 1500), StartsWith("ok"));
}

TEST(Simulation, KeepsTheInvariantsInTheShippedZonesAndRepeatsItself) {
  const std::string first = simulate(zones_in("conf/zones"), "town", {4}, 400);
  EXPECT_THAT(first, StartsWith("ok"));
  EXPECT_EQ(simulate(zones_in("conf/zones"), "town", {4}, 400), first);
}

class RandomEffects : public testing::TestWithParam<std::uint64_t> {};

TEST_P(RandomEffects, KeepTheInvariants) {
  const world::Seed seed{GetParam()};
  EXPECT_THAT(simulate(generated_zones(seed), "hub", seed, 800), StartsWith("ok"));
}

INSTANTIATE_TEST_SUITE_P(Simulation, RandomEffects, testing::Range<std::uint64_t>(1, 9));

}  // namespace riffle::test

#include "tests/simulation/simulation.hpp"

#include <gmock/gmock.h>

#include "tests/simulation/fair.hpp"
#include "tests/simulation/generated_zones.hpp"
#include "tests/support/circle_worlds.hpp"
#include "tests/support/stirring.hpp"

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

TEST(Simulation, LetsNothingCrossTheDoorOfTheDescent) {
  for (std::uint64_t seed = 1; seed <= 3; ++seed)
    EXPECT_THAT(simulate(quick_descent(), "gate", {seed}, 600), StartsWith("ok"));
}

TEST(Simulation, KeepsEveryItemAndCoinOfThoseWhoTradeAndRepeatsItself) {
  const std::string first = simulate_fair(with_fair(), {1}, 400);
  EXPECT_THAT(first, StartsWith("ok"));
  EXPECT_EQ(simulate_fair(with_fair(), {1}, 400), first);
}

TEST(Simulation, KeepsEveryItemAndCoinOfThoseWhoTradeInAnImportedWorld) {
  EXPECT_THAT(simulate_fair(with_fair(market_zones()), {2}, 400), StartsWith("ok"));
}

TEST(Simulation, KeepsTheInvariantsWithEveryPack) {
  EXPECT_THAT(simulate(with_every_pack(fixture_zones()), "village", {1}, 300), StartsWith("ok"));
}

class MarkedSimulation : public testing::TestWithParam<std::string> {};

TEST_P(MarkedSimulation, TellsNoWordThatIsNotInTheCatalog) {
  const std::map<std::string, Zones (*)()> worlds{
      {"village", fixture_zones}, {"gate", quick_descent}, {"8", market_with_neighbors}};
  const Zones zones = worlds.at(GetParam())();
  UnmarkedWords words{zones};
  words.allow("Ada Bram Cy Guestone Guesttwo Goodbye");
  EXPECT_THAT(simulate(zones, GetParam(), {1}, 800, &words), StartsWith("ok"));
  EXPECT_THAT(words.found(), testing::IsEmpty());
  EXPECT_GT(words.marked_texts(), 100U);
}

INSTANTIATE_TEST_SUITE_P(Simulation, MarkedSimulation, testing::Values("village", "gate", "8"));

class ImportedWorld : public testing::TestWithParam<std::uint64_t> {};

TEST_P(ImportedWorld, KeepsTheInvariantsBesideStandardZones) {
  EXPECT_THAT(simulate(market_with_neighbors(), "8", {GetParam()}, 2000), StartsWith("ok"));
}

INSTANTIATE_TEST_SUITE_P(Simulation, ImportedWorld, testing::Range<std::uint64_t>(1, 5));

class RandomEffects : public testing::TestWithParam<std::uint64_t> {};

TEST_P(RandomEffects, KeepTheInvariants) {
  const world::Seed seed{GetParam()};
  EXPECT_THAT(simulate(generated_zones(seed), "hub", seed, 800), StartsWith("ok"));
}

INSTANTIATE_TEST_SUITE_P(Simulation, RandomEffects, testing::Range<std::uint64_t>(1, 9));

class RandomScripts : public testing::TestWithParam<std::uint64_t> {};

TEST_P(RandomScripts, KeepTheInvariantsAndRepeatThemselves) {
  const world::Seed seed{GetParam()};
  const Zones zones = with_random_scripts(generated_zones(seed));
  const std::string first = simulate(zones, "hub", seed, 500);
  EXPECT_THAT(first, StartsWith("ok"));
  EXPECT_EQ(simulate(zones, "hub", seed, 500), first);
}

INSTANTIATE_TEST_SUITE_P(Simulation, RandomScripts, testing::Range<std::uint64_t>(1, 7));

TEST(RandomCalls, ReachEveryBindingAndBreakNothing) {
  Zones zones = with_random_scripts(generated_zones({1}));
  zones["hub.lua"] += R"(
    world:command('stir', function(e) stir.calls(e, 40) end)
    world:command('tally', function(e) for title in pairs(stir.succeeded) do e.actor:tell(title) end end))";
  Scenario game{zones, {.start = "hub"}};
  auto ada = game.join("Ada");
  for (int round = 0; round < 800; ++round) {
    ada.types("stir");
    game.advance({10});
    ada.reads();
    ASSERT_THAT(game.game().broken_invariants(), testing::IsEmpty()) << round;
  }
  for (const world::LogLine& line : game.take_log()) EXPECT_FALSE(line.is_error) << line.text;
  const Lines reached = game.join("Bram").answer_to("tally");
  for (const std::string& member : stirred_members())
    EXPECT_EQ(std::ranges::count(reached, member), 1) << member;
}

}  // namespace riffle::test

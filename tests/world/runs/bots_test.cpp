#include "tests/support/run_bots.hpp"
#include "tests/world/play/play.hpp"

namespace riffle::test {

class DescentClass : public testing::TestWithParam<std::string> {};

// The figures are bench_descent's. This keeps the screen-reader text enough to play by.
TEST_P(DescentClass, CanBePlayedToTheDeathByWordsAlone) {
  const RunOutcome run = bot_descends(defs_of(zones_in("conf/zones")), {1}, GetParam(), Wits::reflex);
  EXPECT_GT(run.score, 0);
  EXPECT_THAT(run.killer, Not(IsEmpty()));
}

INSTANTIATE_TEST_SUITE_P(Shipped, DescentClass, testing::ValuesIn(kDescentClasses));

}  // namespace riffle::test

#include "server/loop/game_clock.hpp"

#include <gtest/gtest.h>

namespace riffle::server {

using std::chrono::milliseconds;

class Ticking : public testing::Test {
 protected:
  std::int64_t tick_at(milliseconds time, std::optional<world::Tick> due = {}) {
    return clock.read(start + time, due).tick.count;
  }

  Clock::time_point start = Clock::now();
  GameClock clock{{100}, start, milliseconds{50}};
};

TEST_F(Ticking, FollowsRealTimeWhileNothingIsDue) { EXPECT_EQ(tick_at(milliseconds{260}), 105); }

TEST_F(Ticking, StopsAtEachTickInWhichSomethingIsDue) {
  EXPECT_EQ(tick_at(milliseconds{260}, {{102}}), 102);
  EXPECT_EQ(tick_at(milliseconds{261}, {{103}}), 103);
  EXPECT_EQ(tick_at(milliseconds{262}, {{109}}), 105);
}

TEST_F(Ticking, LeavesOutAPauseOfTheHost) {
  tick_at(milliseconds{100});
  const GameClock::Reading reading = clock.read(start + milliseconds{60'100}, {{700}});
  EXPECT_EQ(reading.tick.count, 102);
  EXPECT_EQ(reading.pause, milliseconds{60'000});
  EXPECT_EQ(tick_at(milliseconds{60'150}), 103);
}

TEST_F(Ticking, LetsGoOfTimeThatASlowWorldCannotMakeUpAndReportsTheLag) {
  for (int step = 1; step <= 100; ++step) tick_at(milliseconds{100} * step, world::Tick{100 + step});
  EXPECT_GT(clock.lag(start + milliseconds{10'000}), milliseconds{9000});
  EXPECT_EQ(tick_at(milliseconds{10'000}), 211);
  EXPECT_EQ(clock.lag(start + milliseconds{10'000}), milliseconds{0});
}

}  // namespace riffle::server

#include "server/loop/game_clock.hpp"

namespace riffle::server {
namespace {

/// Up to this much is made up for, a tick at a time. Any more is let go.
constexpr Clock::duration kMostMadeUp = 2 * GameClock::kHeartbeat;

}  // namespace

Clock::time_point GameClock::time_of(world::Tick tick) const {
  return started_ + (tick - first_tick_).count * tick_length_;
}

GameClock::Reading GameClock::read(Clock::time_point now, std::optional<world::Tick> due) {
  const Clock::duration gap = now - last_read_;
  const Clock::duration pause = gap > kMostMadeUp ? gap : Clock::duration{};
  last_read_ = now;
  started_ += pause;
  if (behind_since_) *behind_since_ += pause;

  const world::Tick tick = first_tick_ + world::Ticks{(now - started_) / tick_length_};
  if (!due || *due >= tick) {
    behind_since_.reset();
    return {tick, pause};
  }
  if (!behind_since_) behind_since_ = time_of(*due);
  started_ += std::max(now - time_of(*due + world::Ticks{1}) - kMostMadeUp, Clock::duration{});
  return {*due, pause};
}

}  // namespace riffle::server

#pragma once

#include <chrono>
#include <optional>
#include "server/loop/event_loop.hpp"
#include "world/base/units.hpp"

namespace riffle::server {

/// Says which tick it is. Game time follows real time, but not through a pause of the host, and never gets
/// far ahead of what the world has managed to do.
class GameClock {
 public:
  /// It has to be read this often. A much longer gap is taken for a pause.
  static constexpr std::chrono::milliseconds kHeartbeat{250};

  struct Reading {
    world::Tick tick;
    Clock::duration pause{};  ///< That has just been left out of game time.
  };

  GameClock(world::Tick tick, Clock::time_point now, Clock::duration tick_length)
      : first_tick_(tick), started_(now), last_read_(now), tick_length_(tick_length) {}

  /// The tick to advance to. That is no further than `due`, so that sockets are read between any two ticks
  /// in which something happens.
  Reading read(Clock::time_point now, std::optional<world::Tick> due);
  [[nodiscard]] Clock::time_point time_of(world::Tick tick) const;
  /// For how long the world has had a tick overdue without a break.
  [[nodiscard]] Clock::duration lag(Clock::time_point now) const { return now - behind_since_.value_or(now); }

 private:
  world::Tick first_tick_;
  Clock::time_point started_;
  Clock::time_point last_read_;
  Clock::duration tick_length_;
  std::optional<Clock::time_point> behind_since_;
};

}  // namespace riffle::server

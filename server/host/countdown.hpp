#pragma once

#include <functional>
#include <optional>
#include <string>

#include "server/loop/world_driver.hpp"

namespace riffle::server {

/// Tells the players, more and more often, how long is left until the server shuts down.
class Countdown {
 public:
  Countdown(EventLoop& loop, WorldDriver& driver, std::function<void()> shut_down)
      : driver_(driver), shut_down_(std::move(shut_down)), alarm_(loop) {}

  /// It replaces any earlier one.
  void start(std::chrono::milliseconds length, std::string reason);
  /// False if there was none.
  bool call_off();
  [[nodiscard]] std::optional<std::chrono::milliseconds> time_left() const;

 private:
  void announce(std::chrono::milliseconds left);

  WorldDriver& driver_;
  std::function<void()> shut_down_;
  std::optional<Clock::time_point> end_;
  std::string reason_;
  Alarm alarm_;
};

}  // namespace riffle::server

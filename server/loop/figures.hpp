#pragma once

#include <array>
#include <chrono>
#include <cstdint>

#include "world/game/game.hpp"

namespace riffle::server {

/// How long something has taken, each time since start-up.
struct Timings {
  static constexpr std::array kBounds{0.0001, 0.0005, 0.001, 0.005, 0.01, 0.05, 0.1, 0.5, 1.0, 5.0};  // s
  /// Those over the bound before and at most this one. The ones over the last bound are only in `count`.
  std::array<std::uint64_t, kBounds.size()> buckets{};
  std::uint64_t count = 0;
  double total_seconds = 0;

  void add(std::chrono::duration<double> taken) {
    ++count;
    total_seconds += taken.count();
    for (std::size_t i = 0; i < kBounds.size(); ++i) {
      if (taken.count() > kBounds[i]) continue;
      ++buckets[i];
      break;
    }
  }
};

struct ServerFigures {
  world::GameCounts game;
  std::size_t connections = 0;
  std::size_t playing = 0;  ///< Connections that are logged in.
  std::uint64_t refused_connections = 0;
  std::uint64_t failed_logins = 0;
  std::uint64_t failed_commits = 0;
  Timings ticks;  ///< The work of each tick in which something was due.
  Timings commits;
  std::chrono::system_clock::time_point started;
  /// How long the world has been overdue for a tick. Zero on a healthy server.
  std::chrono::milliseconds tick_lag{};
  bool storage_stalled = false;
};

}  // namespace riffle::server

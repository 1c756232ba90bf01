#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <string>

namespace boost::asio {
class io_context;
}

namespace riffle::server {

using Clock = std::chrono::steady_clock;

inline std::chrono::sys_seconds wall_time() {
  return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
}

/// "2026-12-25 18:30 UTC"
std::string spelled(std::chrono::sys_seconds time);

/// The one thread that owns the world and the sockets. It keeps Asio out of all that needs no socket.
class EventLoop {
 public:
  EventLoop();
  EventLoop(const EventLoop&) = delete;
  EventLoop& operator=(const EventLoop&) = delete;
  ~EventLoop();

  /// Any thread may call it.
  void post(std::function<void()> task);
  /// For SIGTERM and SIGINT.
  void on_stop_signal(std::function<void()> handler);
  /// For each SIGHUP.
  void on_hangup(std::function<void()> handler);
  void run();
  void stop();
  [[nodiscard]] boost::asio::io_context& io();

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

/// Calls a function at a time, unless it is set again, cancelled or destroyed first.
class Alarm {
 public:
  explicit Alarm(EventLoop& loop) : loop_(loop) {}
  Alarm(const Alarm&) = delete;
  Alarm& operator=(const Alarm&) = delete;
  ~Alarm() = default;

  void set(Clock::time_point when, std::function<void()> ring);
  void set(Clock::duration after, std::function<void()> ring) { set(Clock::now() + after, std::move(ring)); }
  void cancel() { timer_.reset(); }

 private:
  EventLoop& loop_;
  std::shared_ptr<void> timer_;
};

}  // namespace riffle::server

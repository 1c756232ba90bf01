#include "server/loop/event_loop.hpp"

#include <fmt/chrono.h>

#include <utility>
// Boost 1.81's Asio uses std::exchange without including it.
#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <csignal>

namespace riffle::server {

std::string spelled(std::chrono::sys_seconds time) {
  return fmt::format("{:%Y-%m-%d %H:%M} UTC", fmt::gmtime(std::chrono::system_clock::to_time_t(time)));
}

struct EventLoop::Parts {
  // Other threads only ever post, so the sockets need no locks.
  boost::asio::io_context io{BOOST_ASIO_CONCURRENCY_HINT_UNSAFE_IO};
  boost::asio::signal_set signals{io};
  boost::asio::signal_set hangups{io};
};

EventLoop::EventLoop() : parts_(std::make_unique<Parts>()) {}
EventLoop::~EventLoop() = default;

void EventLoop::post(std::function<void()> task) { boost::asio::post(parts_->io, std::move(task)); }

void EventLoop::on_stop_signal(std::function<void()> handler) {
  parts_->signals.add(SIGTERM);
  parts_->signals.add(SIGINT);
  parts_->signals.async_wait(
      [handler = std::move(handler)](boost::system::error_code cancelled, int /*signal*/) {
        if (!cancelled) handler();
      });
}

void EventLoop::on_hangup(std::function<void()> handler) {
  parts_->hangups.add(SIGHUP);
  parts_->hangups.async_wait(
      [this, handler = std::move(handler)](boost::system::error_code cancelled, int /*signal*/) {
        if (cancelled) return;
        handler();
        on_hangup(handler);
      });
}

void EventLoop::run() { parts_->io.run(); }
void EventLoop::stop() { parts_->io.stop(); }
boost::asio::io_context& EventLoop::io() { return parts_->io; }

void Alarm::set(Clock::time_point when, std::function<void()> ring) {
  const auto timer = std::make_shared<boost::asio::steady_timer>(loop_.io(), when);
  timer_ = timer;
  timer->async_wait([alive = std::weak_ptr{timer}, ring = std::move(ring)](boost::system::error_code) {
    if (!alive.expired()) ring();
  });
}

}  // namespace riffle::server

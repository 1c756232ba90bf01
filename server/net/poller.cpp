#include "server/net/poller.hpp"

#include <sys/epoll.h>

#include <algorithm>
#include <array>
#include <utility>
// Boost 1.81's Asio uses std::exchange without including it.
#include <boost/asio/io_context.hpp>
#include <boost/asio/posix/stream_descriptor.hpp>
#include <span>
#include <system_error>

namespace riffle::server {

/// An epoll set of its own, which the event loop watches as one descriptor.
class Poller::Parts : public std::enable_shared_from_this<Parts> {
 public:
  explicit Parts(EventLoop& loop) : set_(loop.io()) {
    const int set = ::epoll_create1(EPOLL_CLOEXEC);
    if (set < 0) throw std::system_error(errno, std::generic_category(), "cannot watch sockets");
    set_.assign(set);
  }

  void await() {
    set_.async_wait(boost::asio::posix::descriptor_base::wait_read,
                    [alive = weak_from_this()](boost::system::error_code cancelled) {
                      if (const auto self = alive.lock(); self && !cancelled) self->dispatch();
                    });
  }

  bool control(int operation, int socket, Watcher* watcher, Interest interest) {
    epoll_event event{(interest.reading ? EPOLLIN : 0U) | (interest.writing ? EPOLLOUT : 0U),
                      {.ptr = watcher}};
    return ::epoll_ctl(set_.native_handle(), operation, socket, &event) == 0;
  }

  int descriptor() { return set_.native_handle(); }

  void forget(const Watcher& watcher) {
    for (epoll_event& event : ready_) {
      if (event.data.ptr == &watcher) event.data.ptr = nullptr;
    }
  }

 private:
  /// No more than these are served before the loop's other work gets its turn.
  static constexpr int kAtATime = 64;

  void dispatch() {
    const int count = ::epoll_wait(set_.native_handle(), events_.data(), kAtATime, 0);
    ready_ = std::span{events_}.first(static_cast<std::size_t>(std::max(count, 0)));
    for (const epoll_event& event : ready_) __builtin_prefetch(event.data.ptr);
    for (const epoll_event& event : ready_) {
      if (auto* watcher = static_cast<Watcher*>(event.data.ptr)) {
        watcher->on_ready(
            {.reading = (event.events & EPOLLIN) != 0, .writing = (event.events & EPOLLOUT) != 0},
            (event.events & (EPOLLERR | EPOLLHUP)) != 0);
      }
    }
    ready_ = {};
    await();
  }

  boost::asio::posix::stream_descriptor set_;
  std::array<epoll_event, kAtATime> events_{};
  std::span<epoll_event> ready_;  ///< Being served. A watcher that has gone meanwhile is null.
};

Poller::Poller(EventLoop& loop) : parts_(std::make_shared<Parts>(loop)) { parts_->await(); }
Poller::~Poller() = default;

bool Poller::add(int socket, Watcher& watcher) {
  return parts_->control(EPOLL_CTL_ADD, socket, &watcher, {.reading = true});
}

void Poller::change(int socket, Watcher& watcher, Interest interest) {
  parts_->control(EPOLL_CTL_MOD, socket, &watcher, interest);
}

void Poller::remove(int socket, const Watcher& watcher) {
  parts_->control(EPOLL_CTL_DEL, socket, nullptr, {});
  parts_->forget(watcher);
}

int Poller::descriptor() const { return parts_->descriptor(); }

}  // namespace riffle::server

#pragma once

#include <memory>
#include "server/loop/event_loop.hpp"

namespace riffle::server {

/// Says when sockets are ready. Asio tries each read before it waits, which costs a wasted system call for
/// each command and a buffer for each connection. With this, all connections can share one buffer.
class Poller {
 public:
  struct Interest {
    bool reading = false;
    bool writing = false;
    bool operator==(const Interest&) const = default;
  };

  class Watcher {
   public:
    virtual ~Watcher() = default;
    /// Also if the socket has failed, whatever was asked for.
    virtual void on_ready(Interest ready, bool has_failed) = 0;
  };

  /// Throws `std::system_error`.
  explicit Poller(EventLoop& loop);
  Poller(const Poller&) = delete;
  Poller& operator=(const Poller&) = delete;
  ~Poller();

  /// Starts with reading. False if the system has no room for another.
  [[nodiscard]] bool add(int socket, Watcher& watcher);
  void change(int socket, Watcher& watcher, Interest interest);
  /// Before the socket is closed, or the watcher destroyed.
  void remove(int socket, const Watcher& watcher);

  [[nodiscard]] int descriptor() const;

 private:
  class Parts;
  std::shared_ptr<Parts> parts_;
};

}  // namespace riffle::server

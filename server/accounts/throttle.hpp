#pragma once

#include <chrono>
#include <deque>
#include <map>

#include "server/base/address.hpp"

namespace riffle::server {

/// Counts what each address has done within a sliding window of time.
class Throttle {
 public:
  using Time = std::chrono::steady_clock::time_point;

  explicit Throttle(std::chrono::seconds window) : window_(window) {}

  void add(const Address& address, Time now);
  [[nodiscard]] int count(const Address& address, Time now);

 private:
  std::chrono::seconds window_;
  std::deque<std::pair<Time, Address>> events_;
  std::map<Address, int> counts_;
};

/// How long a password waits to be checked, after so many wrong ones from its address. It is never refused,
/// and other addresses never wait, so guessing cannot lock an owner out.
std::chrono::seconds guessing_delay(int wrong, int allowed);

}  // namespace riffle::server

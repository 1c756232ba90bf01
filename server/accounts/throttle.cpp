#include "server/accounts/throttle.hpp"

#include <algorithm>

namespace riffle::server {

void Throttle::add(const Address& address, Time now) {
  events_.emplace_back(now, address.subscriber());
  ++counts_[address.subscriber()];
}

int Throttle::count(const Address& address, Time now) {
  for (; !events_.empty() && now - events_.front().first >= window_; events_.pop_front()) {
    if (const auto entry = counts_.find(events_.front().second); --entry->second == 0) counts_.erase(entry);
  }
  const auto entry = counts_.find(address.subscriber());
  return entry == counts_.end() ? 0 : entry->second;
}

std::chrono::seconds guessing_delay(int wrong, int allowed) {
  constexpr int kMostDoublings = 5;
  return std::chrono::seconds{wrong < allowed ? 0 : 1 << std::min(wrong - allowed, kMostDoublings)};
}

}  // namespace riffle::server

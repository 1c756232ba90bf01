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

std::optional<std::chrono::seconds> PasswordTurns::take_turn(world::CharacterId account, Throttle::Time now) {
  constexpr std::chrono::seconds kWidestSpacing{8};
  constexpr std::chrono::minutes kLongestWait{1};
  Tries& tries = tries_[account];
  if (now - tries.last_turn > kLongestWait) tries.count = 0;
  const Throttle::Time turn =
      std::max(now, tries.last_turn + std::min(guessing_delay(tries.count, free_tries_), kWidestSpacing));
  if (turn - now > kLongestWait) return std::nullopt;
  tries = {tries.count + 1, turn};
  return std::chrono::ceil<std::chrono::seconds>(turn - now);
}

std::chrono::seconds guessing_delay(int wrong, int allowed) {
  constexpr int kMostDoublings = 5;
  return std::chrono::seconds{wrong < allowed ? 0 : 1 << std::min(wrong - allowed, kMostDoublings)};
}

}  // namespace riffle::server

#include "server/accounts/connection_limiter.hpp"

#include <algorithm>

namespace riffle::server {

void Pass::Return::operator()(ConnectionLimiter* limiter) const { limiter->release(address); }

std::variant<Pass, TurnedAway> ConnectionLimiter::admit(const Address& address) {
  const auto refuse = [&](TurnedAway why) {
    ++refusals_;
    return why;
  };
  if (std::ranges::any_of(banned_, [&](const auto& range) { return range.contains(address); })) {
    return refuse({"Your address is banned from this server."});
  }
  if (connections_ >= limits_.connections) return refuse(kFull);
  if (!is_exempt(address)) {
    std::size_t& count = by_subscriber_[address.subscriber()];
    if (count >= limits_.per_address) return refuse({"Too many connections from your address."});
    ++count;
  }
  ++connections_;
  return Pass{*this, address};
}

bool ConnectionLimiter::is_exempt(const Address& address) const {
  return std::ranges::any_of(limits_.exempt, [&](const auto& range) { return range.contains(address); });
}

void ConnectionLimiter::release(const Address& address) {
  --connections_;
  if (is_exempt(address)) return;
  const auto entry = by_subscriber_.find(address.subscriber());
  if (--entry->second == 0) by_subscriber_.erase(entry);
}

}  // namespace riffle::server

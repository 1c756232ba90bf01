#include "server/accounts/connection_limiter.hpp"

#include <algorithm>

namespace riffle::server {
namespace {

bool is_among(const std::vector<AddressRange>& ranges, const Address& address) {
  return std::ranges::any_of(ranges, [&](const AddressRange& range) { return range.contains(address); });
}

}  // namespace

void Pass::Return::operator()(ConnectionLimiter* limiter) const {
  limiter->release(address, counts_for_address);
}

std::variant<Pass, TurnedAway> ConnectionLimiter::admit(const Address& address) {
  for (const auto& [range, refusal] : banned_) {
    if (range.contains(address)) return refuse({refusal});
  }
  if (connections_ >= limits_.connections) return refuse(kFull);
  if (is_exempt(address)) return issue(address, false);
  if (const auto count = by_subscriber_.find(address.subscriber());
      count != by_subscriber_.end() && count->second >= limits_.per_address)
    return refuse({"Too many connections from your address."});
  return issue(address, true);
}

std::variant<Pass, TurnedAway> ConnectionLimiter::admit_proxy(const Address& address) {
  if (connections_ >= limits_.connections) return refuse(kFull);
  return issue(address, false);
}

bool ConnectionLimiter::is_exempt(const Address& address) const { return is_among(limits_.exempt, address); }
bool ConnectionLimiter::is_proxy(const Address& address) const { return is_among(limits_.proxies, address); }

Pass ConnectionLimiter::issue(const Address& address, bool counts_for_address) {
  ++connections_;
  if (counts_for_address) ++by_subscriber_[address.subscriber()];
  return Pass{*this, {address, counts_for_address}};
}

TurnedAway ConnectionLimiter::refuse(TurnedAway why) {
  ++refusals_;
  return why;
}

void ConnectionLimiter::release(const Address& address, bool counts_for_address) {
  --connections_;
  if (!counts_for_address) return;
  const auto entry = by_subscriber_.find(address.subscriber());
  if (--entry->second == 0) by_subscriber_.erase(entry);
}

}  // namespace riffle::server

#include "server/accounts/connection_limiter.hpp"

#include <algorithm>

namespace riffle::server {
namespace {

/// One page asks for all its files at once.
constexpr std::size_t kRequestsForEachLink = 8;

bool is_among(const std::vector<AddressRange>& ranges, const Address& address) {
  return std::ranges::any_of(ranges, [&](const AddressRange& range) { return range.contains(address); });
}

}  // namespace

void Pass::Return::operator()(ConnectionLimiter* limiter) const { limiter->release(address, allowance); }

std::variant<Pass, TurnedAway> ConnectionLimiter::admit(const Address& address, Allowance allowance) {
  for (const auto& [range, refusal] : banned_) {
    if (range.contains(address)) return refuse({refusal});
  }
  if (connections_ >= limits_.connections) return refuse({kFull});
  if (is_exempt(address)) return issue(address, Allowance::none);
  if (is_at_limit(address, allowance))
    return refuse({world::wording<"server.too_many_connections", "Too many connections from your address.">});
  return issue(address, allowance);
}

std::variant<Pass, TurnedAway> ConnectionLimiter::admit_proxy(const Address& address) {
  if (connections_ >= limits_.connections) return refuse({kFull});
  return issue(address, Allowance::none);
}

bool ConnectionLimiter::is_at_limit(const Address& address, Allowance allowance) const {
  const std::size_t most =
      limits_.per_address * (allowance == Allowance::requests ? kRequestsForEachLink : 1);
  const auto count = by_subscriber_.find({address.subscriber(), allowance});
  return count != by_subscriber_.end() && count->second >= most;
}

bool ConnectionLimiter::is_exempt(const Address& address) const { return is_among(limits_.exempt, address); }
bool ConnectionLimiter::is_proxy(const Address& address) const { return is_among(limits_.proxies, address); }

Pass ConnectionLimiter::issue(const Address& address, Allowance allowance) {
  ++connections_;
  if (allowance != Allowance::none) ++by_subscriber_[{address.subscriber(), allowance}];
  return Pass{*this, {address, allowance}};
}

TurnedAway ConnectionLimiter::refuse(TurnedAway why) {
  ++refusals_;
  return why;
}

void ConnectionLimiter::release(const Address& address, Allowance allowance) {
  --connections_;
  if (allowance == Allowance::none) return;
  const auto entry = by_subscriber_.find({address.subscriber(), allowance});
  if (--entry->second == 0) by_subscriber_.erase(entry);
}

}  // namespace riffle::server

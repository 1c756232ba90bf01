#include "server/http/forwarding.hpp"

#include <algorithm>

#include "world/base/words.hpp"

namespace riffle::server::http {
namespace {

/// Some proxies write "192.0.2.7:50000" or "[2001:db8::7]:50000".
std::string_view without_port(std::string_view entry) {
  if (entry.starts_with('[')) return entry.substr(1, entry.find(']') - 1);
  return std::ranges::count(entry, ':') == 1 ? entry.substr(0, entry.find(':')) : entry;
}

}  // namespace

std::optional<Address> forwarded_client(std::string_view forwarded_for, const Address& proxy,
                                        const ConnectionLimiter& limiter) {
  const std::string spaced = world::replaced(forwarded_for, ",", " ");
  std::vector<std::string_view> hops = world::split_words(spaced);
  std::optional<Address> client = proxy;
  for (; !hops.empty() && client && limiter.is_proxy(*client); hops.pop_back())
    client = Address::parse(without_port(hops.back()));
  return client;
}

}  // namespace riffle::server::http

#include "server/http/hosts.hpp"

#include <algorithm>

#include "server/base/address.hpp"
#include "world/base/words.hpp"

namespace riffle::server::http {
namespace {

/// From "https://Example.org:8443/", or any part of that.
std::string host_name_in(std::string_view written) {
  if (const std::size_t scheme = written.find("://"); scheme != std::string_view::npos)
    written.remove_prefix(scheme + 3);
  if (written.starts_with('[')) return std::string{written.substr(1, written.find(']') - 1)};
  written = written.substr(0, written.find_first_of(":/"));
  if (written.ends_with('.')) written.remove_suffix(1);
  return world::lowercase(written);
}

}  // namespace

OwnHosts::OwnHosts(const Settings& settings, const ListenAddress& where)
    : names_{"localhost", host_name_in(settings.listing.host)},
      takes_any_(settings.http.hosts.empty() &&
                 !Address::parse(where.address).value_or(Address{}).is_loopback()) {
  for (const std::string& host : settings.http.hosts) names_.push_back(host_name_in(host));
  for (const std::string& origin : settings.http.origins) names_.push_back(host_name_in(origin));
}

bool OwnHosts::include(std::string_view host) const {
  const std::string name = host_name_in(host);
  // A request that names no host comes from no browser.
  return takes_any_ || host.empty() || Address::parse(name) || name.ends_with(".localhost") ||
         std::ranges::count(names_, name) > 0;
}

}  // namespace riffle::server::http

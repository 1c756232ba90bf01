#include "server/http/origin.hpp"

#include <algorithm>

#include "world/base/words.hpp"

namespace riffle::server::http {
namespace {

/// As browsers write it: lower case, with no closing slash and no default port.
std::string canonical_origin(std::string_view written) {
  std::string origin = world::lowercase(written);
  if (origin.ends_with('/')) origin.pop_back();
  const std::string_view default_port = origin.starts_with("https://") ? ":443" : ":80";
  if (origin.ends_with(default_port)) origin.resize(origin.size() - default_port.size());
  return origin;
}

}  // namespace

bool origin_allowed(const Request& request, std::span<const std::string> others) {
  if (request.origin.empty()) return true;
  const auto matches = [origin = canonical_origin(request.origin)](const std::string& allowed) {
    return canonical_origin(allowed) == origin;
  };
  // Behind a proxy that ends TLS, the server's own page has the https scheme.
  const auto is_at = [&](const std::string& host) {
    return matches("http://" + host) || matches("https://" + host);
  };
  // nginx's `$host` leaves the port out, and only a proxy that is trusted may.
  const std::string port = request.origin.substr(std::min(request.origin.rfind(':'), request.origin.size()));
  const bool own =
      !request.host.empty() && (is_at(request.host) || (request.is_from_proxy && is_at(request.host + port)));
  return own || std::ranges::any_of(others, matches);
}

}  // namespace riffle::server::http

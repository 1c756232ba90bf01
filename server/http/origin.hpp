#pragma once

#include <span>
#include <string>

#include "server/http/exchange.hpp"

namespace riffle::server::http {

/// Whether the page behind a request may open a WebSocket: the server's own, or one of `others`. Browsers
/// always send `Origin`, so a request without one comes from a program, which could as well use telnet.
bool origin_allowed(const Request& request, std::span<const std::string> others);

}  // namespace riffle::server::http

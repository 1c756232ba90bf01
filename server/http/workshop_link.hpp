#pragma once

#include <memory>

#include "server/config/settings.hpp"
#include "server/http/wire/connection.hpp"
#include "server/net/services.hpp"

namespace riffle::server::http {

/// Answers the workshop's page, one request at a time. Its token and rights are checked at each.
std::unique_ptr<Receiver> workshop_link(WebSocket& socket, Services& services, Pass pass,
                                        const Settings& settings);

}  // namespace riffle::server::http

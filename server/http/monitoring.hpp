#pragma once

#include "server/http/exchange.hpp"
#include "server/net/services.hpp"

namespace riffle::server::http {

/// `/healthz`. It is answered on the world's thread, so a thread that hangs fails the check by its silence.
Response health_response(const ServerFigures& figures);

/// `/metrics`, in Prometheus's text format.
Response metrics_response(const ServerFigures& figures, std::size_t queued_commands);

}  // namespace riffle::server::http

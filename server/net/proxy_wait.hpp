#pragma once

#include <chrono>
#include <functional>
#include <optional>

#include "server/net/listener.hpp"

namespace riffle::server {

/// Reads a PROXY header, and no byte past it. Then it calls `then` with the client's address. If the header
/// is broken or does not come, it logs that, and calls `then` with none.
void await_proxy_header(Socket socket, const Address& proxy, std::chrono::seconds patience,
                        std::function<void(Socket, std::optional<Address>)> then);

}  // namespace riffle::server

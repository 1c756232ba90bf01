#pragma once

#include <optional>
#include <string_view>

#include "server/accounts/connection_limiter.hpp"

namespace riffle::server::http {

/// Each proxy adds its peer to the end of X-Forwarded-For, and a client can write anything before that. So
/// the client is the last one that is no trusted proxy. Nothing, if that entry is no address.
std::optional<Address> forwarded_client(std::string_view forwarded_for, const Address& proxy,
                                        const ConnectionLimiter& limiter);

}  // namespace riffle::server::http

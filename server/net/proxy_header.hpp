#pragma once

#include <optional>
#include <string_view>

#include "server/base/address.hpp"

// HAProxy's PROXY protocol, versions 1 and 2. It does no I/O.

namespace riffle::server {

struct ProxyHeader {
  enum class State : std::uint8_t { unfinished, whole, broken };

  State state = State::unfinished;
  std::size_t bytes = 0;          ///< Of a whole one. What follows is the client's.
  std::optional<Address> client;  ///< Unset if the proxy speaks for itself, as in a health check.
  std::string_view fault;         ///< Of a broken one.
};

/// `bytes` is all that has come so far.
ProxyHeader read_proxy_header(std::string_view bytes);

}  // namespace riffle::server

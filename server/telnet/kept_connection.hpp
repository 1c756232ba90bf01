#pragma once

#include <optional>
#include <set>
#include <string>

#include "protocol/telnet/telnet.hpp"
#include "server/session/link.hpp"

namespace riffle::server {

/// A telnet connection on its way from one program to the next.
struct KeptConnection {
  int socket = -1;
  Address address;
  protocol::Conversation conversation;
  std::optional<std::set<std::string>> gmcp_modules;
  SessionSoFar session;
  std::string unread;
  std::string unsent;
};

}  // namespace riffle::server

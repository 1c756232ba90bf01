#pragma once

#include <optional>
#include <set>
#include <string>

#include "protocol/telnet/telnet.hpp"
#include "world/base/boxed.hpp"
#include "world/engine/boundary/inputs.hpp"

namespace riffle::server {

/// Which GMCP modules a client has said that it supports.
class GmcpModules {
 public:
  using Named = std::optional<std::set<std::string>>;

  explicit GmcpModules(Named modules = {});
  [[nodiscard]] Named named() const { return modules_ ? Named{*modules_} : std::nullopt; }

  /// Anything but a well-formed `Core.Supports` message is ignored.
  void take(const protocol::GmcpMessage& message);
  /// A module covers those under it. Until the client says otherwise, it gets the standard messages.
  [[nodiscard]] world::Topics topics() const;
  /// For a message of a script's own. A client that has named no modules gets them all.
  [[nodiscard]] bool wants_from_script(std::string_view message) const;

 private:
  world::Boxed<std::set<std::string>> modules_;  ///< In lower case.
};

}  // namespace riffle::server

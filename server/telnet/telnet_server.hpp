#pragma once

#include <memory>
#include <optional>
#include <string>

#include "server/config/settings.hpp"
#include "server/net/services.hpp"
#include "server/telnet/tls.hpp"

namespace riffle::server {

/// One port's telnet connections, in the clear or inside TLS. Destroying it ends them.
class TelnetServer {
 public:
  /// Throws `std::runtime_error` if it cannot listen.
  TelnetServer(Services& services, const Settings& settings, const ListenAddress& where,
               std::optional<TlsContext> tls = {});
  TelnetServer(const TelnetServer&) = delete;
  TelnetServer& operator=(const TelnetServer&) = delete;
  ~TelnetServer();

  [[nodiscard]] std::string address() const;
  /// For connections from now on.
  void renew(TlsContext tls);
  void stop_listening();

 private:
  struct Parts;
  class Connection;
  std::unique_ptr<Parts> parts_;
};

}  // namespace riffle::server

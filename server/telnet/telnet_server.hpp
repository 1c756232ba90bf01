#pragma once

#include <memory>
#include <optional>
#include <string>

#include "server/config/settings.hpp"
#include "server/net/services.hpp"
#include "server/telnet/kept_connection.hpp"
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

  // For an upgrade, and only in the clear.
  void prepare_to_hand_over();
  /// The sockets stay open, and nothing more may be done with them here.
  void hand_over(std::vector<KeptConnection>& into);
  [[nodiscard]] int poller_descriptor() const;
  void take_over(const KeptConnection& kept);

 private:
  struct Parts;
  class Connection;
  std::unique_ptr<Parts> parts_;
};

}  // namespace riffle::server

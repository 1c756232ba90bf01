#pragma once

#include <memory>
#include <string>

#include "server/config/settings.hpp"
#include "server/http/routes.hpp"
#include "server/net/services.hpp"

namespace riffle::server::http {

/// The web page, its WebSocket, and the routes for monitoring. Destroying it ends its connections.
class HttpServer {
 public:
  /// Throws `std::runtime_error` if it cannot listen.
  HttpServer(Services& services, const Settings& settings, const ListenAddress& where, Purpose purpose);
  HttpServer(const HttpServer&) = delete;
  HttpServer& operator=(const HttpServer&) = delete;
  ~HttpServer();

  [[nodiscard]] std::string address() const;
  void stop_listening();
  /// Whether every request that has come has had its answer.
  [[nodiscard]] bool is_quiet() const;

 private:
  class Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace riffle::server::http

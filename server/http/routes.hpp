#pragma once

#include <map>
#include <string>
#include <variant>

#include "server/config/settings.hpp"
#include "server/http/exchange.hpp"
#include "server/http/images.hpp"
#include "server/net/services.hpp"

namespace riffle::server::http {

/// The request may become a WebSocket into the game.
struct Play {};

using Route = std::variant<Response, ImageFile, Play>;

/// Decides what each request gets. It touches no socket and no file.
class Routes {
 public:
  Routes(const Settings& settings, const Services& services);

  [[nodiscard]] Route route(const Request& request) const;

 private:
  HttpSettings settings_;
  const Services& services_;
  std::map<std::string, Response, std::less<>> page_;  ///< By path.
};

}  // namespace riffle::server::http

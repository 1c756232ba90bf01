#pragma once

#include <functional>
#include <map>
#include <memory>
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
  Routes(const Settings& settings, std::function<ServerFigures()> figures,
         std::function<std::shared_ptr<const world::Atlas>()> atlas);

  [[nodiscard]] Route route(const Request& request) const;

 private:
  HttpSettings settings_;
  std::function<ServerFigures()> figures_;
  std::function<std::shared_ptr<const world::Atlas>()> atlas_;
  std::map<std::string, Response, std::less<>> page_;  ///< By path.
};

}  // namespace riffle::server::http

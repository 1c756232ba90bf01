#pragma once

#include <map>
#include <string>
#include <variant>

#include <span>
#include "server/config/settings.hpp"
#include "server/http/exchange.hpp"
#include "server/http/hosts.hpp"
#include "server/http/images.hpp"
#include "server/http/page_words.hpp"
#include "server/net/services.hpp"
#include "world/base/embedded_file.hpp"

namespace riffle::server::http {

// With each of these three, the request may become a WebSocket.
struct Play {};
struct Watch {
  std::string runner;
};
struct Build {};

/// What the front page shows, once it has been saved.
struct Boards {};

using Route = std::variant<Response, ImageFile, Play, Watch, Build, Boards>;

enum class Purpose : std::uint8_t { everything, monitoring };

/// Decides what each request gets. It touches no socket and no file.
class Routes {
 public:
  Routes(const Settings& settings, const Services& services, PageWords& words, const ListenAddress& where,
         Purpose purpose);

  [[nodiscard]] Route route(const Request& request);

 private:
  void add_files(std::span<const world::EmbeddedFile> files, std::string_view folder,
                 std::string_view name_of_world);
  [[nodiscard]] Route socket_for(const Request& request, Route route);
  [[nodiscard]] bool serves_metrics(const Request& request) const;
  /// At most once in a while, since a page that is refused may keep trying.
  void warn(const std::string& line);

  HttpSettings settings_;
  OwnHosts hosts_;
  const Services& services_;
  PageWords& words_;
  Purpose purpose_;
  Clock::time_point next_warning_;
  std::map<std::string, Response, std::less<>> page_;  ///< By path.
};

}  // namespace riffle::server::http

#include "server/http/routes.hpp"

#include <fmt/format.h>

#include "protocol/text/utf8.hpp"
#include "server/http/monitoring.hpp"
#include "server/http/origin.hpp"
#include "server/http/page_files.hpp"
#include "server/log/log.hpp"
#include "world/base/words.hpp"
#include "world/language/wording.hpp"

namespace riffle::server::http {
namespace {

std::string_view page_file_type(std::string_view name) {
  if (name.ends_with(".html")) return "text/html; charset=utf-8";
  if (name.ends_with(".css")) return "text/css; charset=utf-8";
  if (name.ends_with(".js")) return "text/javascript; charset=utf-8";
  return "image/svg+xml";
}

}  // namespace

Routes::Routes(const Settings& settings, const Services& services, PageWords& words,
               const ListenAddress& where, Purpose purpose)
    : settings_(settings.http),
      hosts_(settings, where),
      services_(services),
      words_(words),
      purpose_(purpose) {
  if (purpose == Purpose::monitoring) return;
  add_files(page_files(), "", settings.name);
  if (settings.http.workshop) add_files(workshop_files(), "/workshop", settings.name);
}

void Routes::add_files(std::span<const world::EmbeddedFile> files, std::string_view folder,
                       std::string_view name_of_world) {
  for (const auto& [name, bytes] : files) {
    const bool is_index = name == "index.html";
    if (is_index && folder.empty()) continue;  // `PageWords` fills that one in.
    const std::string path = !is_index ? fmt::format("{}/{}", folder, name) : std::string{folder};
    page_[path] = {
        .type = page_file_type(name),
        .body = std::make_shared<const std::string>(
            is_index ? world::replaced(bytes, "{{name}}", html_escaped(name_of_world)) : std::string{bytes})};
  }
}

void Routes::warn(const std::string& line) {
  if (Clock::now() < next_warning_) return;
  next_warning_ = Clock::now() + std::chrono::seconds{10};
  log::write(log::Severity::warning, line);
}

Route Routes::socket_for(const Request& request, Route route) {
  // A page cannot see why its WebSocket failed, so it asks again in plain HTTP, with its origin in the
  // address.
  constexpr std::string_view kFrom = "?from=";
  Request asked = request;
  if (const std::size_t from = request.target.find(kFrom); !request.upgrade && from != std::string::npos)
    asked.origin = request.target.substr(from + kFrom.size());

  if (!origin_allowed(asked, settings_.origins)) {
    warn(fmt::format(
        "refused a WebSocket for the page at {:.100}, since the request was for the host {:.100}. Behind a "
        "proxy, have it "
        "pass the Host header, and set proxies.trusted. To let another site in, add it to http.origins",
        asked.origin, asked.host));
    return plain_response(Status::forbidden,
                          world::worded<"server.page_refused",
                                        "That page may not connect. An admin can add it to http.origins.">());
  }
  if (request.upgrade) return route;
  if (!request.origin.empty())
    warn(
        "a page asked for a WebSocket with no Upgrade header. A proxy has to pass Upgrade and Connection on");
  return plain_response(Status::upgrade_required, "This address is for a WebSocket.");
}

bool Routes::serves_metrics(const Request& request) const {
  if (purpose_ == Purpose::monitoring) return true;
  return settings_.metrics.value_or(request.is_local) && !settings_.metrics_listen && !request.is_forwarded;
}

Route Routes::route(const Request& request) {
  if (request.method != "GET" && request.method != "HEAD") {
    return plain_response(Status::method_not_allowed, "Only GET and HEAD are served.");
  }
  if (!request.is_forwarded && !hosts_.include(request.host)) {
    warn(
        fmt::format("refused a request for the host {:.100}. If that is this server, add it to http.hosts. "
                    "Behind a proxy, set proxies.trusted",
                    request.host));
    return plain_response(Status::misdirected,
                          "This server does not go by that name. An admin can add it to http.hosts.");
  }
  const auto path = std::string_view{request.target}.substr(0, request.target.find('?'));
  if (path == "/healthz") return health_response(services_.figures());
  if (path == "/metrics" && serves_metrics(request))
    return metrics_response(services_.figures(), services_.queued_commands());
  if (purpose_ == Purpose::monitoring)
    return plain_response(Status::not_found, "Here there are /metrics and /healthz.");
  if (path == "/play") return socket_for(request, Play{});
  if (constexpr std::string_view kWatch = "/watch/"; path.starts_with(kWatch))
    return socket_for(request, Watch{protocol::cleaned(percent_decoded(path.substr(kWatch.size())))});
  if ((path == "/workshop" || path.starts_with("/workshop/")) && !settings_.workshop)
    return plain_response(Status::not_found,
                          "The workshop is off. An admin can turn it on with http.workshop.");
  if (path == "/workshop/socket") return socket_for(request, Build{});
  if (path == "/workshop/")
    return plain_response(Status::not_found, "The workshop is at /workshop, with no slash after it.");
  if (path == "/") return words_.front_page();
  if (path == "/words.json") return words_.as_json();
  if (path == "/board.json") return Boards{};
  if (const auto file = page_.find(path); file != page_.end()) return file->second;
  if (auto image = find_image(*services_.defs(), path)) return *std::move(image);
  return plain_response(Status::not_found,
                        world::worded<"server.not_found", "There is nothing at this address.">());
}

}  // namespace riffle::server::http

#include "server/http/routes.hpp"

#include <fmt/core.h>

#include "server/http/monitoring.hpp"
#include "server/http/origin.hpp"
#include "server/http/page_files.hpp"

namespace riffle::server::http {
namespace {

std::string_view page_file_type(std::string_view name) {
  if (name.ends_with(".html")) return "text/html; charset=utf-8";
  if (name.ends_with(".css")) return "text/css; charset=utf-8";
  if (name.ends_with(".js")) return "text/javascript; charset=utf-8";
  return "image/svg+xml";
}

std::string html_escaped(std::string_view text) {
  std::string escaped;
  for (const char c : text) {
    const bool special = std::string_view{"<>&\"'"}.find(c) != std::string_view::npos;
    escaped += special ? fmt::format("&#{};", static_cast<int>(c)) : std::string(1, c);
  }
  return escaped;
}

std::string with_world_name(std::string_view html, std::string_view name) {
  constexpr std::string_view kSlot = "{{name}}";
  std::string filled;
  for (auto at = html.find(kSlot); at != std::string_view::npos; at = html.find(kSlot)) {
    filled.append(html.substr(0, at)).append(html_escaped(name));
    html.remove_prefix(at + kSlot.size());
  }
  return filled.append(html);
}

}  // namespace

Routes::Routes(const Settings& settings, const Services& services)
    : settings_(settings.http), services_(services) {
  for (const auto& [name, bytes] : page_files()) {
    const bool index = name == "index.html";
    page_[index ? "/" : fmt::format("/{}", name)] = {
        .type = page_file_type(name),
        .body = std::make_shared<const std::string>(index ? with_world_name(bytes, settings.name)
                                                          : std::string{bytes})};
  }
}

Route Routes::route(const Request& request) const {
  if (request.method != "GET" && request.method != "HEAD") {
    return plain_response(Status::method_not_allowed, "Only GET and HEAD are served.");
  }
  const auto path = std::string_view{request.target}.substr(0, request.target.find('?'));
  if (path == "/play") {
    if (!request.upgrade) return plain_response(Status::upgrade_required, "This address is for a WebSocket.");
    if (origin_allowed(request, settings_.origins)) return Play{};
    return plain_response(Status::forbidden,
                          "That page may not connect. An admin can add it to http.origins.");
  }
  if (path == "/healthz") return health_response(services_.figures());
  if (path == "/metrics" && settings_.metrics)
    return metrics_response(services_.figures(), services_.queued_commands());
  if (const auto file = page_.find(path); file != page_.end()) return file->second;
  if (auto image = find_image(*services_.atlas(), path)) return *std::move(image);
  return plain_response(Status::not_found, "There is nothing at this address.");
}

}  // namespace riffle::server::http

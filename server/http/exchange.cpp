#include "server/http/exchange.hpp"

#include <fmt/format.h>

namespace riffle::server::http {
namespace {

constexpr std::string_view kPagePolicy =
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'";
// A builder's SVG that is opened in a tab of its own must not run scripts as this site.
constexpr std::string_view kInertPolicy = "default-src 'none'; style-src 'unsafe-inline'; sandbox";

std::string_view phrase_for(Status status) {
  switch (status) {
    case Status::ok:
      return "OK";
    case Status::bad_request:
      return "Bad Request";
    case Status::forbidden:
      return "Forbidden";
    case Status::not_found:
      return "Not Found";
    case Status::method_not_allowed:
      return "Method Not Allowed";
    case Status::misdirected:
      return "Misdirected Request";
    case Status::upgrade_required:
      return "Upgrade Required";
    case Status::headers_too_large:
      return "Request Header Fields Too Large";
    case Status::unavailable:
      return "Service Unavailable";
  }
  return {};
}

std::string_view headers_required_by(Status status) {
  if (status == Status::method_not_allowed) return "Allow: GET, HEAD\r\n";
  if (status == Status::upgrade_required) return "Upgrade: websocket\r\n";
  return {};
}

}  // namespace

Response plain_response(Status status, std::string_view line) {
  return {.status = status,
          .type = "text/plain; charset=utf-8",
          .body = std::make_shared<const std::string>(fmt::format("{}\n", line))};
}

std::string html_escaped(std::string_view text) {
  std::string escaped;
  for (const char c : text) {
    const bool special = std::string_view{"<>&\"'"}.find(c) != std::string_view::npos;
    escaped += special ? fmt::format("&#{};", static_cast<int>(c)) : std::string(1, c);
  }
  return escaped;
}

std::string head_of(const Response& response) {
  // Connections are not kept alive, because idle ones would use up their address's allowance.
  return fmt::format(
      "HTTP/1.1 {} {}\r\n"
      "Content-Type: {}\r\n"
      "Content-Length: {}\r\n"
      "Content-Security-Policy: {}\r\n"
      "X-Content-Type-Options: nosniff\r\n"
      "Referrer-Policy: no-referrer\r\n"
      "Cache-Control: no-cache\r\n"
      "Connection: close\r\n"
      "{}\r\n",
      static_cast<int>(response.status), phrase_for(response.status), response.type, response.body->size(),
      response.type.starts_with("text/html") ? kPagePolicy : kInertPolicy,
      headers_required_by(response.status));
}

}  // namespace riffle::server::http

#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

namespace riffle::server::http {

/// The parts of a request that the server looks at. No request may have a body.
struct Request {
  std::string method;
  std::string target;
  std::string host;
  std::string origin;
  bool upgrade = false;        ///< It asks for a WebSocket.
  bool is_from_proxy = false;  ///< A trusted one.
  bool is_forwarded = false;   ///< That proxy speaks for someone else.
  bool is_local = false;       ///< It comes from this machine, and shows no sign of any proxy.
};

enum class Status : std::uint16_t {
  ok = 200,
  bad_request = 400,
  forbidden = 403,
  not_found = 404,
  method_not_allowed = 405,
  misdirected = 421,
  upgrade_required = 426,
  headers_too_large = 431,
  unavailable = 503,
};

struct Response {
  Status status = Status::ok;
  std::string_view type;
  std::shared_ptr<const std::string> body;  ///< Never null. Clients that fetch one image share its bytes.
};

/// A response whose body is one line of text.
Response plain_response(Status status, std::string_view line);

std::string html_escaped(std::string_view text);

/// The status line and the headers, up to and including the blank line.
std::string head_of(const Response& response);

}  // namespace riffle::server::http

#include "server/http/http_server.hpp"

#include <optional>

#include "server/http/routes.hpp"
#include "server/http/web_link.hpp"
#include "server/loop/worker.hpp"

namespace riffle::server::http {

class HttpServer::Parts {
 public:
  Parts(Services& services, const Settings& settings, const ListenAddress& where)
      : services_(services),
        settings_(settings),
        routes_(settings, services),
        connections_(
            {.header_bytes = settings.limits.http_header_bytes,
             .message_bytes = settings.limits.websocket_message_bytes,
             .unsent_bytes = settings.limits.output_bytes,
             .request_time = settings.limits.handshake_time,
             .answer = [this](const Request& request, Reply reply) { answer(request, std::move(reply)); }}) {
    const auto refusal = [](TurnedAway why) {
      const Response response = plain_response(Status::unavailable, why.reason);
      return head_of(response) + *response.body;
    };
    listener.emplace(services.loop.io(), services.limiter, where,
                     Listener::Handlers{[this](Socket socket, Pass pass) {
                                          connections_.serve(std::move(socket), std::move(pass));
                                        },
                                        refusal});
  }

  std::optional<Listener> listener;

 private:
  void answer(const Request& request, Reply reply) {
    Route route = routes_.route(request);
    if (auto* response = std::get_if<Response>(&route)) return reply(std::move(*response));
    if (std::holds_alternative<Play>(route)) {
      return reply(Upgrade{[this](WebSocket& socket, Pass pass) {
        return std::make_unique<WebLink>(socket, services_, std::move(pass), settings_.limits.line_bytes);
      }});
    }
    disk_.add([this, image = std::get<ImageFile>(route), reply = std::move(reply)]() mutable {
      services_.loop.post([response = images_.read(image), reply = std::move(reply)] { reply(response); });
    });
  }

  Services& services_;
  const Settings& settings_;
  Routes routes_;
  Connections connections_;
  ImageReader images_;
  Worker disk_;
};

HttpServer::HttpServer(Services& services, const Settings& settings, const ListenAddress& where)
    : parts_(std::make_unique<Parts>(services, settings, where)) {}
HttpServer::~HttpServer() = default;

std::string HttpServer::address() const { return parts_->listener->address(); }
void HttpServer::stop_listening() { parts_->listener.reset(); }

}  // namespace riffle::server::http

#include "server/http/http_server.hpp"

#include <optional>

#include "server/http/broadcasts.hpp"
#include "server/http/page_words.hpp"
#include "server/http/routes.hpp"
#include "server/http/scene_json.hpp"
#include "server/http/web_link.hpp"
#include "server/http/workshop_link.hpp"
#include "server/loop/worker.hpp"
#include "server/loop/world_driver.hpp"
#include "world/language/wording.hpp"

namespace riffle::server::http {

class HttpServer::Parts {
 public:
  Parts(Services& services, const Settings& settings, const ListenAddress& where, Purpose purpose)
      : services_(services),
        settings_(settings),
        words_(services.defs, settings.name),
        routes_(settings, services, words_, where, purpose),
        broadcasts_(services, words_),
        connections_(services.limiter, {.header_bytes = settings.limits.http_header_bytes,
                                        .message_bytes = settings.limits.websocket_message_bytes,
                                        .unsent_bytes = settings.limits.output_bytes,
                                        .request_time = settings.limits.handshake_time,
                                        .answer = [this](const Request& request, Reply reply) {
                                          answer(request, std::move(reply));
                                        }}) {
    const auto refusal = [](const TurnedAway& why) {
      const Response response = plain_response(Status::unavailable, why.reason.text());
      return head_of(response) + *response.body;
    };
    listener.emplace(services.loop.io(), services.limiter, services.listening, where,
                     Listener::Handlers{.admitted =
                                            [this](Socket socket, Pass pass) {
                                              connections_.serve(std::move(socket), std::move(pass));
                                            },
                                        .refusal = refusal,
                                        .allowance = Allowance::requests});
  }

  [[nodiscard]] bool is_quiet() const { return connections_.is_quiet(); }

  std::optional<Listener> listener;

 private:
  void answer(const Request& request, Reply reply) {
    std::visit([&](auto route) { follow(std::move(route), std::move(reply)); }, routes_.route(request));
  }

  static void follow(Response response, const Reply& reply) { reply(std::move(response)); }

  void follow(Play /*play*/, const Reply& reply) {
    reply(Upgrade{[this](WebSocket& socket, Pass pass) {
      return std::make_unique<WebLink>(socket, services_, std::move(pass), settings_, words_);
    }});
  }

  void follow(Watch watch, const Reply& reply) {
    reply(Upgrade{[this, runner = std::move(watch.runner)](WebSocket& socket, Pass pass) {
      return broadcasts_.add_viewer(socket, std::move(pass), runner);
    }});
  }

  void follow(Build /*build*/, const Reply& reply) {
    reply(Upgrade{[this](WebSocket& socket, Pass pass) {
      return workshop_link(socket, services_, std::move(pass), settings_);
    }});
  }

  void follow(Boards /*boards*/, Reply reply) {
    const world::PublicBoards boards = services_.driver.game().public_boards();
    boost::json::object front = json_of(boards, world::parse_markup(settings_.greeting), settings_.guests);
    front["words"] = words_.edition();
    const auto body = std::make_shared<const std::string>(boost::json::serialize(front));
    if (services_.driver.is_stalled() && boards.needs > services_.driver.committed())
      return reply(plain_response(
          Status::unavailable, world::worded<"server.boards_unsaved", "The world cannot save just now.">()));
    services_.driver.after_commit(boards.needs, [body, reply = std::move(reply)] {
      reply(Response{.type = "application/json", .body = body});
    });
  }

  void follow(ImageFile image, Reply reply) {
    disk_.add([this, image = std::move(image), reply = std::move(reply)]() mutable {
      services_.loop.post([response = images_.read(image), reply = std::move(reply)] { reply(response); });
    });
  }

  Services& services_;
  const Settings& settings_;
  PageWords words_;
  Routes routes_;
  Broadcasts broadcasts_;
  Connections connections_;
  ImageReader images_;
  Worker disk_;
};

HttpServer::HttpServer(Services& services, const Settings& settings, const ListenAddress& where,
                       Purpose purpose)
    : parts_(std::make_unique<Parts>(services, settings, where, purpose)) {}
HttpServer::~HttpServer() = default;

std::string HttpServer::address() const { return parts_->listener->address(); }
void HttpServer::stop_listening() { parts_->listener.reset(); }

bool HttpServer::is_quiet() const { return parts_->is_quiet(); }

}  // namespace riffle::server::http

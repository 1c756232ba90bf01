#pragma once

#include <chrono>
#include <cstddef>
#include <functional>
#include <list>
#include <memory>
#include <string_view>
#include <variant>

#include "server/http/exchange.hpp"
#include "server/net/listener.hpp"

// All that the server asks of Boost.Beast. It is slow to compile, so this header knows nothing of the game.

namespace riffle::server::http {

/// The sending side of a WebSocket. No call reaches its `Receiver`, or destroys it, before returning.
class WebSocket {
 public:
  virtual ~WebSocket() = default;
  /// Queues one text message. If that leaves too much unsent, `Receiver::fell_behind` is called soon.
  virtual void send(std::string message) = 0;
  virtual void resume_reading() = 0;
  /// Raises the limits on a message and on what is unsent, for a client that has shown its rights.
  virtual void allow_messages_of(std::size_t bytes) = 0;
  /// Sends what is queued, within a short deadline, and closes.
  virtual void close() = 0;
};

/// Takes a WebSocket's text messages. It is destroyed when the connection ends.
class Receiver {
 public:
  virtual ~Receiver() = default;
  virtual void received(std::string_view message) = 0;
  /// It should say goodbye, and close.
  virtual void fell_behind() = 0;
  /// While this is false nothing is read, until `WebSocket::resume_reading`.
  [[nodiscard]] virtual bool wants_input() const = 0;
};

/// Accepts a request for a WebSocket. The pass is handed on once the handshake is done.
using Upgrade = std::function<std::unique_ptr<Receiver>(WebSocket&, Pass)>;
using Answer = std::variant<Response, Upgrade>;
/// Call it once, on the connection's thread, at once or later.
using Reply = std::function<void(Answer)>;

struct ConnectionRules {
  std::size_t header_bytes = 0;
  std::size_t message_bytes = 0;
  std::size_t unsent_bytes = 0;
  std::chrono::seconds request_time{};  ///< To send the request, and for each piece of the response.
  std::function<void(const Request&, Reply)> answer;
};

/// The HTTP and WebSocket connections of one listener. Destroying it ends them, and their receivers.
class Connections {
 public:
  Connections(ConnectionLimiter& limiter, ConnectionRules rules);
  Connections(const Connections&) = delete;
  Connections& operator=(const Connections&) = delete;
  ~Connections();

  /// Reads one request, and answers it.
  void serve(Socket socket, Pass pass);
  /// Whether every request that has come has had its answer.
  [[nodiscard]] bool is_quiet() const;

 private:
  class Connection;
  ConnectionLimiter& limiter_;
  ConnectionRules rules_;
  std::list<std::shared_ptr<Connection>> open_;
};

}  // namespace riffle::server::http

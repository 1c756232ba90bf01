#pragma once

#include <utility>
// Boost 1.81's Asio uses std::exchange without including it.
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <functional>
#include <memory>
#include <string>

#include "server/accounts/connection_limiter.hpp"
#include "server/net/listening.hpp"

namespace riffle::server {

/// Naming the executor, where `tcp::socket` erases its type, saves time and memory on every operation.
using Socket = boost::asio::basic_stream_socket<boost::asio::ip::tcp, boost::asio::io_context::executor_type>;

/// Accepts the connections that the limiter admits. When descriptors run out, it turns newcomers away.
class Listener {
 public:
  struct Handlers {
    /// The socket is non-blocking, with TCP_NODELAY and keep-alive set.
    std::function<void(Socket, Pass)> admitted;
    /// The bytes that tell a client why it is turned away.
    std::function<std::string(const TurnedAway&)> refusal;
    /// How long a trusted proxy has to send its PROXY header. If this is unset, it sends none: its pass is a
    /// proxy's, and `admitted` has to find out whom it speaks for.
    std::optional<std::chrono::seconds> time_for_proxy_header;
    Allowance allowance = Allowance::links;
  };

  /// Throws `std::runtime_error` with a line for the admin. The handlers are not called once it is gone.
  Listener(boost::asio::io_context& io, ConnectionLimiter& limiter, Listening& listening,
           const ListenAddress& where, Handlers handlers);
  Listener(const Listener&) = delete;
  Listener& operator=(const Listener&) = delete;
  ~Listener();

  /// `ADDR:PORT`, with the real port if 0 was asked for.
  [[nodiscard]] std::string address() const;

  /// While it does not, newcomers wait in the system's queue.
  void set_accepting(bool accepts);
  [[nodiscard]] bool is_quiet() const;
  [[nodiscard]] ListeningSocket socket() const;

 private:
  class Acceptor;
  Listening& listening_;
  ListenAddress where_;
  std::shared_ptr<Acceptor> acceptor_;
};

}  // namespace riffle::server

#include "server/net/listener.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/socket.h>
#include <unistd.h>

#include <boost/asio/ip/v6_only.hpp>
#include <boost/asio/steady_timer.hpp>
#include <deque>
#include <list>
#include <stdexcept>

#include "server/log/log.hpp"
#include "server/net/proxy_wait.hpp"

namespace riffle::server {
namespace {

using boost::asio::ip::tcp;
using boost::system::error_code;

std::string spelled(const tcp::endpoint& endpoint) {
  const std::string address = endpoint.address().to_string();
  return endpoint.address().is_v6() ? fmt::format("[{}]:{}", address, endpoint.port())
                                    : fmt::format("{}:{}", address, endpoint.port());
}

Address address_of(const tcp::endpoint& peer) {
  namespace ip = boost::asio::ip;
  const ip::address address = peer.address();
  return {
      (address.is_v6() ? address.to_v6() : ip::make_address_v6(ip::v4_mapped, address.to_v4())).to_bytes()};
}

/// Closing with unread input would reset the connection, and the client might not show what it was told.
void close_quietly(Socket& socket) {
  std::array<char, 4096> unread{};
  error_code ignored;
  socket.read_some(boost::asio::buffer(unread), ignored);
  socket.close(ignored);
}

}  // namespace

class Listener::Acceptor : public std::enable_shared_from_this<Acceptor> {
 public:
  Acceptor(boost::asio::io_context& io, ConnectionLimiter& limiter, Handlers handlers)
      : io_(io),
        limiter_(limiter),
        handlers_(std::move(handlers)),
        acceptor_(io),
        pause_(io),
        sweep_(io),
        next_look_(io) {}
  Acceptor(const Acceptor&) = delete;
  Acceptor& operator=(const Acceptor&) = delete;
  ~Acceptor() { release_spare(); }

  void listen(const tcp::endpoint& endpoint, Descriptor inherited) {
    if (inherited) {
      acceptor_.assign(endpoint.protocol(), inherited.release());
    } else {
      open(endpoint);
    }
    acceptor_.non_blocking(true);
    address_ = spelled(acceptor_.local_endpoint());
    keep_spare();
    await_clients();
  }

  void set_accepting(bool accepts) {
    accepts_ = accepts;
    if (accepts && std::exchange(was_held_back_, false)) await_clients();
  }

  void stop() {
    error_code ignored;
    acceptor_.close(ignored);
    pause_.cancel();
    sweep_.cancel();
    next_look_.cancel();
    proxies_awaited_.clear();
    at_limit_.clear();
  }

  [[nodiscard]] const std::string& address() const { return address_; }
  [[nodiscard]] bool is_quiet() const { return proxies_awaited_.empty() && at_limit_.empty(); }
  [[nodiscard]] int number() { return acceptor_.native_handle(); }

 private:
  static constexpr int kSendBufferBytes = 128 * 1024;
  static constexpr int kAcceptsAtOnce = 16;
  static constexpr std::size_t kMostLingering = 16;
  static constexpr std::size_t kMostAtLimit = 16;
  static constexpr int kLooksAtLimit = 8;
  static constexpr std::chrono::milliseconds kTimeBetweenLooks{5};

  struct Arrival {
    Socket socket;
    Address client;
    int looks_left = kLooksAtLimit;
  };

  void open(const tcp::endpoint& endpoint) {
    acceptor_.open(endpoint.protocol());
    acceptor_.set_option(tcp::acceptor::reuse_address{true});
    // Accepted sockets inherit these three. Without the last, telnet's "synch" loses a byte.
    acceptor_.set_option(tcp::no_delay{true});
    acceptor_.set_option(tcp::acceptor::keep_alive{true});
    acceptor_.set_option(tcp::acceptor::out_of_band_inline{true});
    // And this. Left to itself, the kernel would hold megabytes for each client that has stopped reading.
    acceptor_.set_option(tcp::acceptor::send_buffer_size{kSendBufferBytes});
    bind(endpoint);
    acceptor_.listen();
  }

  /// `[::]` takes IPv4 clients too, unless another listener has them.
  void bind(const tcp::endpoint& endpoint) {
    if (endpoint.address().is_v6() && endpoint.address().is_unspecified()) {
      error_code error;
      acceptor_.set_option(boost::asio::ip::v6_only{false});
      acceptor_.bind(endpoint, error);
      if (!error) return;
      acceptor_.set_option(boost::asio::ip::v6_only{true});
    }
    acceptor_.bind(endpoint);
  }

  void await_clients() {
    acceptor_.async_wait(tcp::acceptor::wait_read, [self = shared_from_this()](error_code) {
      if (self->acceptor_.is_open()) self->accept_waiting();
    });
  }

  void accept_waiting() {
    was_held_back_ = !accepts_;
    if (was_held_back_) return;
    for (int i = 0; i < kAcceptsAtOnce; ++i) {
      Socket socket{io_};
      tcp::endpoint peer;
      const error_code error = accept(socket, peer);
      if (error == boost::asio::error::would_block) break;
      if (error == boost::asio::error::connection_aborted) continue;
      if (!error) {
        receive(std::move(socket), address_of(peer));
      } else if (!refuse_with_spare(error)) {
        pause();
        return;
      }
    }
    await_clients();
  }

  error_code accept(Socket& socket, tcp::endpoint& peer) {
    error_code error;
    acceptor_.accept(socket, peer, error);
    if (!error) socket.non_blocking(true, error);
    return error;
  }

  void receive(Socket socket, const Address& peer) {
    if (!limiter_.is_proxy(peer)) return consider({std::move(socket), peer});
    auto verdict = limiter_.admit_proxy(peer);
    auto* pass = std::get_if<Pass>(&verdict);
    if (pass == nullptr || !handlers_.time_for_proxy_header)
      return admit(std::move(socket), std::move(verdict));
    const auto entry = proxies_awaited_.insert(proxies_awaited_.end(), std::move(*pass));
    await_proxy_header(std::move(socket), peer, *handlers_.time_for_proxy_header,
                       [self = shared_from_this(), entry](Socket proxied, std::optional<Address> client) {
                         if (!self->acceptor_.is_open()) return;
                         self->proxies_awaited_.erase(entry);
                         if (client) self->consider({std::move(proxied), *client});
                       });
  }

  /// A connection that its client has closed still counts for a few rounds of the loop. So a client whose
  /// address is at its limit is refused only once the loop has had time to notice which of the others have
  /// gone.
  void consider(Arrival arrival) {
    const bool may_wait = arrival.looks_left > 0 && at_limit_.size() < kMostAtLimit;
    if (!may_wait || !limiter_.is_at_limit(arrival.client, handlers_.allowance))
      return admit(std::move(arrival.socket), limiter_.admit(arrival.client, handlers_.allowance));
    --arrival.looks_left;
    at_limit_.push_back(std::move(arrival));
    if (at_limit_.size() == 1) look_again_soon();
  }

  void look_again_soon() {
    next_look_.expires_after(kTimeBetweenLooks);
    next_look_.async_wait([self = shared_from_this()](error_code cancelled) {
      if (cancelled) return;
      for (Arrival& arrival : std::exchange(self->at_limit_, {})) self->consider(std::move(arrival));
    });
  }

  void admit(Socket socket, std::variant<Pass, TurnedAway> verdict) {
    if (auto* pass = std::get_if<Pass>(&verdict)) {
      handlers_.admitted(std::move(socket), std::move(*pass));
      return;
    }
    tell(socket, std::get<TurnedAway>(verdict));
    linger(std::move(socket));
  }

  void tell(Socket& socket, const TurnedAway& why) const {
    error_code ignored;
    socket.write_some(boost::asio::buffer(handlers_.refusal(why)), ignored);
    socket.shutdown(Socket::shutdown_send, ignored);
  }

  /// Gives a refused client a moment to read why, even if its own first bytes are still on their way.
  void linger(Socket socket) {
    if (lingering_.size() == kMostLingering) {
      close_quietly(lingering_.front());
      lingering_.pop_front();
    }
    lingering_.push_back(std::move(socket));
    sweep_.expires_after(std::chrono::seconds{1});
    sweep_.async_wait([self = shared_from_this()](error_code cancelled) {
      if (cancelled) return;
      for (Socket& refused : self->lingering_) close_quietly(refused);
      self->lingering_.clear();
    });
  }

  /// With no descriptor left, a client can neither be accepted nor refused. So one is kept back for this.
  bool refuse_with_spare(const error_code& cause) {
    if (const auto now = std::chrono::steady_clock::now(); now >= next_warning_) {
      log::warn("refusing new connections on {}: {}", address_, cause.message());
      next_warning_ = now + std::chrono::minutes{1};
    }
    release_spare();
    Socket socket{io_};
    tcp::endpoint peer;
    const bool accepted = !accept(socket, peer);
    if (accepted) {
      tell(socket, {ConnectionLimiter::kFull});
      close_quietly(socket);
    }
    keep_spare();
    return accepted;
  }

  void pause() {
    pause_.expires_after(std::chrono::milliseconds{50});
    pause_.async_wait([self = shared_from_this()](error_code) {
      if (self->acceptor_.is_open()) self->await_clients();
    });
  }

  void keep_spare() { spare_ = ::open("/dev/null", O_RDONLY | O_CLOEXEC); }
  void release_spare() {
    if (spare_ >= 0) ::close(std::exchange(spare_, -1));
  }

  boost::asio::io_context& io_;
  ConnectionLimiter& limiter_;
  Handlers handlers_;
  tcp::acceptor acceptor_;
  boost::asio::steady_timer pause_;
  boost::asio::steady_timer sweep_;
  boost::asio::steady_timer next_look_;
  std::vector<Arrival> at_limit_;
  std::deque<Socket> lingering_;
  std::list<Pass> proxies_awaited_;
  bool accepts_ = true;
  bool was_held_back_ = false;
  std::string address_;
  std::chrono::steady_clock::time_point next_warning_;
  int spare_ = -1;
};

Listener::Listener(boost::asio::io_context& io, ConnectionLimiter& limiter, Listening& listening,
                   const ListenAddress& where, Handlers handlers)
    : listening_(listening),
      where_(where),
      acceptor_(std::make_shared<Acceptor>(io, limiter, std::move(handlers))) {
  const tcp::endpoint endpoint{boost::asio::ip::make_address(where.address), where.port};
  try {
    acceptor_->listen(endpoint, listening.take_inherited(where));
  } catch (const boost::system::system_error& error) {
    throw std::runtime_error{
        fmt::format("cannot listen on {}: {}", spelled(endpoint), error.code().message())};
  }
  listening_.add(*this);
}

Listener::~Listener() {
  listening_.remove(*this);
  try {
    acceptor_->stop();
  } catch (const boost::system::system_error& error) {
    log::write(log::Severity::warning, error.what());
  }
}

std::string Listener::address() const { return acceptor_->address(); }

void Listener::set_accepting(bool accepts) { acceptor_->set_accepting(accepts); }
bool Listener::is_quiet() const { return acceptor_->is_quiet(); }
ListeningSocket Listener::socket() const { return {where_, acceptor_->number()}; }

}  // namespace riffle::server

#include "server/telnet/telnet_server.hpp"

#include <array>
#include <list>

#include "server/net/listener.hpp"
#include "server/telnet/telnet_link.hpp"

namespace riffle::server {

struct TelnetServer::Parts {
  Services& services;
  const Settings& settings;
  std::optional<TlsContext> tls;
  std::list<std::shared_ptr<Connection>> open;
  std::optional<Listener> listener;
  std::string
      scratch;  ///< Output is gathered here, so that a connection keeps no buffer while its client keeps up.
};

class TelnetServer::Connection final : public TelnetLink, public std::enable_shared_from_this<Connection> {
 public:
  Connection(Parts& server, Socket socket)
      : TelnetLink(server.services, server.settings),
        server_(server),
        socket_(std::move(socket)),
        deadline_(server.services.loop) {}

  void start(Pass pass) {
    entry_ = server_.open.insert(server_.open.end(), shared_from_this());
    if (server_.tls) {
      tls_ = std::make_unique<TlsFilter>(*server_.tls);
      pass_ = std::move(pass);
      deadline_.set(server_.settings.limits.handshake_time, [this] { end(); });
    } else {
      begin(std::move(pass));
      flush();
    }
    read();
  }

  /// Lets go of all that belongs to the server. Operations that are still pending then do nothing.
  void end() {
    if (std::exchange(phase_, Phase::ended) == Phase::ended) return;
    const auto self = shared_from_this();
    end_session();
    pass_.reset();
    deadline_.cancel();
    Error ignored;
    socket_.close(ignored);
    server_.open.erase(entry_);
  }

  void flush() override {
    if (phase_ == Phase::ended || (tls_ && tls_->state() == TlsFilter::State::shaking_hands)) return;
    std::string& batch = server_.scratch;
    batch.clear();
    telnet().take_output(batch);
    if (tls_) tls_->encrypt(batch, unsent_);
    send(tls_ ? std::string_view{} : batch);
  }

  void resume_reading() override {
    server_.services.loop.post([self = shared_from_this()] { self->consume(); });
  }

  void close() override {
    if (phase_ != Phase::open) return;
    telnet().finish();
    flush();
    if (phase_ != Phase::open) return;
    phase_ = Phase::closing;
    if (tls_) tls_->close(unsent_);
    deadline_.set(kClosingTime, [this] { end(); });
    send({});
    resume_reading();
  }

 private:
  using Error = boost::system::error_code;
  enum class Phase : std::uint8_t { open, closing, failed, ended };
  static constexpr std::chrono::seconds kClosingTime{3};

  /// For when the session may be in the middle of a call, and cannot be destroyed yet.
  void end_soon() {
    phase_ = Phase::failed;
    unsent_ = {};
    deadline_.set(Clock::duration{}, [this] { end(); });
  }

  /// Likewise, but the client is told why, in case it reads on.
  void drop_soon() {
    if (phase_ != Phase::open) return;
    if (!has_session()) return end_soon();
    deadline_.set(Clock::duration{}, [this] { session().fell_behind(); });
  }

  void read() {
    if (std::exchange(reading_, true)) return;
    socket_.async_read_some(
        boost::asio::buffer(buffer_),
        [self = shared_from_this()](Error error, std::size_t count) { self->on_read(error, count); });
  }

  void on_read(Error error, std::size_t count) {
    reading_ = false;
    if (phase_ == Phase::ended) return;
    client_is_done_ |= static_cast<bool>(error);
    if (error && (error != boost::asio::error::eof || !has_session())) return end();
    unread_ = {buffer_.data(), count};
    if (tls_ && count > 0 && phase_ == Phase::open && !decrypt()) return end();
    telnet().note_arrival(unread_);
    if (has_session()) session().note_bytes(count);
    consume();
  }

  bool decrypt() {
    decrypted_.clear();
    tls_->decrypt(unread_, decrypted_, unsent_);
    unread_ = decrypted_;
    send({});
    if (tls_->state() == TlsFilter::State::failed) return false;
    client_is_done_ |= tls_->state() == TlsFilter::State::ended;
    if (pass_ && tls_->state() != TlsFilter::State::shaking_hands && phase_ == Phase::open) {
      deadline_.cancel();
      begin(*std::exchange(pass_, std::nullopt));
    }
    return true;
  }

  void consume() {
    if (phase_ == Phase::open && has_session()) {
      feed(unread_);
      const bool is_ready = phase_ == Phase::open && unread_.empty() && wants_input();
      if (is_ready && client_is_done_ && !std::exchange(end_is_reported_, true)) end_input();
      if (phase_ == Phase::open) flush();
      if (is_ready && !client_is_done_) read();
    } else if (phase_ == Phase::open) {
      read();
    }
    // Closing with input unread would reset the connection, and the client might not show its farewell.
    if (phase_ == Phase::closing && !client_is_done_) read();
    if (phase_ == Phase::closing && client_is_done_ && unsent_.empty()) end();
  }

  /// Sends what is unsent, and then `more`.
  void send(std::string_view more) {
    if (phase_ == Phase::failed || phase_ == Phase::ended) return;
    const bool has_backlog = !unsent_.empty();
    if (has_backlog) more = unsent_.append(more);
    Error error;
    const std::size_t sent =
        awaits_room_ || more.empty() ? 0 : socket_.write_some(boost::asio::buffer(more), error);
    if (error && error != boost::asio::error::would_block) return end_soon();
    if (has_backlog) unsent_.erase(0, sent);
    if (!has_backlog) unsent_ = more.substr(sent);
    if (unsent_.size() > server_.settings.limits.output_bytes) drop_soon();
    if (unsent_.empty()) {
      if (unsent_.capacity() > buffer_.size()) unsent_.shrink_to_fit();
      if (phase_ == Phase::closing) socket_.shutdown(Socket::shutdown_send, error);
      return;
    }
    if (std::exchange(awaits_room_, true)) return;
    socket_.async_wait(Socket::wait_write, [self = shared_from_this()](Error) {
      self->awaits_room_ = false;
      self->send({});
      if (self->phase_ == Phase::closing) self->consume();
    });
  }

  Parts& server_;  ///< Not to be used once the connection has ended.
  std::list<std::shared_ptr<Connection>>::iterator entry_;
  Socket socket_;
  Alarm deadline_;
  std::unique_ptr<TlsFilter> tls_;
  std::optional<Pass> pass_;  ///< Until the handshake is done.
  Phase phase_ = Phase::open;

  std::array<char, 512> buffer_{};
  std::string decrypted_;
  std::string_view unread_;  ///< In one of the two above.
  std::string unsent_;
  bool reading_ = false;
  bool awaits_room_ = false;
  bool client_is_done_ = false;
  bool end_is_reported_ = false;
};

TelnetServer::TelnetServer(Services& services, const Settings& settings, const ListenAddress& where,
                           std::optional<TlsContext> tls)
    : parts_(new Parts{services, settings, std::move(tls)}) {
  Parts& parts = *parts_;
  parts.listener.emplace(
      services.loop.io(), services.limiter, where,
      Listener::Handlers{.admitted =
                             [&parts](Socket socket, Pass pass) {
                               std::make_shared<Connection>(parts, std::move(socket))->start(std::move(pass));
                             },
                         .refusal =
                             [&parts](TurnedAway why) {
                               return parts.tls ? std::string{} : std::string{why.reason} + "\r\n";
                             }});
}

TelnetServer::~TelnetServer() {
  while (!parts_->open.empty()) parts_->open.front()->end();
}

std::string TelnetServer::address() const { return parts_->listener->address(); }
void TelnetServer::renew(TlsContext tls) { parts_->tls = std::move(tls); }
void TelnetServer::stop_listening() { parts_->listener.reset(); }

}  // namespace riffle::server

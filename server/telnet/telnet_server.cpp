#include "server/telnet/telnet_server.hpp"

#include <sys/socket.h>

#include <array>
#include <list>

#include "server/base/descriptor.hpp"
#include "server/net/listener.hpp"
#include "server/net/poller.hpp"
#include "server/telnet/telnet_link.hpp"
#include "world/base/prefetch.hpp"

namespace riffle::server {

struct TelnetServer::Parts {
  Services& services;
  const Settings& settings;
  std::optional<TlsContext> tls;
  Poller poller{services.loop};
  std::list<std::shared_ptr<Connection>> open;
  std::optional<Listener> listener;

  // All connections share these, so that one whose input and output keep up has no buffer of its own.
  std::array<char, 1024> received{};
  std::string decrypted;
  std::string batch;
};

class TelnetServer::Connection final : public TelnetLink,
                                       public Poller::Watcher,
                                       public std::enable_shared_from_this<Connection> {
 public:
  Connection(Parts& server, Descriptor socket)
      : TelnetLink(server.services, server.settings),
        server_(server),
        socket_(std::move(socket)),
        deadline_(server.services.loop) {}

  void start(Pass pass) {
    entry_ = server_.open.insert(server_.open.end(), shared_from_this());
    address_ = pass.address();
    if (!server_.poller.add(socket_.number(), *this)) return end();
    if (server_.tls) {
      tls_ = std::make_unique<TlsFilter>(*server_.tls);
      pass_ = std::make_unique<Pass>(std::move(pass));
      deadline_.set(server_.settings.limits.handshake_time, [this] { end(); });
    } else {
      begin(std::move(pass));
      flush();
    }
  }

  void resume(const KeptConnection& kept) {
    entry_ = server_.open.insert(server_.open.end(), shared_from_this());
    address_ = kept.address;
    take_over(server_.services.limiter.readmit(kept.address), kept);
    if (!server_.poller.add(socket_.number(), *this)) return end_soon();
    if (!kept.unsent.empty()) send(kept.unsent);
    unread_ = kept.unread;
    may_read_ = unread_.empty();
    if (!may_read_) resume_reading();
  }

  void hand_over(std::vector<KeptConnection>& into) {
    if (fate_in_upgrade() != Fate::kept) return;
    KeptConnection& connection = into.emplace_back(kept());
    connection.socket = socket_.number();
    connection.address = address_;
    connection.unread = unread_;
    connection.unsent = unsent_;
  }

  [[nodiscard]] std::string_view transport() const override { return tls_ ? "TLS" : "telnet"; }
  /// OpenSSL's state cannot be passed to another program.
  [[nodiscard]] Fate fate_in_upgrade() const override {
    return !tls_ && phase_ == Phase::open ? Fate::kept : Fate::ends;
  }

  /// Lets go of all that belongs to the server. What has been posted then does nothing.
  void end() {
    if (std::exchange(phase_, Phase::ended) == Phase::ended) return;
    const auto self = shared_from_this();
    end_session();
    pass_.reset();
    deadline_.cancel();
    server_.poller.remove(socket_.number(), *this);
    socket_ = Descriptor{};
    server_.open.erase(entry_);
  }

  void flush() override {
    if (phase_ == Phase::ended || (tls_ && tls_->state() == TlsFilter::State::shaking_hands)) return;
    std::string& batch = server_.batch;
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
    deadline_.set(unsent_.size() > server_.settings.limits.output_bytes ? kTimeToCatchUp : kClosingTime,
                  [this] { end(); });
    send({});
    resume_reading();
  }

  void on_ready(Poller::Interest ready, bool has_failed) override {
    // Among thousands, a connection has left the cache by the time that its next command comes.
    world::prefetch_whole(*this);
    const auto self = shared_from_this();
    if (ready.writing) {
      watch({.reading = watched_.reading});
      send({});
      if (phase_ == Phase::closing) consume();
    }
    if (phase_ == Phase::ended) return;
    if (may_read_ && ready.reading) return read();
    if (has_failed) return end();
    // Most pauses are over before more comes, so the poller is told of one only now.
    if (ready.reading) watch({.writing = watched_.writing});
  }

 private:
  enum class Phase : std::uint8_t { open, closing, failed, ended };
  static constexpr std::chrono::seconds kClosingTime{3};
  static constexpr std::chrono::seconds kTimeToCatchUp{
      30};  ///< So that a slow reader gets as far as the reason.
  static constexpr std::size_t kKeptBytes = 512;

  /// For when the session may be in the middle of a call, and cannot be destroyed yet.
  void end_soon() {
    phase_ = Phase::failed;
    unsent_ = {};
    deadline_.set(Clock::duration{}, [this] { end(); });
  }

  /// Drops the connection, but first tells the client why, in case it reads on.
  void drop_soon() {
    if (phase_ != Phase::open) return;
    if (!has_session()) return end_soon();
    deadline_.set(Clock::duration{}, [this] { session().fell_behind(); });
  }

  void watch(Poller::Interest interest) {
    if (std::exchange(watched_, interest) != interest)
      server_.poller.change(socket_.number(), *this, interest);
  }

  void read_on() {
    may_read_ = true;
    watch({.reading = true, .writing = watched_.writing});
  }

  void read() {
    if (has_session()) session().expect_input();
    const ssize_t count = ::recv(socket_.number(), server_.received.data(), server_.received.size(), 0);
    if (count < 0 && (errno == EAGAIN || errno == EINTR)) return;
    may_read_ = false;
    client_is_done_ |= count <= 0;
    if (count < 0 || (count == 0 && !has_session())) return end();

    std::string_view bytes{server_.received.data(), static_cast<std::size_t>(count)};
    if (tls_ && count > 0 && phase_ == Phase::open && !decrypt(bytes)) return end();
    if (phase_ == Phase::open && has_session()) {
      telnet().note_arrival(bytes);
      session().note_bytes(static_cast<std::size_t>(count));
      feed(bytes);
      unread_ = bytes;
    }
    consume();
  }

  /// Replaces `bytes` with what they mean.
  bool decrypt(std::string_view& bytes) {
    server_.decrypted.clear();
    tls_->decrypt(bytes, server_.decrypted, unsent_);
    bytes = server_.decrypted;
    send({});
    if (tls_->state() == TlsFilter::State::failed) return false;
    client_is_done_ |= tls_->state() == TlsFilter::State::ended;
    if (pass_ && tls_->state() != TlsFilter::State::shaking_hands && phase_ == Phase::open) {
      deadline_.cancel();
      begin(std::move(*std::exchange(pass_, nullptr)));
    }
    return true;
  }

  void feed_unread() {
    if (unread_.empty()) return;
    std::string_view rest = unread_;
    feed(rest);
    unread_.erase(0, unread_.size() - rest.size());
    if (unread_.empty()) unread_.shrink_to_fit();
  }

  void consume() {
    if (phase_ == Phase::open && has_session()) {
      feed_unread();
      const bool is_ready = phase_ == Phase::open && unread_.empty() && wants_input();
      if (is_ready && client_is_done_ && !std::exchange(end_is_reported_, true)) end_input();
      if (phase_ == Phase::open) flush();
      if (is_ready && !client_is_done_) read_on();
    } else if (phase_ == Phase::open) {
      read_on();
    }
    // Closing with input unread would reset the connection, and the client might not show its farewell.
    if (phase_ == Phase::closing && !client_is_done_) read_on();
    if (phase_ == Phase::closing && client_is_done_ && unsent_.empty()) end();
  }

  /// Sends what is unsent, and then `more`.
  void send(std::string_view more) {
    if (phase_ == Phase::failed || phase_ == Phase::ended) return;
    const bool has_backlog = !unsent_.empty();
    if (has_backlog) more = unsent_.append(more);
    const bool is_worth_trying = !watched_.writing && !more.empty();
    const ssize_t result =
        is_worth_trying ? ::send(socket_.number(), more.data(), more.size(), MSG_NOSIGNAL) : 0;
    if (result < 0 && errno != EAGAIN && errno != EINTR) return end_soon();

    const auto sent = static_cast<std::size_t>(std::max<ssize_t>(result, 0));
    if (has_backlog) unsent_.erase(0, sent);
    if (!has_backlog) unsent_ = more.substr(sent);
    if (unsent_.empty()) {
      if (unsent_.capacity() > kKeptBytes) unsent_.shrink_to_fit();
      if (phase_ == Phase::closing) ::shutdown(socket_.number(), SHUT_WR);
      return;
    }
    watch({.reading = watched_.reading, .writing = true});
    if (unsent_.size() > server_.settings.limits.output_bytes) drop_soon();
  }

  Parts& server_;  ///< Not to be used once the connection has ended.
  std::list<std::shared_ptr<Connection>>::iterator entry_;
  Descriptor socket_;
  Address address_;
  Poller::Interest watched_{.reading = true};
  Alarm deadline_;
  std::unique_ptr<TlsFilter> tls_;
  std::unique_ptr<Pass> pass_;  ///< Until the handshake is done.
  Phase phase_ = Phase::open;

  std::string unread_;  ///< What the session was not ready for.
  std::string unsent_;
  bool may_read_ = true;
  bool client_is_done_ = false;
  bool end_is_reported_ = false;
};

TelnetServer::TelnetServer(Services& services, const Settings& settings, const ListenAddress& where,
                           std::optional<TlsContext> tls)
    : parts_(new Parts{services, settings, std::move(tls)}) {
  Parts& parts = *parts_;
  parts.listener.emplace(
      services.loop.io(), services.limiter, services.listening, where,
      Listener::Handlers{
          .admitted =
              [&parts](Socket socket, Pass pass) {
                std::make_shared<Connection>(parts, Descriptor{socket.release()})->start(std::move(pass));
              },
          .refusal =
              [&parts](const TurnedAway& why) {
                return parts.tls ? std::string{} : why.reason.text() + "\r\n";
              },
          .time_for_proxy_header = settings.limits.handshake_time});
}

TelnetServer::~TelnetServer() {
  while (!parts_->open.empty()) parts_->open.front()->end();
}

std::string TelnetServer::address() const { return parts_->listener->address(); }
void TelnetServer::renew(TlsContext tls) { parts_->tls = std::move(tls); }
void TelnetServer::stop_listening() { parts_->listener.reset(); }

void TelnetServer::prepare_to_hand_over() {
  for (const auto& connection : parts_->open) connection->give_up_on_keys();
}

void TelnetServer::hand_over(std::vector<KeptConnection>& into) {
  for (const auto& connection : parts_->open) connection->hand_over(into);
}

int TelnetServer::poller_descriptor() const { return parts_->poller.descriptor(); }

void TelnetServer::take_over(const KeptConnection& kept) {
  std::make_shared<Connection>(*parts_, Descriptor{kept.socket})->resume(kept);
}

}  // namespace riffle::server

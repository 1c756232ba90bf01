#include "server/http/wire/connection.hpp"

#include <boost/asio/post.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <optional>

#include "server/http/forwarding.hpp"
#include "server/log/log.hpp"

namespace riffle::server::http {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;

constexpr std::chrono::seconds kClosingTime{3};
/// So that a slow reader gets as far as the reason.
constexpr std::chrono::seconds kTimeToCatchUp{30};
/// A silent client is pinged after half of this, which also keeps proxies from cutting it off.
constexpr std::chrono::seconds kSilenceTime{100};
constexpr std::size_t kKeptBufferBytes = 2048;
constexpr std::size_t kDrainedBytes = std::size_t{64} << 10U;

}  // namespace

class Connections::Connection final : public WebSocket, public std::enable_shared_from_this<Connection> {
  /// One type of handler for every step, so that each of Beast's operations is compiled once.
  struct Then {
    std::shared_ptr<Connection> self;
    void (Connection::*step)(beast::error_code, std::size_t);
    void operator()(beast::error_code error, std::size_t bytes = 0) const {
      if (self->phase_ != Phase::ended) ((*self).*step)(error, bytes);
    }
  };

 public:
  Connection(Connections& owner, Socket socket, Pass pass)
      : owner_(owner),
        pass_(std::move(pass)),
        stream_(std::move(socket)),
        deadline_(stream_.get_executor()),
        most_unsent_bytes_(owner.rules_.unsent_bytes) {}

  void start(std::list<std::shared_ptr<Connection>>::iterator entry) {
    entry_ = entry;
    parser_ = std::make_unique<Parser>();
    parser_->header_limit(static_cast<std::uint32_t>(rules().header_bytes));
    end_within(rules().request_time);
    beast::http::async_read_header(socket(), buffer_, *parser_,
                                   Then{shared_from_this(), &Connection::on_request});
  }

  /// Lets go of all that belongs to the server. Operations that are still pending then do nothing.
  void end() {
    if (std::exchange(phase_, Phase::ended) == Phase::ended) return;
    const auto self = shared_from_this();
    receiver_.reset();
    pass_.reset();
    deadline_.cancel();
    beast::error_code ignored;
    socket().close(ignored);
    owner_.open_.erase(entry_);
  }

  [[nodiscard]] bool has_answered() const {
    return receiver_ != nullptr || (body_ && asio::buffer_size(response_left_) == 0);
  }

  void send(std::string message) override {
    if (phase_ != Phase::open) return;
    unsent_bytes_ += message.size();
    if (unsent_bytes_ > most_unsent_bytes_) {
      asio::post(stream_.get_executor(), [self = shared_from_this()] {
        if (self->phase_ == Phase::open) self->receiver_->fell_behind();
      });
    }
    unsent_.push_back(std::move(message));
    write_next();
  }

  void resume_reading() override {
    if (!reading_ && phase_ == Phase::open) read_message();
  }

  void allow_messages_of(std::size_t bytes) override {
    stream_.read_message_max(std::max(bytes, rules().message_bytes));
    most_unsent_bytes_ = std::max(bytes, most_unsent_bytes_);
  }

  void close() override {
    if (phase_ != Phase::open) return;
    phase_ = Phase::closing;
    end_within(unsent_bytes_ > most_unsent_bytes_ ? kTimeToCatchUp : kClosingTime);
    write_next();
  }

 private:
  using Parser = beast::http::request_parser<beast::http::empty_body>;
  enum class Phase : std::uint8_t { open, closing, ended };

  [[nodiscard]] const ConnectionRules& rules() const { return owner_.rules_; }
  Socket& socket() { return stream_.next_layer(); }

  void end_within(std::chrono::seconds time) {
    deadline_.expires_after(time);
    deadline_.async_wait([self = shared_from_this()](beast::error_code) {
      // The deadline may have moved after this wait had already run out.
      if (self->deadline_.expiry() <= std::chrono::steady_clock::now()) self->end();
    });
  }

  void on_request(beast::error_code error, std::size_t header_bytes) {
    // Beast applies its limit to the request line and to the fields apart, so the sum is checked here.
    if (error == beast::http::error::header_limit || (!error && header_bytes > rules().header_bytes)) {
      return respond(plain_response(Status::headers_too_large, "The request's headers are too long."));
    }
    if (error && !parser_->got_some()) return end();
    if (error || !parser_->is_done()) {
      return respond(plain_response(Status::bad_request, "Expected an HTTP request with no body."));
    }
    const auto& request = parser_->get();
    head_only_ = request.method() == beast::http::verb::head;
    Request asked{.method = std::string{request.method_string()},
                  .target = std::string{request.target()},
                  .host = std::string{request[beast::http::field::host]},
                  .origin = std::string{request[beast::http::field::origin]},
                  .upgrade = beast::websocket::is_upgrade(request),
                  .is_from_proxy = owner_.limiter_.is_proxy(pass_->address()),
                  .is_local = pass_->address().is_loopback() && !shows_signs_of_a_proxy()};
    if (const std::optional<Response> refusal = asked.is_from_proxy ? believe_proxy(asked) : std::nullopt)
      return respond(*refusal);
    rules().answer(asked, [self = shared_from_this()](Answer answer) { self->on_answer(std::move(answer)); });
  }

  /// With commas between them, if there are several lines of that name.
  [[nodiscard]] std::string header(const char* name) const {
    std::string values;
    for (auto [line, end] = parser_->get().equal_range(name); line != end; ++line)
      values.append(values.empty() ? "" : ",").append(std::string{line->value()});
    return values;
  }

  [[nodiscard]] bool shows_signs_of_a_proxy() const {
    constexpr std::array kSigns{"X-Forwarded-For", "X-Forwarded-Host", "X-Real-IP", "Forwarded", "Via"};
    return std::ranges::any_of(kSigns, [&](const char* name) { return !header(name).empty(); });
  }

  /// Returns the refusal, if there is one.
  std::optional<Response> trade_pass(Address client, Allowance allowance) {
    pass_.reset();
    auto verdict = owner_.limiter_.admit(client, allowance);
    if (const auto* why = std::get_if<TurnedAway>(&verdict))
      return plain_response(Status::unavailable, why->reason.text());
    pass_ = std::get<Pass>(std::move(verdict));
    return std::nullopt;
  }

  /// Trades the proxy's pass for its client's. Returns the refusal, if there is one.
  std::optional<Response> believe_proxy(Request& request) {
    const Address proxy = pass_->address();
    const std::string forwarded_for = header("X-Forwarded-For");
    const std::optional<Address> client = forwarded_client(forwarded_for, proxy, owner_.limiter_);
    if (!client) {
      log::warn("refused a request from the proxy {}, whose X-Forwarded-For ends with no address",
                proxy.to_string());
      return plain_response(Status::bad_request, "The proxy's X-Forwarded-For is wrong.");
    }
    request.is_forwarded = !forwarded_for.empty();
    if (const std::string hosts = header("X-Forwarded-Host"); !hosts.empty())
      request.host = hosts.substr(0, hosts.find(','));
    return trade_pass(*client, Allowance::requests);
  }

  void on_answer(Answer answer) {
    if (phase_ == Phase::ended) return;
    if (const auto* response = std::get_if<Response>(&answer)) return respond(*response);
    if (const std::optional<Response> refusal = trade_pass(pass_->address(), Allowance::links))
      return respond(*refusal);
    upgrade_ = std::get<Upgrade>(std::move(answer));
    stream_.read_message_max(rules().message_bytes);
    stream_.auto_fragment(false);
    stream_.set_option(beast::websocket::stream_base::timeout{
        .handshake_timeout = rules().request_time, .idle_timeout = kSilenceTime, .keep_alive_pings = true});
    stream_.async_accept(parser_->get(), Then{shared_from_this(), &Connection::on_upgraded});
  }

  void respond(const Response& response) {
    head_ = head_of(response);
    body_ = response.body;
    response_left_ = {asio::buffer(head_), head_only_ ? asio::const_buffer{} : asio::buffer(*body_)};
    on_responded({}, 0);
  }

  void on_responded(beast::error_code error, std::size_t bytes) {
    if (error) return end();
    for (auto& part : response_left_) {
      const std::size_t sent = std::min(bytes, part.size());
      part += sent;
      bytes -= sent;
    }
    end_within(rules().request_time);
    if (asio::buffer_size(response_left_) > 0) {
      return socket().async_write_some(response_left_, Then{shared_from_this(), &Connection::on_responded});
    }
    socket().shutdown(Socket::shutdown_send, error);
    buffer_.clear();
    on_drained(error, 0);
  }

  // Closing with input unread would reset the connection, and the client could lose the response.
  void on_drained(beast::error_code error, std::size_t bytes) {
    drained_bytes_ += bytes;
    if (error || drained_bytes_ > kDrainedBytes) return end();
    socket().async_read_some(buffer_.prepare(kKeptBufferBytes),
                             Then{shared_from_this(), &Connection::on_drained});
  }

  void on_upgraded(beast::error_code error, std::size_t /*bytes*/) {
    if (error) return end();
    deadline_.expires_at(std::chrono::steady_clock::time_point::max());
    parser_.reset();
    buffer_.clear();
    buffer_.shrink_to_fit();
    receiver_ = std::exchange(upgrade_, {})(*this, *std::exchange(pass_, std::nullopt));
    resume_reading();
  }

  void read_message() {
    reading_ = true;
    stream_.async_read(buffer_, Then{shared_from_this(), &Connection::on_message});
  }

  void on_message(beast::error_code error, std::size_t bytes) {
    if (error) return end();
    if (stream_.got_text() && phase_ == Phase::open) {
      receiver_->received({static_cast<const char*>(buffer_.data().data()), bytes});
    }
    buffer_.clear();
    if (buffer_.capacity() > kKeptBufferBytes) buffer_.shrink_to_fit();
    reading_ = false;
    if (receiver_->wants_input()) resume_reading();
  }

  void write_next() {
    if (writing_) return;
    if (!unsent_.empty()) {
      writing_ = true;
      stream_.async_write(asio::buffer(unsent_.front()), Then{shared_from_this(), &Connection::on_written});
    } else if (phase_ == Phase::closing) {
      writing_ = true;
      stream_.async_close(beast::websocket::close_code::normal,
                          Then{shared_from_this(), &Connection::on_closed});
    }
  }

  void on_written(beast::error_code error, std::size_t /*bytes*/) {
    if (error) return end();
    unsent_bytes_ -= unsent_.front().size();
    unsent_.pop_front();
    writing_ = false;
    write_next();
  }

  void on_closed(beast::error_code /*error*/, std::size_t /*bytes*/) { end(); }

  Connections& owner_;  ///< Not to be used once the connection has ended.
  std::list<std::shared_ptr<Connection>>::iterator entry_;
  std::optional<Pass> pass_;
  Phase phase_ = Phase::open;
  beast::websocket::stream<Socket, /*deflateSupported=*/false> stream_;
  asio::steady_timer deadline_;
  std::size_t most_unsent_bytes_;
  beast::flat_buffer buffer_;

  std::unique_ptr<Parser> parser_;
  bool head_only_ = false;
  std::string head_;
  std::shared_ptr<const std::string> body_;
  std::array<asio::const_buffer, 2> response_left_;
  std::size_t drained_bytes_ = 0;

  Upgrade upgrade_;
  std::unique_ptr<Receiver> receiver_;
  std::list<std::string> unsent_;
  std::size_t unsent_bytes_ = 0;
  bool reading_ = false;
  bool writing_ = false;
};

Connections::Connections(ConnectionLimiter& limiter, ConnectionRules rules)
    : limiter_(limiter), rules_(std::move(rules)) {}

Connections::~Connections() {
  while (!open_.empty()) open_.front()->end();
}

void Connections::serve(Socket socket, Pass pass) {
  open_.push_front(std::make_shared<Connection>(*this, std::move(socket), std::move(pass)));
  open_.front()->start(open_.begin());
}

bool Connections::is_quiet() const { return std::ranges::all_of(open_, &Connection::has_answered); }

}  // namespace riffle::server::http

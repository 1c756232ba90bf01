#include "server/control/control_server.hpp"

#include <fmt/format.h>
#include <sys/stat.h>

#include <utility>
// Boost 1.81's Asio uses std::exchange without including it.
#include <boost/asio/io_context.hpp>
#include <boost/asio/local/stream_protocol.hpp>
#include <boost/asio/read_until.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/write.hpp>
#include <stdexcept>
#include <utility>

#include "server/control/control_wire.hpp"
#include "world/base/words.hpp"

namespace riffle::server {
namespace {

namespace asio = boost::asio;
using Local = asio::local::stream_protocol;
using boost::system::error_code;

/// One request and its answer.
class ControlCall : public std::enable_shared_from_this<ControlCall> {
 public:
  ControlCall(Local::socket socket, std::weak_ptr<ControlServer::Handler> handler)
      : socket_(std::move(socket)), deadline_(socket_.get_executor()), handler_(std::move(handler)) {}

  void start() {
    limit_the_wait();
    asio::async_read_until(socket_, asio::dynamic_buffer(bytes_, kControlLineBytes + 1), '\n',
                           [self = shared_from_this()](error_code error, std::size_t /*length*/) {
                             self->deadline_.cancel();
                             if (!error || error == asio::error::not_found) self->dispatch();
                           });
  }

 private:
  static constexpr std::chrono::seconds kClientPatience{10};

  void limit_the_wait() {
    deadline_.expires_after(kClientPatience);
    deadline_.async_wait([weak = weak_from_this()](error_code error) {
      if (const auto self = weak.lock(); self && !error) self->socket_.close(error);
    });
  }

  void dispatch() {
    const std::string line = bytes_.substr(0, bytes_.find('\n'));
    if (const auto fault = fault_in_request(line)) {
      send({.ok = false, .lines = {*fault}});
    } else if (const auto handler = handler_.lock()) {
      (*handler)(std::string{world::trimmed(line)},
                 [self = shared_from_this()](const ControlAnswer& answer) { self->send(answer); });
    }
  }

  void send(const ControlAnswer& answer) {
    bytes_ = encode_answer(answer);
    error_code error;
    socket_.non_blocking(true, error);
    bytes_.erase(0, socket_.write_some(asio::buffer(bytes_), error));
    if (bytes_.empty()) {
      socket_.close(error);
      return;
    }
    limit_the_wait();
    asio::async_write(socket_, asio::buffer(bytes_),
                      [self = shared_from_this()](error_code result, std::size_t) {
                        self->deadline_.cancel();
                        self->socket_.close(result);
                      });
  }

  Local::socket socket_;
  asio::steady_timer deadline_;
  std::weak_ptr<ControlServer::Handler> handler_;
  std::string bytes_;
};

}  // namespace

class ControlServer::Listener : public std::enable_shared_from_this<Listener> {
 public:
  Listener(asio::io_context& io, const std::filesystem::path& data_folder, Descriptor inherited,
           Handler handler)
      : address_(data_folder),
        acceptor_(io),
        pause_(io),
        handler_(std::make_shared<Handler>(std::move(handler))) {
    if (inherited) {
      acceptor_.assign(Local{}, inherited.release());
      return;
    }
    ::unlink(address_.file().c_str());
    try {
      acceptor_.open();
      acceptor_.bind(Local::endpoint{address_.short_name()});
      // Nobody can connect before `listen`, so there is no moment at which others could.
      if (::chmod(address_.file().c_str(), 0600) != 0) throw std::runtime_error(system_cause());
      acceptor_.listen();
    } catch (const std::runtime_error& error) {
      throw std::runtime_error(
          fmt::format("cannot make the control socket {}: {}", address_.file().string(), error.what()));
    }
  }
  Listener(const Listener&) = delete;
  Listener& operator=(const Listener&) = delete;
  ~Listener() { ::unlink(address_.file().c_str()); }

  [[nodiscard]] int number() { return acceptor_.native_handle(); }

  void accept() {
    acceptor_.async_accept([weak = weak_from_this()](error_code error, Local::socket socket) {
      const auto self = weak.lock();
      if (!self) return;
      if (error) {
        self->accept_later();
        return;
      }
      std::make_shared<ControlCall>(std::move(socket), self->handler_)->start();
      self->accept();
    });
  }

 private:
  /// With no descriptor to spare, accepting again at once would spin.
  void accept_later() {
    pause_.expires_after(std::chrono::milliseconds{100});
    pause_.async_wait([weak = weak_from_this()](error_code /*error*/) {
      if (const auto self = weak.lock()) self->accept();
    });
  }

  ControlAddress address_;
  Local::acceptor acceptor_;
  asio::steady_timer pause_;
  std::shared_ptr<Handler> handler_;
};

ControlServer::ControlServer(asio::io_context& io, const std::filesystem::path& data_folder,
                             Descriptor inherited, Handler handler)
    : listener_(std::make_shared<Listener>(io, data_folder, std::move(inherited), std::move(handler))) {
  listener_->accept();
}

ControlServer::~ControlServer() = default;

int ControlServer::socket() const { return listener_->number(); }

}  // namespace riffle::server

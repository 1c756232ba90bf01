#include "server/net/proxy_wait.hpp"

#include <boost/asio/steady_timer.hpp>

#include "server/log/log.hpp"
#include "server/net/proxy_header.hpp"

namespace riffle::server {
namespace {

class ProxyWait : public std::enable_shared_from_this<ProxyWait> {
 public:
  using Then = std::function<void(Socket, std::optional<Address>)>;

  ProxyWait(Socket socket, const Address& proxy, Then then)
      : socket_(std::move(socket)),
        deadline_(socket_.get_executor()),
        proxy_(proxy),
        then_(std::move(then)) {}

  void start(std::chrono::seconds patience) {
    deadline_.expires_after(patience);
    deadline_.async_wait([self = shared_from_this()](boost::system::error_code) {
      if (self->then_) self->give_up("none came in time");
    });
    read();
  }

 private:
  void read() {
    std::array<char, 1024> piece{};
    boost::system::error_code error;
    const std::size_t count = socket_.receive(boost::asio::buffer(piece), Socket::message_peek, error);
    if (error == boost::asio::error::would_block) return await();
    // A bare health check connects and leaves, and is not worth a line.
    if (error) return received_.empty() ? finish(std::nullopt) : give_up("it was cut short");

    const std::size_t before = received_.size();
    const ProxyHeader header = read_proxy_header(received_.append(piece.data(), count));
    if (header.state == ProxyHeader::State::broken) return give_up(header.fault);
    const bool is_whole = header.state == ProxyHeader::State::whole;
    socket_.receive(boost::asio::buffer(piece, is_whole ? header.bytes - before : count), 0, error);
    if (is_whole) return finish(header.client.value_or(proxy_));
    await();
  }

  void await() {
    socket_.async_wait(Socket::wait_read, [self = shared_from_this()](boost::system::error_code) {
      if (self->then_) self->read();
    });
  }

  void give_up(std::string_view why) {
    log::warn("closed a connection from {}, which is in proxies.trusted and so must send a PROXY header: {}",
              proxy_.to_string(), why);
    finish(std::nullopt);
  }

  void finish(std::optional<Address> client) {
    deadline_.cancel();
    std::exchange(then_, nullptr)(std::move(socket_), client);
  }

  Socket socket_;
  boost::asio::steady_timer deadline_;
  Address proxy_;
  Then then_;
  std::string received_;
};

}  // namespace

void await_proxy_header(Socket socket, const Address& proxy, std::chrono::seconds patience,
                        std::function<void(Socket, std::optional<Address>)> then) {
  std::make_shared<ProxyWait>(std::move(socket), proxy, std::move(then))->start(patience);
}

}  // namespace riffle::server

#include "tests/bench/wire.hpp"

#include <fcntl.h>
#include <openssl/ssl.h>
#include <sys/socket.h>
#include <unistd.h>
#include <zlib.h>

#include <array>
#include <stdexcept>

#include "tests/support/program.hpp"

namespace riffle::test {
namespace {

/// For a message of under 126 bytes.
std::string frame_of(const std::string& json) {
  return std::string{'\x81', static_cast<char>(0x80U | json.size()), 0, 0, 0, 0} + json;
}

}  // namespace

struct Wire::Codecs {
  SSL* tls = nullptr;
  z_stream zlib{};
  bool inflating = false;
};

Wire::Wire(int port, Transport transport)
    : socket_(connect_to(port)), transport_(transport), codecs_(std::make_unique<Codecs>()) {
  if (socket_ < 0) throw std::runtime_error("cannot connect; is the limit on descriptors high enough?");
  const auto exchange = [&](std::string_view request, std::string_view until) {
    ::send(socket_, request.data(), request.size(), MSG_NOSIGNAL);
    std::string answer;
    for (char byte = 0; !answer.ends_with(until) && ::read(socket_, &byte, 1) == 1;) answer += byte;
  };
  if (transport == Transport::tls) {
    static SSL_CTX* const context = SSL_CTX_new(TLS_client_method());
    codecs_->tls = SSL_new(context);
    SSL_set_fd(codecs_->tls, socket_);
    SSL_connect(codecs_->tls);
  } else if (transport == Transport::mccp2) {
    exchange("\xff\xfd\x56", "\xff\xfa\x56\xff\xf0");
    codecs_->inflating = inflateInit(&codecs_->zlib) == Z_OK;
  } else if (transport == Transport::websocket) {
    exchange(
        "GET /play HTTP/1.1\r\nHost: localhost\r\nConnection: upgrade\r\nUpgrade: "
        "websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n",
        "\r\n\r\n");
    // As the page does. From here on it gets the map, the room, its health and its inventory too.
    exchange(frame_of(R"({"type":"window","columns":60,"rows":22})"), "");
  }
  ::fcntl(socket_, F_SETFL, O_NONBLOCK);
}

Wire::~Wire() {
  SSL_free(codecs_->tls);
  if (codecs_->inflating) inflateEnd(&codecs_->zlib);
  ::close(socket_);
}

void Wire::send(std::string_view text) {
  std::string bytes{text};
  if (transport_ == Transport::websocket)
    bytes = frame_of(R"({"type":"line","text":")" + bytes.substr(0, bytes.size() - 1) + "\"}");
  if (codecs_->tls != nullptr) SSL_write(codecs_->tls, bytes.data(), static_cast<int>(bytes.size()));
  if (codecs_->tls == nullptr) ::send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL);
}

std::optional<std::string> Wire::receive() {
  static std::array<char, 65536> bytes;
  static std::array<char, 262144> plain;
  const ssize_t count = codecs_->tls != nullptr ? SSL_read(codecs_->tls, bytes.data(), bytes.size())
                                                : ::read(socket_, bytes.data(), bytes.size());
  if (count <= 0) return count < 0 && errno == EAGAIN ? std::optional{std::string{}} : std::nullopt;
  if (!codecs_->inflating) return std::string{bytes.data(), static_cast<std::size_t>(count)};
  z_stream& zlib = codecs_->zlib;
  zlib.next_in = reinterpret_cast<Bytef*>(bytes.data());
  zlib.avail_in = static_cast<uInt>(count);
  zlib.next_out = reinterpret_cast<Bytef*>(plain.data());
  zlib.avail_out = plain.size();
  inflate(&zlib, Z_SYNC_FLUSH);
  return std::string{plain.data(), plain.size() - zlib.avail_out};
}

}  // namespace riffle::test

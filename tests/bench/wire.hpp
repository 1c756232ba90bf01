#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

namespace riffle::test {

enum class Transport : std::uint8_t { telnet, mccp2, tls, websocket };

/// A load generator's connection. Opening it blocks; after that nothing does.
class Wire {
 public:
  Wire(int port, Transport transport);
  Wire(const Wire&) = delete;
  Wire& operator=(const Wire&) = delete;
  ~Wire();

  void send(std::string_view text);
  /// What has come, decrypted or inflated. Nothing once the connection has ended.
  std::optional<std::string> receive();
  [[nodiscard]] int descriptor() const { return socket_; }

 private:
  struct Codecs;
  int socket_;
  Transport transport_;
  std::unique_ptr<Codecs> codecs_;
};

}  // namespace riffle::test

#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "server/config/settings.hpp"

struct ssl_ctx_st;
struct ssl_st;

namespace riffle::server {

/// A certificate and its key, for TLS 1.2 and later.
class TlsContext {
 public:
  /// Throws `std::runtime_error` if either cannot be read, or they do not belong together.
  explicit TlsContext(const TlsSettings& settings);

 private:
  friend class TlsFilter;
  std::shared_ptr<ssl_ctx_st> context_;
};

/// The server's side of one TLS connection. It does no I/O: what is to be sent is added to `wire`.
class TlsFilter {
 public:
  enum class State : std::uint8_t { shaking_hands, open, ended, failed };

  explicit TlsFilter(const TlsContext& context);

  void decrypt(std::string_view received, std::string& plain, std::string& wire);
  /// Only once the handshake is done.
  void encrypt(std::string_view plain, std::string& wire);
  void close(std::string& wire);
  [[nodiscard]] State state() const { return state_; }

 private:
  struct Free {
    void operator()(ssl_st* connection) const;
  };
  void collect(std::string& wire);

  std::unique_ptr<ssl_st, Free> connection_;
  State state_ = State::shaking_hands;
  std::size_t handshake_bytes_ = 0;
};

}  // namespace riffle::server

#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <set>
#include <string_view>
#include <variant>
#include <vector>

#include "server/base/address.hpp"

namespace riffle::server {

class ConnectionLimiter;

/// One admitted connection. It counts toward the limits until this is destroyed.
class Pass {
 public:
  [[nodiscard]] const Address& address() const { return limiter_.get_deleter().address; }

 private:
  friend class ConnectionLimiter;
  struct Return {
    Address address;
    void operator()(ConnectionLimiter* limiter) const;
  };
  Pass(ConnectionLimiter& limiter, const Address& address) : limiter_(&limiter, Return{address}) {}
  std::unique_ptr<ConnectionLimiter, Return> limiter_;
};

/// A sentence for a client that was not admitted.
struct TurnedAway {
  std::string_view reason;
};

struct ConnectionLimits {
  std::size_t connections = 15'000;
  std::size_t per_address = 32;
  std::vector<AddressRange> exempt;
};

/// Decides who may connect, on every listener alike. It must outlive its passes.
class ConnectionLimiter {
 public:
  explicit ConnectionLimiter(ConnectionLimits limits) : limits_(std::move(limits)) {}

  [[nodiscard]] std::variant<Pass, TurnedAway> admit(const Address& address);
  [[nodiscard]] bool is_exempt(const Address& address) const;

  /// Each returns whether it changed anything.
  bool ban(const AddressRange& range) { return banned_.insert(range).second; }
  bool unban(const AddressRange& range) { return banned_.erase(range) > 0; }

  [[nodiscard]] std::size_t connections() const { return connections_; }
  [[nodiscard]] std::uint64_t refusals() const { return refusals_; }

  static constexpr TurnedAway kFull{"The server is full. Please try again in a few minutes."};

 private:
  friend class Pass;
  void release(const Address& address);

  ConnectionLimits limits_;
  std::set<AddressRange> banned_;
  std::map<Address, std::size_t> by_subscriber_;
  std::size_t connections_ = 0;
  std::uint64_t refusals_ = 0;
};

}  // namespace riffle::server

#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "server/accounts/remark.hpp"
#include "server/base/address.hpp"

namespace riffle::server {

class ConnectionLimiter;

/// Which of its address's allowances a connection counts toward.
enum class Allowance : std::uint8_t { none, links, requests };

/// One admitted connection. It counts toward the limits until this is destroyed.
class Pass {
 public:
  [[nodiscard]] const Address& address() const { return limiter_.get_deleter().address; }

 private:
  friend class ConnectionLimiter;
  struct Return {
    Address address;
    Allowance allowance;
    void operator()(ConnectionLimiter* limiter) const;
  };
  Pass(ConnectionLimiter& limiter, Return terms) : limiter_(&limiter, terms) {}
  std::unique_ptr<ConnectionLimiter, Return> limiter_;
};

/// A sentence for a client that was not admitted.
struct TurnedAway {
  Remark reason;
};

struct ConnectionLimits {
  std::size_t connections = 15'000;
  std::size_t per_address = 32;
  std::vector<AddressRange> exempt;
  std::vector<AddressRange> proxies;
};

/// Decides who may connect, on every listener alike. It must outlive its passes.
class ConnectionLimiter {
 public:
  explicit ConnectionLimiter(ConnectionLimits limits) : limits_(std::move(limits)) {}

  [[nodiscard]] std::variant<Pass, TurnedAway> admit(const Address& address,
                                                     Allowance allowance = Allowance::links);
  /// For a proxy, until it has said whom it speaks for. Only the total counts.
  [[nodiscard]] std::variant<Pass, TurnedAway> admit_proxy(const Address& address);
  /// For a connection that was admitted before an upgrade. No limit keeps it out.
  [[nodiscard]] Pass readmit(const Address& address) {
    return issue(address, is_exempt(address) ? Allowance::none : Allowance::links);
  }
  [[nodiscard]] bool is_at_limit(const Address& address, Allowance allowance) const;
  [[nodiscard]] bool is_exempt(const Address& address) const;
  [[nodiscard]] bool is_proxy(const Address& address) const;

  void ban(const AddressRange& range, Remark refusal) { banned_[range] = std::move(refusal); }
  void unban(const AddressRange& range) { banned_.erase(range); }

  [[nodiscard]] std::size_t connections() const { return connections_; }
  [[nodiscard]] std::uint64_t refusals() const { return refusals_; }

  static constexpr world::Wording kFull =
      world::wording<"server.full", "The server is full. Please try again in a few minutes.">;

 private:
  friend class Pass;
  Pass issue(const Address& address, Allowance allowance);
  TurnedAway refuse(TurnedAway why);
  void release(const Address& address, Allowance allowance);

  ConnectionLimits limits_;
  std::map<AddressRange, Remark> banned_;
  std::map<std::pair<Address, Allowance>, std::size_t> by_subscriber_;
  std::size_t connections_ = 0;
  std::uint64_t refusals_ = 0;
};

}  // namespace riffle::server

#pragma once

#include <chrono>
#include <deque>
#include <map>
#include <optional>

#include "server/base/address.hpp"
#include "world/base/units.hpp"

namespace riffle::server {

/// Counts what each address has done within a sliding window of time.
class Throttle {
 public:
  using Time = std::chrono::steady_clock::time_point;

  explicit Throttle(std::chrono::seconds window) : window_(window) {}

  void add(const Address& address, Time now);
  [[nodiscard]] int count(const Address& address, Time now);

 private:
  std::chrono::seconds window_;
  std::deque<std::pair<Time, Address>> events_;
  std::map<Address, int> counts_;
};

/// How long a password waits to be checked, after so many wrong ones from its address.
std::chrono::seconds guessing_delay(int wrong, int allowed);

/// Spaces out the tries at each account's password, from however many addresses and connections they come.
class PasswordTurns {
 public:
  explicit PasswordTurns(int free_tries) : free_tries_(free_tries) {}

  /// How long this try has to wait. Nothing if too many are waiting already.
  std::optional<std::chrono::seconds> take_turn(world::CharacterId account, Throttle::Time now);
  void note_right_password(world::CharacterId account) { tries_.erase(account); }

 private:
  struct Tries {
    int count = 0;
    Throttle::Time last_turn;
  };

  int free_tries_;
  std::map<world::CharacterId, Tries> tries_;
};

}  // namespace riffle::server

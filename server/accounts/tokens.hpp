#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>

#include "server/loop/world_driver.hpp"

namespace riffle::server {

/// What a page holds in place of a password. Each is random, and only its hash is kept.
class Tokens {
 public:
  struct Holder {
    world::CharacterId id;
    std::string guest_name;  ///< Empty for an account. A guest's token is not saved.
  };

  /// One that is not saved, and so has to be handed over in an upgrade.
  struct OfGuest {
    std::string hash;
    Holder holder;
  };

  Tokens(WorldDriver& driver, const Settings& settings) : driver_(driver), settings_(settings) {}
  void load(const std::vector<TokenRow>& saved);

  /// A character has only so many. Past that, the one that was used longest ago ends.
  [[nodiscard]] std::string issue(Holder holder);
  /// Nothing if it has ended, or never was.
  [[nodiscard]] std::optional<Holder> find(std::string_view token) const;
  /// It has been used, so its lifetime starts again.
  void renew(std::string_view token);
  void end(std::string_view token);
  void end_all_of(world::CharacterId id);

  /// Those that are saved.
  [[nodiscard]] std::vector<TokenRow> rows() const;
  [[nodiscard]] std::vector<OfGuest> of_guests() const;
  void take_over(const OfGuest& token);

 private:
  struct Entry {
    Holder holder;
    std::chrono::sys_seconds expires;
  };

  void extend(const std::string& hash);
  void erase(const std::string& hash);
  [[nodiscard]] std::vector<std::string> hashes_of(world::CharacterId id) const;
  void sweep();

  WorldDriver& driver_;
  const Settings& settings_;
  std::map<std::string, Entry> by_hash_;
  std::set<std::pair<world::CharacterId, std::string>> by_holder_;
  std::size_t size_after_sweep_ = 0;
};

/// So many random bytes, in hex.
std::string random_name(std::size_t bytes);

}  // namespace riffle::server

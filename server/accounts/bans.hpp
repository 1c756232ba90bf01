#pragma once

#include <map>
#include <optional>
#include <string>

#include "server/accounts/connection_limiter.hpp"
#include "server/accounts/remark.hpp"
#include "server/loop/world_driver.hpp"

namespace riffle::server {

/// Who is kept out, and which names cannot be had. A ban with an end is lifted then.
class Bans {
 public:
  Bans(EventLoop& loop, WorldDriver& driver, ConnectionLimiter& limiter)
      : driver_(driver), limiter_(limiter), next_end_(loop) {}
  void load(const std::vector<BanRow>& saved);

  /// It replaces any earlier one with its key.
  void add(const BanRow& ban);
  /// False if there is none.
  bool lift(const BanKey& key);
  [[nodiscard]] const std::map<BanKey, BanRow>& all() const { return bans_; }

  /// Null if that character may come in.
  [[nodiscard]] const BanRow* of_character(std::string_view name) const;
  /// That of a character who last came from there. Null if guests may.
  [[nodiscard]] const BanRow* of_guests_from(world::Origin origin) const;
  /// Why no player may take that name, if none may.
  [[nodiscard]] std::optional<Remark> fault_in_taking(std::string_view name) const;

 private:
  void enforce(const BanRow& ban);
  void lift_those_that_have_ended();

  WorldDriver& driver_;
  ConnectionLimiter& limiter_;
  std::map<BanKey, BanRow> bans_;
  Alarm next_end_;
};

/// For the staff: " until 2026-12-25 18:30 UTC: spam", or only ".".
std::string terms_of(const BanRow& ban);
/// For the player. The slots of `wording` are the ban's end and then its reason, and either may be empty.
Remark notice_of_ban(world::Wording wording, const BanRow& ban);
/// For a guest from the address of a banned character. It leaves out the reason.
Remark notice_to_guests(const BanRow& ban);

}  // namespace riffle::server

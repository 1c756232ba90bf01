#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>

#include "server/accounts/connection_limiter.hpp"
#include "server/accounts/remark.hpp"
#include "server/accounts/wizlock.hpp"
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
  /// Null if no ban of that kind covers the address.
  [[nodiscard]] const BanRow* of_site(BanKind kind, const Address& address) const;
  [[nodiscard]] const BanRow* first_of(BanKind kind) const;
  [[nodiscard]] std::optional<Wizlock> wizlock() const;
  /// Why no new character or guest may come from there, if none may.
  [[nodiscard]] std::optional<Remark> fault_in_being_new(const Address& from) const;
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

/// The kinds of ban that an address can be under, by tbaMUD's words for them. It is under one at most.
inline constexpr std::array<std::pair<std::string_view, BanKind>, 3> kSiteBans{
    {{"new", BanKind::creation}, {"select", BanKind::uncleared}, {"all", BanKind::address}}};
/// It is empty for a kind that is not among `kSiteBans`.
std::string_view word_for_site_ban(BanKind kind);

/// For the staff: " until 2026-12-25 18:30 UTC: spam", or only ".".
std::string terms_of(const BanRow& ban);
/// For the player. The slots of `wording` are the ban's end and then its reason, and either may be empty.
Remark notice_of_ban(world::Wording wording, const BanRow& ban);
/// For a guest from the address of a banned character. It leaves out the reason.
Remark notice_to_guests(const BanRow& ban);

}  // namespace riffle::server

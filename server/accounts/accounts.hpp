#pragma once

#include <algorithm>
#include <functional>
#include <map>
#include <optional>
#include <string>

#include "server/accounts/bans.hpp"
#include "server/accounts/connection_limiter.hpp"
#include "server/accounts/names.hpp"
#include "server/accounts/passwords.hpp"
#include "server/accounts/throttle.hpp"
#include "server/accounts/tokens.hpp"
#include "server/loop/world_driver.hpp"
#include "world/base/by_character.hpp"

namespace riffle::server {

/// Names and passwords. Passwords are hashed one at a time on a thread of their own, so a flood of
/// logins takes one hash's memory and none of the game's time.
class Accounts {
 public:
  /// Gets the account, or else a sentence that says why not. It may be called before the request returns.
  using Done = std::function<void(const AccountRow* account, const Remark& why_not)>;

  Accounts(EventLoop& loop, WorldDriver& driver, ConnectionLimiter& limiter, const Settings& settings);
  void load(SavedState saved);
  /// With the bans and the tokens.
  void add_all_to(SaveBatch& batch) const;

  [[nodiscard]] const AccountRow* find(std::string_view name) const;
  [[nodiscard]] const AccountRow* find(world::CharacterId id) const;
  /// By their folded names.
  [[nodiscard]] const std::map<std::string, AccountRow, std::less<>>& all() const { return by_name_; }
  /// A new password or a ban ends those of a character.
  [[nodiscard]] Tokens& tokens() { return tokens_; }
  /// Why that character, or with a blank id a new one, cannot have this name. Bans are not asked.
  [[nodiscard]] std::optional<Remark> fault_in_naming(std::string_view name, world::CharacterId id = {});
  /// Why this address cannot make this account now, if it cannot.
  [[nodiscard]] std::optional<Remark> fault_in_creating(std::string_view name, const Address& from);
  /// How long to wait before each call of `verify`. Nothing if this try is to be refused, with
  /// `kTooManyGuesses`.
  [[nodiscard]] std::optional<std::chrono::seconds> take_turn_to_verify(std::string_view name,
                                                                        const Address& from);
  static constexpr world::Wording kTooManyGuesses =
      world::wording<"login.too_many_guesses",
                     "Too many passwords are being tried for that character. Please try again in a minute.">;
  static constexpr world::Wording kCannotSaveNow =
      world::wording<"account.cannot_save", "The world cannot save just now. Please try again soon.">;

  /// The account is saved with the world's next changes.
  void create(const std::string& name, std::string password, const Address& from, Done done);
  /// An imported password stays valid until a whole one has been given twice in a row, which then takes its
  /// place.
  void verify(const std::string& name, const std::string& password, const Address& from, Done done);
  /// Why one whose password or token is right may not come in from there now, if they may not.
  [[nodiscard]] std::optional<Remark> fault_in_entering(const AccountRow& account, const Address& from) const;
  void note_login(world::CharacterId id, const Address& from);
  void set_cleared(world::CharacterId id, bool is_cleared);
  /// Done once it is on disk.
  void set_password(const std::string& name, std::string password, Done done);
  /// An id that no account or other guest has, and a name to go with it. Nothing if the address has had too
  /// many guests in the last second.
  std::optional<AccountRow> new_guest(const Address& from);

  /// What the world counts by, in place of an address.
  [[nodiscard]] world::Origin origin_of(const Address& address) const;
  /// The same, even for one that no limit applies to.
  static world::Origin mark_of(const Address& address);

  /// Why no guest may come from there, if none may.
  [[nodiscard]] std::optional<Remark> fault_in_visiting(const Address& from) const;
  [[nodiscard]] std::uint64_t guests_so_far() const { return guests_; }
  /// After an upgrade, so that no two guests are numbered alike.
  void number_guests_after(std::uint64_t guests) { guests_ = std::max(guests_, guests); }

  // These two do the same to the character.
  void rename(world::CharacterId id, const std::string& name);
  void erase(world::CharacterId id, std::string farewell);

  [[nodiscard]] Bans& bans() { return bans_; }
  [[nodiscard]] bool is_hashing() const { return pending_ > 0; }
  [[nodiscard]] std::uint64_t failed_logins() const { return failed_logins_; }

 private:
  /// False, with `done` called, if too many are waiting.
  bool has_room(const Done& done) const;
  [[nodiscard]] bool is_hash_of_current_password(const AccountRow& account, const std::string& hash) const;
  void take_whole_password(AccountRow& account, const PasswordCheck& check);
  /// If the settings now ask for more than the account's hash took.
  void strengthen(const AccountRow& account, std::string password);
  void off_thread(std::function<std::string()> work, std::function<void(const std::string&)> then);

  EventLoop& loop_;
  WorldDriver& driver_;
  ConnectionLimiter& limiter_;
  const Settings& settings_;
  std::map<std::string, AccountRow, std::less<>> by_name_;  ///< Folded.
  /// It is made when a name is first chosen, so that starting does not wait for it.
  std::optional<NameLooks> looks_;
  world::ByCharacter<AccountRow> by_id_;
  Tokens tokens_;
  Bans bans_;
  /// Those that a stronger one has replaced, while a login may still be checking against one.
  std::map<world::CharacterId, std::string> weaker_hashes_;
  world::CharacterId last_id_;
  std::uint64_t guests_ = 0;
  std::uint64_t failed_logins_ = 0;
  int pending_ = 0;
  Throttle guests_made_{std::chrono::seconds{1}};
  Throttle creations_{std::chrono::hours{1}};
  Throttle wrong_passwords_{std::chrono::minutes{1}};
  PasswordTurns turns_;
  Worker hasher_;
};

}  // namespace riffle::server

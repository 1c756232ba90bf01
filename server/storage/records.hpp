#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "world/base/boxed.hpp"
#include "world/base/enum_names.hpp"
#include "world/engine/boundary/rows.hpp"

// What the server saves beside the world's own rows.

namespace riffle::server {

/// Its message is one line for the admin, naming the file and the cause.
class StorageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// How another game checked an imported password. It is dropped once the whole password is known.
struct OldPassword {
  std::string setting;         ///< What `crypt` takes as the method and the salt. It is empty for plain text.
  int kept_length = 0;         ///< How much of the result of `crypt` that game kept.
  std::int64_t file_time = 0;  ///< When the file that held it was last written, or 0 if that is not known.
  std::string given_once;      ///< The hash of the whole password as it was last given, if it has been.
  bool operator==(const OldPassword&) const = default;
};

struct AccountRow {
  world::CharacterId id;
  std::string name;  ///< Unique, whatever its case.
  /// With an `old_password`, this is a hash of what the old game kept. If it is empty, no password is right.
  std::string password_hash;
  std::chrono::sys_seconds created;
  world::Boxed<OldPassword> old_password;
  std::chrono::sys_seconds last_login;  ///< It is 0 if none is known.
  std::string last_host;
  bool is_cleared = false;  ///< A ban of the kind `uncleared` lets this character in.
  bool operator==(const AccountRow&) const = default;
};

/// What lets a page in again without a password. The token itself is never stored.
struct TokenRow {
  std::string hash;
  world::CharacterId account;
  std::chrono::sys_seconds expires;
  bool operator==(const TokenRow&) const = default;
};

/// Nobody can make a character with a `reserved` name, or with a `forbidden` word anywhere in its name.
/// An `address` is closed to all, one under `creation` to new characters and guests, and one under
/// `uncleared` also to characters who are not cleared. The target of the one `wizlock` says who may still
/// come in.
BOOST_DEFINE_FIXED_ENUM_CLASS(BanKind, std::uint8_t, name, address, reserved, forbidden, creation, uncleared,
                              wizlock);

struct BanKey {
  BanKind kind = BanKind::name;
  std::string target;
  auto operator<=>(const BanKey&) const = default;
};

struct BanRow {
  BanKey key;
  std::string reason;
  std::string by;
  std::chrono::sys_seconds since;
  std::optional<std::chrono::sys_seconds> until;
  world::Origin guests_from;  ///< Of a name: the address that the character last came from, if it is known.
  bool operator==(const BanRow&) const = default;
};

struct AuditRow {
  std::chrono::sys_seconds time;
  std::string who;
  std::string line;  ///< With any password already taken out.
  bool allowed = true;
  bool operator==(const AuditRow&) const = default;
};

/// The last that have been given out. Neither is ever given again.
struct LastNumbers {
  world::CharacterId character;
  std::uint64_t guest = 0;
  bool operator==(const LastNumbers&) const = default;
};

/// Saved whole or not at all, and known by `world.serial`. A character's account must be in the same batch
/// as its first row, or in an earlier one.
struct SaveBatch {
  world::Changes world;
  std::vector<AccountRow> accounts;  ///< Inserted or replaced.
  std::vector<BanKey> lifted_bans;   ///< Applied before `bans`.
  std::vector<BanRow> bans;
  std::vector<AuditRow> audit;
  std::vector<TokenRow> tokens;                      ///< Inserted or replaced.
  std::vector<std::string> ended_tokens;             ///< By hash. Applied after `tokens`.
  std::vector<world::CharacterId> removed_accounts;  ///< With their tokens. Applied last.
  LastNumbers last;                                  ///< Each counts only if it is higher than what is saved.
  bool is_whole = false;                             ///< It has every row, but for the audit log.
};

/// Each list is in the order of its keys.
struct SavedState {
  world::Rows world;
  std::vector<AccountRow> accounts;
  std::vector<BanRow> bans;
  std::vector<TokenRow> tokens;
  LastNumbers last;
  bool operator==(const SavedState&) const = default;
};

}  // namespace riffle::server

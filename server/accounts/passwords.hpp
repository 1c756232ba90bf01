#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "server/accounts/remark.hpp"
#include "server/config/settings.hpp"
#include "server/storage/records.hpp"

// Hashing and checking. Both are slow by design, and any thread may do them.

namespace riffle::server {

/// Throws `std::runtime_error`. It must come before the first hash.
void prepare_to_hash();

/// Why a password cannot be chosen, if it cannot.
std::optional<Remark> fault_in_password(std::string_view password);

/// It is empty if there was not the memory for it.
std::string hash_of(const std::string& password, const PasswordSettings& cost);
[[nodiscard]] bool is_weaker_than(std::string_view hash, const PasswordSettings& cost);

struct PasswordCheck {
  bool is_right = false;
  /// For an account with an `old_password`, a hash of all that was typed, if that is long enough to be
  /// chosen.
  std::string whole_hash;
  /// There can be no slip in it, so it may take the old password's place.
  bool is_confirmed = false;
};
PasswordCheck check_password(const AccountRow& account, const std::string& password,
                             const PasswordSettings& cost);

}  // namespace riffle::server

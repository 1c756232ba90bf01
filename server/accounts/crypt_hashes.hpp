#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "server/storage/records.hpp"

// Passwords as CircleMUD and tbaMUD keep them: what `crypt` made of them, or plain text.

namespace riffle::server {

/// The password field of one character's file.
struct PasswordField {
  std::string_view name;
  std::string_view kept;
};

/// Says how each field was made, or nothing for one that no password could match. A field alone may be either
/// a hash or plain text, so the others of its game decide.
std::vector<std::optional<OldPassword>> methods_of(const std::vector<PasswordField>& fields);

/// What the old game could have kept for this password, with the likeliest first.
std::vector<std::string> as_the_old_game_kept(const OldPassword& method, const std::string& password);

/// Whether every character of this password made a difference to the old game.
[[nodiscard]] bool counted_in_full(const OldPassword& method, const std::string& password);

}  // namespace riffle::server

#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "server/accounts/remark.hpp"
#include "world/base/units.hpp"

namespace riffle::server {

/// Closes the game to new characters and guests, and perhaps to more.
struct Wizlock {
  /// A player of at least this level may come in. If it is unset, no player may.
  std::optional<int> lowest_level;
  world::Role lowest_role = world::Role::guide;
  std::string reason;

  /// Reads "new", a level, "staff", "moderator" or "admin". It is saved as that word too.
  static std::optional<Wizlock> parse(std::string_view word);

  [[nodiscard]] bool admits(world::Role role, int level) const;
  /// A sentence for the staff.
  [[nodiscard]] std::string description() const;
  /// For one who is kept out.
  [[nodiscard]] Remark notice() const;
};

}  // namespace riffle::server

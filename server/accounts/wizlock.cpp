#include "server/accounts/wizlock.hpp"

#include <fmt/format.h>

#include <limits>

#include "world/base/durations.hpp"
#include "world/base/words.hpp"

namespace riffle::server {
namespace {

std::string those_kept_out_by(const Wizlock& lock) {
  if (lock.lowest_level == 1) return "new characters and guests";
  if (lock.lowest_level)
    return fmt::format("all but the staff and players of level {} or more", *lock.lowest_level);
  if (lock.lowest_role == world::Role::admin) return "all but admins";
  if (lock.lowest_role == world::Role::moderator) return "all but moderators and admins";
  return "all but the staff";
}

}  // namespace

std::optional<Wizlock> Wizlock::parse(std::string_view word) {
  if (word == "new") return Wizlock{.lowest_level = 1};
  if (word == "staff") return Wizlock{};
  if (word == "moderator") return Wizlock{.lowest_role = world::Role::moderator};
  if (word == "admin") return Wizlock{.lowest_role = world::Role::admin};
  const std::optional<std::int64_t> level = world::parse_count(word, std::numeric_limits<int>::max());
  if (!level || *level == 0) return std::nullopt;
  return Wizlock{.lowest_level = static_cast<int>(*level)};
}

bool Wizlock::admits(world::Role role, int level) const {
  if (world::has_role(role, lowest_role) || lowest_level == 1) return true;
  return lowest_level && level >= *lowest_level;
}

std::string Wizlock::description() const {
  return "The game is closed to " + those_kept_out_by(*this) + world::because(reason);
}

Remark Wizlock::notice() const {
  if (lowest_level == 1)
    return {world::wording<"login.closed_to_new",
                           "The game takes no new characters or guests just now{reason|empty=.|: {reason}}">,
            {reason}};
  return {world::wording<"login.closed", "The game is closed for a while{reason|empty=.|: {reason}}">,
          {reason}};
}

}  // namespace riffle::server

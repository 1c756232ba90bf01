#include "world/engine/state/uids.hpp"

#include <charconv>

namespace riffle::world {

namespace {

constexpr std::string_view kUidPrefix = "uid";

}  // namespace

std::string uid_of(CharacterId id) { return std::string{kUidPrefix} + std::to_string(id.value); }

CharacterId id_in_uid(std::string_view uid) {
  CharacterId id;
  if (uid.starts_with(kUidPrefix))
    std::from_chars(uid.data() + kUidPrefix.size(), uid.data() + uid.size(), id.value);
  return uid_of(id) == uid ? id : CharacterId{};
}

}  // namespace riffle::world

#include "world/engine/state/uids.hpp"

#include <charconv>

namespace riffle::world {

std::string uid_of(CharacterId id) { return "c" + std::to_string(id.value); }

CharacterId id_in_uid(std::string_view uid) {
  CharacterId id;
  if (!uid.empty()) std::from_chars(uid.data() + 1, uid.data() + uid.size(), id.value);
  return uid_of(id) == uid ? id : CharacterId{};
}

}  // namespace riffle::world

#pragma once

#include <deque>
#include <map>
#include <set>
#include <string>

#include "world/engine/state/visit.hpp"

namespace riffle::world {

/// A channel that a script has made. It exists while it has a member or a title. Nothing here is saved as it
/// is: the members come from their records, and the title from a book.
struct ScriptChannel {
  std::string zone;  ///< Whose script made it.
  std::string title;
  std::set<CharacterId> members;
  std::deque<Remark> history;
};

struct ScriptChannels {
  /// The key of a channel is its name, or `zone/name` if its script is confined.
  std::map<std::string, ScriptChannel, std::less<>> by_key;
  std::map<std::string, int, std::less<>> count_by_zone;
};

}  // namespace riffle::world

#pragma once

#include <optional>
#include <string>
#include <variant>

#include "world/base/calendar.hpp"
#include "world/engine/state/creature.hpp"
#include "world/engine/state/handles.hpp"
#include "world/language/wording.hpp"
#include "world/space/layout/layout.hpp"

// What events of several subjects hold.

namespace riffle::world {

/// A thing as it was at one moment, since a pile may have merged or a disguise dropped by the time it is
/// told.
struct Glimpse {
  ThingId id;
  std::int64_t amount = 0;
  bool known = false;
};

/// What has effects: a monster or item, a room or cell, a zone, a spell or a condition.
using Bearer = std::variant<ThingId, Place, const ZoneDef*, const SpellDef*, const ConditionDef*>;

/// Who is waiting for the end of an order: the control socket, a player, or for a timer nobody.
struct Asker {
  std::optional<Ticket> console;
  ThingId player;
  std::string words;  ///< What followed a command of the staff.
};

}  // namespace riffle::world

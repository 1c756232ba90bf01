#pragma once

#include <cstdint>
#include "world/base/units.hpp"
#include "world/engine/state/catalog.hpp"

namespace riffle::world {

/// An item or a pile of gold that belongs to a player who has not been in the game since the server started.
/// Most characters never come, and this takes a sixth of the memory of a `Thing`.
struct PackedThing {
  ThingSerial serial;
  ThingSerial container;     ///< Unset if the player holds it.
  ItemKind* kind = nullptr;  ///< Null for gold.
  std::int64_t amount = 0;
  int uses = 0;
  int burned = 0;
  bool worn = false;
  bool known = false;
  bool uncursed = false;
  bool locked = false;
};

}  // namespace riffle::world

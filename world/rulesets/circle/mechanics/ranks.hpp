#pragma once

#include "world/engine/rules/actions.hpp"
#include "world/engine/state/world.hpp"

namespace riffle::world::circle {

/// The level that triggers, `score` and `who` see. The staff are above the top level, as tbaMUD's immortals
/// are: a guide or a builder by one, a moderator by two, a junior admin by three and an admin by four. The
/// rules use `level_of`.
int shown_level(const Thing& creature);

/// Whether it is one of the staff who goes unharmed. Like tbaMUD's `nohassle`, that also frees them of the
/// costs of walking and casting, of closed doors, and of cursed items.
bool has_nohassle(const Thing& creature);
/// Refuses one of the staff a `no_staff` zone, unless they are an admin or build there.
Objection check_admits_staff(const Thing& visitor, Place place);

}  // namespace riffle::world::circle

#pragma once

#include "world/scripting/effects/source.hpp"

namespace riffle::world {

class CommandSet;

/// One effect, happening to one creature or, at a reset, to none.
struct Happening {
  World& world;
  const CommandSet& commands;
  const EffectDef& effect;
  const Source& source;
  Thing* actor = nullptr;
  Thing* subject = nullptr;
  Place place;          ///< The subject's, or else the bearer's.
  bool is_told = true;  ///< False for what was there before anyone came.
};

/// Its messages and the outcomes that fall on a creature; or those that fall on the place and the bearer.
enum class Part : std::uint8_t { all, personal, impersonal };
void happen(const Happening& happening, Part part);

}  // namespace riffle::world

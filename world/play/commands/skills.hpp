#pragma once

#include <memory>

#include "world/play/commands/command.hpp"
#include "world/play/grammar/choosing.hpp"

namespace riffle::world {

/// Casts a spell or uses a skill, on whoever `whom` names.
Result use_skill(const Call& call, const std::shared_ptr<const SpellDef>& spell, std::string_view whom);
Chosen choose_target_of(const Call& call, const SpellDef& spell, std::string_view whom);

/// For the commands that are not in the list, because the game's rules name them. The call has the whole
/// line.
Result use_named_skill(const Call& call);
Result make_named_gesture(const Call& call);

}  // namespace riffle::world

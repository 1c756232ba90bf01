#pragma once

#include "world/play/commands/command.hpp"

namespace riffle::world {

/// Whether this verb sets off the item's effects. With none, it is plain `use`.
bool is_used_by(const World& world, const Thing& thing, std::optional<Usage> verb);
/// Takes it in hand if need be, and aims it at what `whom` names.
Result use_item(const Call& call, Thing& item, std::string_view whom);
/// All of `use`, `drink`, `eat` or `zap`; and of `read`, where there is nothing plain to read.
Result use_by(const Call& call, std::optional<Usage> verb);

}  // namespace riffle::world

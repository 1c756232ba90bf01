#pragma once

#include "world/play/commands/command_set.hpp"

namespace riffle::world {

/// Enforces the command's record, writes the audit entry, and runs it.
Result carry_out(World& world, const CommandSet& commands, Thing& actor, const Intent& intent);
void carry_out(World& world, const CommandSet& commands, const Ordered& ordered);

/// Has a creature give one command at once, with no aliases and no more rights than a plain player.
Result run_command(World& world, const CommandSet& commands, Thing& creature, std::string_view line);

}  // namespace riffle::world

#pragma once

// What the lines of a trigger can have done. `msend`, `osend` and `wsend` are one command, `send`.

#include "world/rulesets/circle/triggers/running.hpp"

namespace riffle::world::circle {

void carry_out(Script& script, std::string_view line);
/// `msend `, for `%send%` on a monster. Empty if the name is no such variable.
std::string command_for_variable(std::string_view name, OwnerKind kind);
/// Whether it is one of the language's, or of that kind of owner's. A monster also has those of players.
bool is_trigger_command(std::string_view word, OwnerKind kind);
/// As if it had been typed, except that nobody is made to quit or to use a role.
void force(World& world, Thing& creature, std::string_view line);

struct TriggerCommand {
  std::string_view name;
  std::string_view owners;  ///< The letters that can come before its name. With none, it stands by itself.
  void (*run)(Script& script, std::string_view arguments);
};

// Each file of commands has one subject.
std::vector<TriggerCommand> variable_commands();
std::vector<TriggerCommand> message_commands();
std::vector<TriggerCommand> creature_commands();
std::vector<TriggerCommand> world_commands();

/// How far a monster's command looks for a name. That of an item or a room always looks through the world.
enum class NameRange : std::uint8_t { room, world };
/// Takes a name off the arguments. It is null, after a complaint, if no creature has it.
Thing* take_creature(Script& script, std::string_view& arguments, NameRange range = NameRange::room);
/// Takes a room off the arguments. It is nowhere, after a complaint, if there is no such room.
Place take_room(Script& script, std::string_view& arguments);

}  // namespace riffle::world::circle

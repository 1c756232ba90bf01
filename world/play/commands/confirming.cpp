#include "world/play/commands/confirming.hpp"

#include <fmt/format.h>

#include "world/play/commands/command_set.hpp"
#include "world/play/commands/dispatch.hpp"

namespace riffle::world {

std::optional<Result> ask_first(const Call& call, const std::string& line, std::string_view warning,
                                Insisting insisting) {
  Connection& connection = call.connection();
  const bool is_confirmed = connection.has_said_yes || insisting == Insisting::confirms;
  if (connection.last_asked_about == line && is_confirmed) return std::nullopt;
  connection.asked_about = line;
  return refused(fmt::format("{} To go ahead, {}.", warning, call.screen().keys ? "press Y" : "type yes"));
}

Result go_ahead(const Call& call) {
  Connection& connection = call.connection();
  if (connection.last_asked_about.empty()) return refused("Nothing is waiting for your yes.");
  connection.has_said_yes = true;
  const std::string line = connection.last_asked_about;
  return carry_out(call.world, call.commands, call.actor,
                   call.commands.interpret(call.world, call.actor, line));
}

}  // namespace riffle::world

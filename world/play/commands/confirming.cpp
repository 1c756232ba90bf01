#include "world/play/commands/confirming.hpp"

#include "world/language/wording.hpp"
#include "world/play/commands/command_set.hpp"
#include "world/play/commands/dispatch.hpp"

namespace riffle::world {

std::optional<Result> ask_first(const Call& call, const std::string& line, std::string_view warning,
                                Insisting insisting) {
  Connection& connection = call.connection();
  const bool is_confirmed = connection.has_said_yes || insisting == Insisting::confirms;
  if (connection.last_asked_about == line && is_confirmed) return std::nullopt;
  connection.asked_about = line;
  return refused(
      worded<"command.to_go_ahead", "{warning} To go ahead, {full_screen|yes=press Y|type {!yes}}.">(
          warning, call.screen().keys.has_value()));
}

Result go_ahead(const Call& call) {
  Connection& connection = call.connection();
  if (connection.last_asked_about.empty())
    return refused(worded<"command.nothing_to_confirm", "Nothing is waiting for your {!yes}.">());
  connection.has_said_yes = true;
  const std::string line = connection.last_asked_about.str();
  return carry_out(call.world, call.commands, call.actor,
                   call.commands.interpret_typed(call.world, call.actor, line));
}

}  // namespace riffle::world

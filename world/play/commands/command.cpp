#include "world/play/commands/command.hpp"

#include "world/base/words.hpp"
#include "world/language/wording.hpp"
#include "world/play/view/telling.hpp"

namespace riffle::world {

Result Call::reply(Text text) const {
  tell(world, actor, std::move(text));
  return done();
}

Result Call::attempt(const Action& action) const {
  const Objection objection = perform(world, action);
  return objection ? refused(objection->why) : took_turn();
}

Result Call::attempt_freely(const Action& action) const {
  const Objection objection = perform(world, action);
  return objection ? refused(objection->why) : done();
}

std::string usage_of(const Command& command) {
  if (const CatalogEntry* entry = entry_named(id_of_command(command.layer, command.name, "usage")))
    return Wording{entry}();
  if (first_word(command.usage).first != command.name) return command.usage;
  return std::string{word_for_command(command.name)} + command.usage.substr(command.name.size());
}

std::string help_of(const Command& command) {
  const CatalogEntry* entry = entry_named(id_of_command(command.layer, command.name, "help"));
  const std::string help = entry != nullptr ? Wording{entry}() : command.help;
  return command.more_help != nullptr ? help + " " + command.more_help() : help;
}

std::string usage_line(std::string_view usage) { return worded<"command.usage", "Usage: {usage}">(usage); }

void Order::refuse_usage() const { refuse(usage_line(usage)); }

void Order::report(std::vector<std::string> lines) const { answer(world, asker, true, std::move(lines)); }

void Order::refuse(std::string why) const {
  ++world.refusals;
  answer(world, asker, false, {std::move(why)});
}

}  // namespace riffle::world

#include "world/rulesets/circle/triggers/commands.hpp"

#include <fmt/format.h>

#include "world/base/words.hpp"
#include "world/content/documents/diagnostic.hpp"
#include "world/engine/rules/consequences.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/state/authors.hpp"
#include "world/language/wording.hpp"
#include "world/play/commands/dispatch.hpp"
#include "world/rulesets/circle/dg/text.hpp"
#include "world/rulesets/circle/mechanics/numbers.hpp"
#include "world/rulesets/circle/mechanics/telling.hpp"
#include "world/rulesets/circle/triggers/finding.hpp"

namespace riffle::world::circle {
namespace {

char letter_of(OwnerKind kind) { return std::string_view{"mow"}[static_cast<std::size_t>(kind)]; }

const std::vector<TriggerCommand>& trigger_commands() {
  static const std::vector<TriggerCommand> all = [] {
    std::vector<TriggerCommand> commands;
    for (const auto& subject :
         {variable_commands(), message_commands(), creature_commands(), world_commands()})
      commands.insert(commands.end(), subject.begin(), subject.end());
    std::ranges::sort(commands, {}, &TriggerCommand::name);
    return commands;
  }();
  return all;
}

/// An item or a room may abbreviate its own.
const TriggerCommand* find_command(std::string_view word, OwnerKind kind) {
  count_work(cost::kName);
  const char letter = letter_of(kind);
  const auto found = std::ranges::find_if(trigger_commands(), [&](const TriggerCommand& command) {
    if (command.owners.empty()) return command.name == word;
    if (!word.starts_with(letter) || command.owners.find(letter) == std::string_view::npos) return false;
    return kind == OwnerKind::monster ? command.name == word.substr(1)
                                      : command.name.starts_with(word.substr(1));
  });
  return found != trigger_commands().end() ? &*found : nullptr;
}

}  // namespace

void carry_out(Script& script, std::string_view line) {
  std::string_view arguments = line;
  const std::string word = dg::take_word(arguments);
  const OwnerKind kind = script.owner.kind();
  if (const TriggerCommand* command = find_command(word, kind)) {
    const bool is_a_pets =
        kind == OwnerKind::monster && !command->owners.empty() && is_charmed(*script.owner.thing);
    if (!is_a_pets) command->run(script, arguments);
  } else if (kind == OwnerKind::monster) {
    force(script.world, *script.owner.thing, line);
  } else {
    script.complain(fmt::format("{} {} has no command {}", kind == OwnerKind::item ? "an" : "a",
                                enum_name(kind), in_quotes(word)));
  }
}

std::string command_for_variable(std::string_view name, OwnerKind kind) {
  constexpr auto kNames = std::to_array<std::string_view>(
      {"asound", "at", "damage", "door", "echo", "echoaround", "force", "load", "log", "move", "purge",
       "recho", "send", "teleport", "transform", "zoneecho"});
  if (std::ranges::count(kNames, name) == 0) return "";
  const bool is_lacking =
      (name == "move" && kind == OwnerKind::monster) || (name == "transform" && kind == OwnerKind::room);
  return fmt::format("{}{} ", letter_of(kind), is_lacking ? "echo" : name);
}

bool is_trigger_command(std::string_view word, OwnerKind kind) {
  return word.starts_with("halt") || std::ranges::count(dg::kOwnCommands, word) > 0 ||
         find_command(word, kind) != nullptr;
}

void force(World& world, Thing& creature, std::string_view line) {
  if (!is_about(creature)) return;
  narrate_news(world);
  const CommandSet& commands = *world.listeners.commands;
  const Intent intent = commands.interpret(world, creature, colored(line).chars);
  const Command* command = intent.command;
  if (command != nullptr &&
      (command->in_full || command->secret_after || command->quotes_commands || command->role > Role::player))
    return;
  const Result result = riffle::world::carry_out(world, commands, creature, intent);
  if (result.kind == Result::Kind::refused && !was_already_told(result.why)) {
    Thing* master = creature.monster ? author_of(world, creature) : nullptr;
    if (master != nullptr) {
      say_to(
          world, *master,
          worded<"circle.order.disobeyed", "{Pet:the} does not obey: {why}">(name_of(creature), result.why));
    } else {
      say_to(world, creature, result.why);
    }
  }
  // It may have begun a walk.
  if (is_online(creature)) schedule(world, creature, world.now + Ticks{1});
}

Thing* take_creature(Script& script, std::string_view& arguments, NameRange range) {
  const std::string name = dg::take_argument(arguments);
  if (is_monsters_self(script.owner, name)) return script.owner.thing;
  const bool stays_in_room = range == NameRange::room && script.owner.kind() == OwnerKind::monster;
  Thing* creature = stays_in_room ? creature_in(script.world, script.here(), name)
                                  : creature_anywhere(script.world, script.here(), name);
  if (creature == nullptr)
    script.complain(name.starts_with(kIdMark) ? "the creature that it names is gone"
                                              : "nobody is called " + in_quotes(name));
  return creature;
}

Place take_room(Script& script, std::string_view& arguments) {
  const std::string name = dg::take_argument(arguments);
  const Place room =
      name.empty() ? Place{} : room_or_whereabouts(script.world, script.owner, script.here(), name);
  if (!room) script.complain("there is no room " + in_quotes(name));
  return room;
}

}  // namespace riffle::world::circle

// How the staff see and are seen.

#include <fmt/format.h>

#include "world/base/words.hpp"
#include "world/engine/state/staff_sight.hpp"
#include "world/play/commands/command_set.hpp"
#include "world/play/commands/fields.hpp"
#include "world/play/commands/finding/finding.hpp"
#include "world/play/commands/staff_help.hpp"

namespace riffle::world {
namespace {

/// With no word it is the opposite of what it was.
std::optional<bool> setting_asked_for(std::string_view args, bool was_on) {
  if (args.empty()) return !was_on;
  return switch_position(args);
}

Result set_way_of_going(const Call& call, bool CharacterRecord::* state, std::string_view name, bool is_on) {
  call.world.ledger.edit_record(call.actor).*state = is_on;
  mark_views_stale(call.world, call.actor.place());
  call.reply(fmt::format("You {} go {}.", is_on ? "now" : "no longer", name));
  // In tbaMUD a level hides one from the lower ranks of the staff too.
  if (state == &CharacterRecord::is_unseen && parse_count(call.args, kMostGold) > 0)
    call.reply("That has no levels here: no player sees you, and all of the staff do.");
  return done();
}

Command way_of_going(const std::string& name, std::string alias, bool CharacterRecord::* state,
                     std::string help) {
  return {.name = name,
          .aliases = {std::move(alias)},
          .role = Role::guide,
          .usage = name + " [on | off]",
          .help = std::move(help),
          .run = [name, state](const Call& call) {
            const std::optional<bool> is_on = setting_asked_for(call.args, record_of(call.actor).*state);
            return is_on ? set_way_of_going(call, state, name, *is_on) : wrong_usage();
          }};
}

Command way_of_seeing(std::string_view name, Role role, std::string help) {
  return {
      .name = std::string{name},
      .role = role,
      .usage = fmt::format("{} [on | off]", name),
      .help = std::move(help),
      .run = [name](const Call& call) {
        const std::optional<bool> is_on =
            setting_asked_for(call.args, preferences_of(call.actor).toggles.contains(name));
        if (!is_on) return wrong_usage();
        auto& toggles = call.world.ledger.edit_preferences(call.actor).toggles;
        toggles.erase(std::string{name});
        if (*is_on) toggles.emplace(name);
        mark_views_stale(call.world, call.actor.place());
        return call.reply(fmt::format("{} is {}.", capitalized(std::string{name}), *is_on ? "on" : "off"));
      }};
}

/// For one who is seen already, a ruleset's command of this name may have a spell to end.
Result stop_going_unseen(const Call& call) {
  const CommandTable::Entry* own = call.commands.table_for(call.actor).whole("visible");
  if (!is_unseen_staff(call.actor) && own != nullptr && own->is_of_dialect) return own->command->run(call);
  return set_way_of_going(call, &CharacterRecord::is_unseen, "unseen", false);
}

void list_staff_commands(const Order& order) {
  if (order.by == nullptr) return order.refuse("From here, the commands are listed by: help");
  std::vector<std::string> lines = staff_command_list(order.commands, *order.by);
  lines.push_back(fmt::format("Type {} and one of these words to learn more.", word_for_command("help")));
  order.report(std::move(lines));
}

}  // namespace

std::vector<Command> staff_sense_commands() {
  return {
      way_of_going("unseen", "invis", &CharacterRecord::is_unseen,
                   "Go unseen by players and monsters, and be left out of who. Other staff still see you."),
      way_of_going(
          "unharmed", "nohassle", &CharacterRecord::is_unharmed,
          "Have nothing attack or hurt you. Under some games' rules, nothing tires or hinders you either."),
      {.name = "visible", .role = Role::guide, .help = "Be seen again.", .run = stop_going_unseen},
      way_of_seeing(kHolylight, Role::guide, "See in the dark, and see whoever is invisible or hiding."),
      way_of_seeing(kRoomFlags, Role::zone_builder, "See the id of each room and thing, and a room's flags."),
      {.name = "wizhelp",
       .role = Role::zone_builder,
       .help = "List the commands that your role gives you.",
       .order = list_staff_commands},
  };
}

}  // namespace riffle::world

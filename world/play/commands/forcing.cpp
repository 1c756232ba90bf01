// Having a monster or a player give a command.

#include <fmt/format.h>

#include <algorithm>

#include "world/base/words.hpp"
#include "world/engine/rules/speaking.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/sight/sight.hpp"
#include "world/engine/state/rank.hpp"
#include "world/play/commands/afar.hpp"
#include "world/play/commands/dispatch.hpp"
#include "world/play/commands/power.hpp"
#include "world/play/commands/secrets.hpp"
#include "world/play/view/telling.hpp"

namespace riffle::world {
namespace {

/// Only an admin has every right that a lower role can have, in every zone.
Objection check_forced_command(const Order& order, const Thing& player, const Command& command) {
  const bool is_their_own_choice =
      command.secret_after || command.quotes_commands || command.protects != nullptr || command.name == "yes";
  if (is_their_own_choice)
    return Refusal{fmt::format("No player can be made to give the command \"{}\".", command.name)};
  if (command.role == Role::player) return std::nullopt;
  if (order.by != nullptr && record_of(*order.by).role != Role::admin)
    return Refusal{"Only an admin can force a command of the staff's."};
  if (!has_role(record_of(player).role, command.role))
    return Refusal{fmt::format("{} may not give the command \"{}\".", name_of(player), command.name)};
  return std::nullopt;
}

Objection check_forced_line(const Order& order, const Thing& player, std::string_view line) {
  const World& world = order.world;
  const Connection& connection = connection_of(player);
  if (has_borrowed_life(player)) return Refusal{name_of(player) + " is in a run or a closed zone."};
  if (connection.draft || connection.has_lost_a_question || is_being_asked(player) ||
      is_being_created(player))
    return Refusal{name_of(player) + " is writing, or answering a question."};
  if (std::ssize(connection.queue) >= world.settings.queued_commands)
    return Refusal{name_of(player) + " has too many commands waiting."};

  const Intent intent = order.commands.interpret_typed(world, player, line);
  for (const Command* command : {intent.declared.get(), intent.command}) {
    if (command == nullptr) continue;
    if (Objection objection = check_forced_command(order, player, *command)) return objection;
  }
  if (conceal(world, order.commands, &player, line))
    return Refusal{"No player can be made to give a command that takes a password."};
  if (intent.command == nullptr && intent.intercepted.empty())
    return Refusal{fmt::format("{} is told: {}", name_of(player), intent.objection)};
  return std::nullopt;
}

/// The line goes ahead of all that they have typed, and takes its turn as any other does.
Objection force_player(const Order& order, Thing& player, std::string_view line) {
  if (Objection objection = check_forced_line(order, player, line)) return objection;
  World& world = order.world;
  Connection& connection = connection_of(player);
  connection.walk.reset();
  connection.search.reset();
  // A question that they were asked is not for the forced line to answer.
  connection.asked_about.clear();
  connection.queue.insert(std::ranges::find(connection.queue, false, &QueuedLine::expanded),
                          {.text = std::string{line}, .expanded = true});
  tell(world, player,
       worded_in<"staff.forced", "{name} makes you: {line}">(Color::bright_yellow,
                                                             staff_name_for(order.by, player), line));
  schedule(world, player, world.now);
  return std::nullopt;
}

Objection force_monster(const Order& order, Thing& monster, std::string_view line) {
  const Level* level = monster.place().level;
  if (monster.is_dying() || level == nullptr) return Refusal{"It is dead."};
  if (level->is_run() && (order.by == nullptr || order.by->place().level != level))
    return Refusal{"It is in a run, which nothing outside it can change."};
  const std::string who = capitalized(definite(monster));
  const Result result = run_command(order.world, order.commands, monster, line);
  if (result.kind != Result::Kind::refused) return std::nullopt;
  return Refusal{fmt::format("{} is told: {}", who, result.why)};
}

Objection force_creature(const Order& order, Thing& creature, std::string_view line) {
  if (&creature == order.by) return Refusal{"You need only type it."};
  if (Objection objection = check_power(order.world, order.by, creature)) return objection;
  return creature.is_player() ? force_player(order, creature, line) : force_monster(order, creature, line);
}

void force_each(const Order& order, const std::vector<Thing*>& creatures, std::string_view line) {
  std::int64_t forced = 0;
  std::vector<std::string> objections;
  for (Thing* creature : creatures) {
    const bool is_there = !creature->gone && creature->place();
    if (!is_there || creature == order.by) continue;
    count_work(cost::kInput);
    if (const Objection objection = force_creature(order, *creature, line)) {
      objections.push_back(objection->why);
    } else {
      ++forced;
    }
  }
  if (forced == 0) return order.refuse(objections.empty() ? "There is nobody to force." : objections.front());
  std::vector<std::string> lines{fmt::format("Forced {}.", forced)};
  if (!objections.empty())
    lines.push_back(fmt::format("Left out {}. Of the first: {}", objections.size(), objections.front()));
  order.report(std::move(lines));
}

struct ForcedOne {
  Chosen chosen;
  std::string_view line;
};

/// A monster in sight goes by the longest name that fits. Anyone else goes by one word.
ForcedOne one_to_force(const Order& order) {
  const auto [name, line] = first_word(order.args);
  const bool may_be_a_player = order.by == nullptr || has_role(record_of(*order.by).role, Role::moderator);
  const bool names_a_player = may_be_a_player && order.world.online.contains(folded(name));
  if (order.by != nullptr && !names_a_player) {
    const std::vector<Thing*> monsters =
        only(things_in_sight(*order.by), [](const Thing& thing) { return thing.monster != nullptr; });
    for (const Split& split : all_splits(order.args, {})) {
      if (Chosen chosen = choose(split.first, monsters)) return {std::move(chosen), split.second};
    }
  }
  return {choose_anywhere(order.world, order.by, name, Sought::creature), line};
}

void force_named(const Order& order) {
  World& world = order.world;
  const auto [name, line] = first_word(order.args);
  if (line.empty()) return order.refuse_usage();
  // Or else another could do their talking.
  if (const Objection objection = order.by != nullptr ? check_voice(world, *order.by) : std::nullopt)
    return order.refuse(objection->why);

  if (lowercase(name) == "all") {
    std::vector<Thing*> players;
    for (const auto& [key, player] : world.online) players.push_back(player);
    return force_each(order, players, line);
  }
  if (lowercase(name) == "room" && order.by != nullptr) {
    const auto is_a_creature = [](const Thing& thing) { return thing.creature != nullptr; };
    const Place here = order.by->place();
    const bool is_on_a_grid = here.level->grid() != nullptr;
    return force_each(
        order,
        only(is_on_a_grid ? things_in_sight(*order.by) : here.level->things.at(here.spot), is_a_creature),
        line);
  }
  const ForcedOne one = one_to_force(order);
  if (!one.chosen) return order.refuse(one.chosen.why_not);
  Thing& creature = one.chosen.one();
  const bool is_seen_to_obey = creature.monster && order.by != nullptr && sees(*order.by, creature);
  const std::string report = fmt::format("Forced {}.", definite(creature));
  if (const Objection objection = force_creature(order, creature, one.line))
    return order.refuse(objection->why);
  order.report(is_seen_to_obey ? std::vector<std::string>{} : std::vector{report});
}

}  // namespace

std::vector<Command> forcing_commands() {
  return {
      {.name = "force",
       .role = Role::guide,
       .quotes_commands = true,
       .usage = "force NAME | room | all COMMAND",
       .help = "Have a monster give a command, as a player would: force cat say Hello. A moderator or an "
               "admin can also force a player of a lower role, all who are here, or all in the game.",
       .more_help = limit_for_guides,
       .order = force_named},
  };
}

}  // namespace riffle::world

// `goto` and `at`.

#include <fmt/format.h>

#include "world/base/words.hpp"
#include "world/engine/rules/awaiting.hpp"
#include "world/engine/rules/consequences.hpp"
#include "world/engine/rules/destinations.hpp"
#include "world/engine/rules/health.hpp"
#include "world/engine/rules/moving.hpp"
#include "world/engine/state/budgets.hpp"
#include "world/engine/state/houses.hpp"
#include "world/play/commands/afar.hpp"
#include "world/play/commands/command_set.hpp"
#include "world/play/commands/directory.hpp"
#include "world/play/commands/dispatch.hpp"
#include "world/play/commands/finding/finding.hpp"
#include "world/play/commands/staff_rules.hpp"
#include "world/play/view/presenting.hpp"

namespace riffle::world {
namespace {

FoundPlace destination_for(const Call& call, std::string_view words) {
  World& world = call.world;
  if (const Objection objection = check_storage(world)) return {.why_not = objection->why};
  if (check_may_inspect(world, &call.actor, call.level().key.zone) && in_fight(world, call.actor))
    return {.why_not = "Outside your own zones you have to finish your fights."};
  FoundPlace found = find_place(world, &call.actor, words);
  Objection objection;
  if (found.named) objection = check_entry(world, call.actor, *found.named);
  if (found.place && !objection) objection = directory_of(*world.defs).check_visit(call.actor, found.place);
  if (objection) return {.why_not = objection->why};
  if (found.place && is_unwelcome(call.actor, found.place))
    return {.why_not = "That is a player's house, which lets in only their guests and the admins."};
  return found;
}

Result go_straight_to(const Call& call) {
  if (call.args.empty()) return wrong_usage();
  const FoundPlace found = destination_for(call, call.args);
  if (!found) return refused(found.why_not);
  if (found.named) {
    go_to(call.world, call.actor, *found.named, Travel::teleport);
  } else {
    move(call.world, call.actor, found.place, Travel::teleport);
  }
  const StayNumber stay = call.actor.creature->stay;
  run_consequences(call.world);
  const bool has_arrived = call.actor.creature->stay == stay && call.actor.place() == found.place;
  if (has_arrived) staff_rules_of(call.actor).after_transfer(call.world, call.actor);
  return done();
}

/// Coming to a run, a closed zone or an instance lends a life or joins an adventure, which `at` could not
/// undo.
bool needs_a_real_visit(const Level& from, Place to) {
  if (to.level == &from) return false;
  return !to || to.level->key.instance != from.key.instance || to.level->is_closed != from.is_closed ||
         to.level->is_run() || from.is_run();
}

Objection check_pace_of_speech(const Call& call, const Intent& intent) {
  if (intent.pace() != Pace::speech) return std::nullopt;
  if (next_chance_to_speak(call.world, call.actor) > call.world.now)
    return Refusal{"You are speaking too fast. Wait a moment."};
  charge_for_speech(call.world, call.actor, intent.args);
  return std::nullopt;
}

/// A grid is drawn when its viewer is presented, and by then they would be back.
void draw_before_leaving(const Call& call) {
  if (!call.on_grid() || !call.screen().wants_picture || call.screen().keys) return;
  const bool owes_prompt = std::exchange(call.screen().owes_prompt, false);
  present(call.world, call.actor);
  call.screen().owes_prompt = owes_prompt;
}

Result give_there(const Call& call, std::string_view line) {
  const Intent intent = call.commands.interpret_typed(call.world, call.actor, line);
  if (intent.command != nullptr && intent.command->name == "at") return refused("One \"at\" is enough.");
  if (const Objection objection = check_pace_of_speech(call, intent)) return refused(objection->why);
  const StayNumber stay = call.actor.creature->stay;
  Result result = carry_out(call.world, call.commands, call.actor, intent);
  run_consequences(call.world);
  if (!is_online(call.actor) || call.actor.creature->stay != stay) return result;

  Connection& connection = call.connection();
  const bool would_go_on =
      result.kind == Result::Kind::unfinished || connection.walk || !connection.asked_about.empty();
  if (would_go_on) {
    connection.walk.reset();
    connection.asked_about.clear();
    return refused("That takes more than a moment, so go there to do it.");
  }
  draw_before_leaving(call);
  return result;
}

Result act_at(const Call& call) {
  const auto [where, line] = first_word(call.args);
  if (line.empty()) return wrong_usage();
  const FoundPlace found = destination_for(call, where);
  if (!found) return refused(found.why_not);
  if (needs_a_real_visit(call.level(), found.place))
    return refused("\"at\" does not reach into or out of a run, a closed zone or a private one. Use goto.");
  Result result;
  visit_briefly(call.world, call.actor, found.place, [&, line = line] { result = give_there(call, line); });
  return result;
}

}  // namespace

std::vector<Command> going_commands() {
  return {
      {.name = "goto",
       .role = Role::zone_builder,
       .usage = "goto NUMBER | ZONE[:ROOM] | CREATURE | ITEM",
       .help = "Go straight to a room, or to wherever a player, a monster or an item is.",
       .run = go_straight_to},
      {.name = "at",
       .pace = Pace::turn,
       .role = Role::zone_builder,
       .gives_way = true,
       .quotes_commands = true,
       .usage = "at PLACE COMMAND",
       .help = "Give a command somewhere else, and be back before anyone sees you come: at ada look",
       .run = act_at},
  };
}

}  // namespace riffle::world

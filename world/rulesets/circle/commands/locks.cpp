// Containers with lids, and picking. Doors are otherwise the engine's.

#include "world/base/words.hpp"
#include "world/language/directions.hpp"
#include "world/play/grammar/choosing.hpp"
#include "world/play/grammar/ways.hpp"
#include "world/rulesets/circle/commands/subjects.hpp"
#include "world/rulesets/circle/mechanics/exits.hpp"
#include "world/rulesets/circle/mechanics/lids.hpp"

namespace riffle::world::circle {
namespace {

/// The name of the exit in the direction that `typed` is, or begins. It is empty if there is none.
std::string_view exit_abbreviated_by(std::string_view typed) {
  if (const std::optional<Direction> side = read_direction(typed)) return facts(*side).name;
  const std::string start = folded(typed);
  const auto* exit = std::ranges::find_if(
      kExitNames, [&](std::string_view name) { return folded(exit_name(name)).starts_with(start); });
  return exit != kExitNames.end() ? *exit : "";
}

/// `door`, `north`, or `door north`, where the direction may be cut short.
std::optional<Way> door_named(const Call& call) {
  const auto [name, side] = first_word(call.args);
  const std::string_view exit = exit_abbreviated_by(side.empty() ? name : side);
  std::optional<Way> fitting;
  for (const Way& way : call.level().ways_from(call.actor.place().spot)) {
    if (way.door == nullptr) continue;
    const bool is_that_way = !exit.empty() && way.name == exit;
    const bool fits_the_name = fits(name, candidate_for_door(way).keywords);
    if (is_that_way && (side.empty() || fits_the_name)) return way;
    if (side.empty() && fits_the_name && !fitting) fitting = way;
  }
  return fitting;
}

/// One with a lid or a lock. Null if the words are a direction.
Thing* container_named(const Call& call) {
  if (read_direction(call.args)) return nullptr;
  const Chosen chosen = choose(call.args, only(things_within_reach(call.actor), [](const Thing& thing) {
                                 return has_lid(thing) || thing.has_lock();
                               }));
  return chosen ? &chosen.one() : nullptr;
}

Command lid_or_door_command(const std::string& name, Handling how, std::string help) {
  return turn_command(
      name, name + " DOOR [DIRECTION] | CONTAINER", std::move(help), [name, how](const Call& call) {
        if (call.args.empty()) return wrong_usage();
        if (Thing* box = container_named(call)) {
          return has_lid(*box) ? call.attempt(HandleContainer{call.actor, *box, how}) : as_usual(call, name);
        }
        const std::optional<Way> way = door_named(call);
        return way ? call.attempt(HandleDoor{call.actor, *way, how}) : as_usual(call, name);
      });
}

Result aim_pick(const Call& call, Cast picking) {
  if (call.args.empty()) return wrong_usage();
  picking.object = container_named(call);
  const std::optional<Way> way = picking.object == nullptr ? door_named(call) : std::nullopt;
  if (way) picking.words = way->name;
  return call.attempt(picking);
}

Result pick(const Call& call) {
  return try_skill(call, "pick_lock", [&](Cast picking) { return aim_pick(call, std::move(picking)); });
}

}  // namespace

std::vector<Command> lock_commands() {
  return {
      lid_or_door_command("open", Handling::open,
                          "Open a door or a container, unlocking it if you have its key."),
      lid_or_door_command("close", Handling::close, "Close one."),
      lid_or_door_command("lock", Handling::lock, "Lock one, if you have its key."),
      lid_or_door_command("unlock", Handling::unlock, "Unlock one, if you have its key."),
      players_turn_command("pick", "pick DOOR [DIRECTION] | CONTAINER",
                           "A skill: open a lock without its key.", pick),
  };
}

}  // namespace riffle::world::circle

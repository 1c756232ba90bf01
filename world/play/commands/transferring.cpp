#include "world/play/commands/transferring.hpp"

#include <fmt/format.h>

#include "world/base/words.hpp"
#include "world/engine/rules/consequences.hpp"
#include "world/engine/rules/destinations.hpp"
#include "world/engine/rules/footing.hpp"
#include "world/engine/rules/homes.hpp"
#include "world/engine/rules/houses.hpp"
#include "world/engine/rules/instances.hpp"
#include "world/engine/rules/moving.hpp"
#include "world/engine/rules/trials.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/state/barriers.hpp"
#include "world/engine/state/rank.hpp"
#include "world/language/wording.hpp"
#include "world/play/commands/afar.hpp"
#include "world/play/commands/directory.hpp"
#include "world/play/commands/power.hpp"
#include "world/play/commands/staff_rules.hpp"
#include "world/play/view/telling.hpp"

namespace riffle::world {
namespace {

/// The staff send nobody where they could not go themselves.
FoundPlace place_within_reach(const Order& order, std::string_view words) {
  FoundPlace found = find_place(order.world, order.by, lowercase(words));
  if (order.by == nullptr || !found.place) return found;
  if (const Objection objection = directory_of(*order.world.defs).check_visit(*order.by, found.place))
    return {.why_not = objection->why};
  return found;
}

/// With no words it is where the giver stands, or from the control socket the players' home.
FoundPlace destination_of_transfer(const Order& order, std::string_view words) {
  World& world = order.world;
  FoundPlace found;
  if (!words.empty()) {
    found = place_within_reach(order, words);
  } else if (order.by != nullptr) {
    found.place = order.by->place();
  } else if (Level* home = world.level({InstanceId{}, home_of(world).zone})) {
    found.place = place_in(*home, home_of(world));
  }
  if (!found) return found;
  if (!found.place) return {.why_not = "That is a private adventure. Go there, and then name no place."};
  if (found.place.level->is_run()) return {.why_not = "Nobody can be brought into a run."};
  return found;
}

Objection check_is_let_in(const World& world, const Thing& creature, Place to) {
  const std::string name = definite(creature);
  if (is_kept_out(*world.defs, creature, *to.level->zone))
    return Refusal{"That zone is closed to " + name + "."};
  if (is_unwelcome(creature, to)) return Refusal{capitalized(name) + " is no guest of that house."};
  return std::nullopt;
}

Objection check_transfer(const World& world, const Thing& creature, Place to) {
  const std::string name = definite(creature);
  if (creature.is_dying()) return Refusal{capitalized(name) + " is dead."};
  if (Objection objection = check_is_let_in(world, creature, to)) return objection;
  if (barrier_between(world, creature, to)) return Refusal{"No monster leaves a run or a closed zone."};
  if (!creature.place() && to.level->key.instance != InstanceId{})
    return Refusal{name + " is away, and so can only be moved within the shared world."};
  return check_storage(world);
}

/// One who is away finds themselves there at their next login.
void transfer_to(const Order& order, Thing& creature, Place to) {
  World& world = order.world;
  if (!creature.place()) {
    review_instance(world, creature.character->journey->away_at.level.instance);
    world.ledger.edit_journey(creature).away_at = saved_form(to);
    world.ledger.edit_record(creature).attempt.reset();
    return;
  }
  if (creature.is_player()) connection_of(creature).walk.reset();
  if (&creature != order.by)
    tell(world, creature, {worded<"staff.moved", "An admin has moved you.">(), Color::bright_yellow});
  move(world, creature, creature.monster ? free_place_near(creature, to) : to, Travel::teleport);
  const StayNumber stay = creature.creature->stay;
  run_consequences(world);
  const bool is_still_there = !creature.gone && !creature.is_dying() && creature.creature->stay == stay;
  if (is_still_there) staff_rules_of(creature).after_transfer(world, creature);
}

void transfer_everyone(const Order& order, std::string_view where) {
  World& world = order.world;
  const FoundPlace to = destination_of_transfer(order, where);
  if (!to) return order.refuse(to.why_not);
  if (const Objection objection = check_storage(world)) return order.refuse(objection->why);
  std::vector<Thing*> players;
  for (const auto& [name, player] : world.online) {
    if (order.by == nullptr || has_power_over(*order.by, *player)) players.push_back(player);
  }
  std::int64_t moved = 0;
  for (Thing* player : players) {
    const bool is_free = is_online(*player) && !has_borrowed_life(*player) && !is_being_created(*player);
    if (!is_free || check_transfer(world, *player, to.place)) continue;
    transfer_to(order, *player, to.place);
    ++moved;
  }
  std::vector<std::string> lines{
      fmt::format("Moved {} to {}.", counted(moved, "player"), address_of(to.place))};
  if (moved < std::ssize(players))
    lines.push_back(fmt::format("Left {} who cannot come, or who would lose a run by it.",
                                counted(std::ssize(players) - moved, "player")));
  order.report(std::move(lines));
}

/// `transfer` is one of the commands that keep order, so with it an admin can move another.
void move_named_creature(const Order& order, bool reaches_equals) {
  const auto [name, where] = first_word(order.args);
  const Chosen chosen = choose_anywhere(order.world, order.by, name, Sought::creature, true);
  if (!chosen) return order.refuse(chosen.why_not);
  Thing& creature = chosen.one();
  const bool is_moderating = reaches_equals && creature.is_player() && &creature != order.by;
  if (const Objection objection = is_moderating ? check_may_moderate(order.by, creature)
                                                : check_power(order.world, order.by, creature))
    return order.refuse(objection->why);
  const FoundPlace to = destination_of_transfer(order, where);
  if (!to) return order.refuse(to.why_not);
  if (const Objection objection = check_transfer(order.world, creature, to.place))
    return order.refuse(objection->why);
  const std::string report =
      fmt::format("{} is now at {}.", capitalized(definite(creature)), address_of(to.place));
  transfer_to(order, creature, to.place);
  order.report({report});
}

void transfer_named(const Order& order) {
  const auto [name, where] = first_word(order.args);
  if (name.empty()) return order.refuse_usage();
  if (lowercase(name) == "all") return transfer_everyone(order, where);
  move_named_creature(order, true);
}

void teleport_named(const Order& order) {
  if (first_word(order.args).second.empty()) return order.refuse_usage();
  move_named_creature(order, false);
}

}  // namespace

Objection send_to_place(const Order& order, Thing& creature, std::string_view words) {
  const FoundPlace to = destination_of_transfer(order, words);
  if (!to) return Refusal{to.why_not};
  if (Objection objection = check_transfer(order.world, creature, to.place)) return objection;
  transfer_to(order, creature, to.place);
  return std::nullopt;
}

Objection set_load_room(const Order& order, Thing& player, std::string_view words) {
  World& world = order.world;
  if (lowercase(words) == "off") {
    world.ledger.edit_record(player).load_room.clear();
    return std::nullopt;
  }
  const FoundPlace found = place_within_reach(order, words);
  if (!found) return Refusal{found.why_not};
  if (!found.place || found.place.level->key.instance != InstanceId{})
    return Refusal{"That is a private adventure, where no login can begin."};
  if (Objection objection = check_is_let_in(world, player, found.place)) return objection;
  world.ledger.edit_record(player).load_room = address_of(found.place);
  return std::nullopt;
}

std::vector<Command> transferring_commands() {
  return {
      {.name = "transfer",
       .aliases = {"trans"},
       .role = Role::moderator,
       .in_full = true,
       .usage = "transfer NAME | all [PLACE]",
       .help = "Move a monster, a character even if they are away, or all in the game. With no place, they "
               "come to you, or from riffle ctl they go home.",
       .order = transfer_named},
      {.name = "teleport",
       .role = Role::guide,
       .gives_way = true,
       .usage = "teleport NAME PLACE",
       .help = "Send a monster or a player to a place, which is named as for goto.",
       .more_help = limit_for_guides,
       .order = teleport_named},
  };
}

}  // namespace riffle::world

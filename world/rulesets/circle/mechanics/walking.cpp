#include "world/rulesets/circle/mechanics/walking.hpp"

#include <fmt/format.h>

#include "world/engine/rules/consequences.hpp"
#include "world/engine/rules/moving.hpp"
#include "world/engine/rules/performing.hpp"
#include "world/engine/rules/trials.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/sight/paths.hpp"
#include "world/engine/state/barriers.hpp"
#include "world/play/view/room_view.hpp"
#include "world/rulesets/circle/mechanics/exits.hpp"
#include "world/rulesets/circle/mechanics/fighting.hpp"
#include "world/rulesets/circle/mechanics/monsters.hpp"
#include "world/rulesets/circle/mechanics/numbers.hpp"
#include "world/rulesets/circle/mechanics/progress.hpp"
#include "world/rulesets/circle/mechanics/pulses.hpp"
#include "world/rulesets/circle/mechanics/quests.hpp"
#include "world/rulesets/circle/mechanics/telling.hpp"
#include "world/rulesets/circle/triggers/firing.hpp"

namespace riffle::world::circle {
namespace {

constexpr std::size_t kPlayersInATunnel = 2;

int move_cost_of(const World& world, Place room) {
  const StatValues& costs = rules_in(world).move_costs;
  const auto found = costs.find(enum_name(facts_of(room).sector));
  return found != costs.end() ? found->second : 1;
}

int cost_of_step(const World& world, Place from, Place to) {
  return (move_cost_of(world, from) + move_cost_of(world, to)) / 2;
}

bool has_boat(const Thing& creature) {
  return std::ranges::any_of(creature.contents(), [](const Thing* item) {
    return item->is_a(ItemType::boat) &&
           (item->is_worn() || !item->item->wear || item->item->wear == Slot::held);
  });
}

/// An item that gives this does so for whoever carries it, unless it is one to be worn.
bool has_the_means(const Thing& creature, Affect affect) {
  return has_affect(creature, affect) || std::ranges::any_of(creature.contents(), [&](const Thing* item) {
           return item->item && item->item->circle && item->item->circle->affects.has(affect) &&
                  (!item->item->wear || item->item->wear == Slot::held);
         });
}

Objection check_element(const Thing& mover, Place from, Place to) {
  const auto crosses = [&](Sector sector) {
    return facts_of(from).sector == sector || facts_of(to).sector == sector;
  };
  if (crosses(Sector::deep_water) && !has_boat(mover) &&
      !affects_of(mover).has_any_of({Affect::water_walking, Affect::flying}))
    return Refusal{"The water is deep. You would need a boat."};
  if (crosses(Sector::air) && !has_the_means(mover, Affect::flying)) return Refusal{"You would have to fly."};
  if (crosses(Sector::underwater) && mover.is_player() && !has_the_means(mover, Affect::water_breathing))
    return Refusal{"You would have to breathe water."};
  return std::nullopt;
}

Objection check_admission(const World& world, const Thing& mover, Place to) {
  const bool is_staff = mover.is_player() && record_of(mover).role >= Role::builder;
  if (mover.monster && (!is_circle(to) || barrier_between(world, mover, to)))
    return Refusal{"No way through."};
  // A private zone has no place yet, and the step itself finds out whether one can be had.
  if (!to) return std::nullopt;
  if (to.level->is_closed && is_kept_out(**mover.creature->defs, mover, *to.level->zone))
    return Refusal{"That part of the world is not open yet."};
  if (!is_staff && has_flag(to, ZoneFlag::closed)) return Refusal{"That part of the world is closed."};
  if (!is_staff && has_flag(to, RoomFlag::staff_only)) return Refusal{"Only the staff may go there."};
  if (has_flag(to, RoomFlag::tunnel) && only(noticed_in(to), &Thing::is_player).size() >= kPlayersInATunnel)
    return Refusal{"There is no room there for one more."};
  return std::nullopt;
}

void lead_followers(World& world, const Thing& leader, const Move& left) {
  // Players who follow a player do so by a command of their own.
  const std::vector<Thing*> followers =
      only(left.from.level->things.at(left.from.spot), [&](const Thing& other) {
        return other.creature && body_of(other).leader == leader.id && (other.monster || leader.monster);
      });
  for (Thing* follower : followers) {
    const std::optional<Way> way = way_named(left.from, left.exit);
    if (!way || follower->place() != left.from || position_of(*follower) != Position::standing) continue;
    say_to(world, *follower, fmt::format("You follow {}.", definite(leader)));
    if (const Objection objection = perform(world, Go{*follower, *way});
        objection && !was_already_told(objection->why))
      say_to(world, *follower, objection->why);
  }
}

void show_room(World& world, Thing& creature, bool in_full) {
  narrate_news(world);
  if (is_online(creature)) show_surroundings(world, creature, !in_full && preferences_of(creature).brief);
}

void warn_of_zone(World& world, Thing& player, const Entered& entered) {
  const int advised = entered.to.level->zone->circle->min_level;
  if (entered.from.level != entered.to.level && advised > level_of(player))
    say_to(world, player,
           {fmt::format("This part of the world is meant for level {} and up.", advised), Color::yellow});
}

void after_walking_in(World& world, Thing& mover, const Entered& entered) {
  const auto is_still_there = [&] { return still_there(world, entered) != nullptr; };
  const std::string_view came_from = opposite_of(entered.exit);
  const bool is_let_in = fire_by_chance(world, mover, TriggerType::entry) != 0 && is_still_there() &&
                         lets_enter(world, mover, came_from);
  if (!is_let_in && is_still_there()) return move(world, mover, entered.from, Travel::scripted);
  if (!is_about(mover)) return;

  // A trigger may have taken the mover elsewhere, and that is the room to be shown.
  if (is_still_there()) overhear_all(world, entered.to, "$n has arrived.", mover);
  if (mover.is_player() && is_still_there()) warn_of_zone(world, mover, entered);
  show_room(world, mover, false);
  if (!is_still_there()) return;
  if (has_flag(entered.to, RoomFlag::death)) return slay(world, mover, nullptr, entered.to);
  if (!is_greeted(world, mover, came_from) && is_still_there()) {
    move(world, mover, entered.from, Travel::scripted);
    show_room(world, mover, false);
  }
}

void after_logging_in(World& world, Thing& player, const Entered& entered) {
  resume_triggers_of(world, player);
  show_room(world, player, true);
  if (class_of(player) == nullptr && !classes_open_to(player).empty())
    say_to(world, player, {"To be called he or she: sex male, or sex female", Color::bright_yellow});
  is_greeted(world, player, "none");
  if (still_there(world, entered) != nullptr)
    overhear_all(world, entered.to, "$n has entered the game.", player);
  if (still_there(world, entered) != nullptr && !is_unseen_staff(player))
    fire_by_chance(world, entered.to, TriggerType::login, {.actor = &player});
}

}  // namespace

Objection check_step(World& world, const Go& go) {
  Thing& mover = go.actor;
  const Place from = mover.place();
  if (!go.fleeing && foe_of(world, mover) != nullptr)
    return Refusal{"You are in a fight. To get away, flee."};
  if (position_of(mover) < Position::fighting) return Refusal{"You would have to stand first."};
  if (!is_open(from, go.way))
    return go.way.door->hidden ? Objection{Refusal{"You cannot go that way."}} : std::nullopt;
  if (!lets_leave(world, mover, go.way.name) || mover.place() != from) return already_told();

  const Place to = beyond(world, from, go.way);
  const Thing* master = is_charmed(mover) ? leader_of(world, mover) : nullptr;
  if (master != nullptr && master->place() == from) return Refusal{"You cannot bear to leave your master."};
  if (Objection objection = check_element(mover, from, to)) return objection;
  if (Objection objection = check_admission(world, mover, to)) return objection;
  if (mover.is_player() && moves_left(mover) < cost_of_step(world, from, to))
    return Refusal{"You are too tired to take another step. To get your moves back sooner: rest"};
  if (!has_affect(mover, Affect::sneaking))
    overhear_all(world, from, fmt::format("$n leaves {}.", go.way.name), mover);
  return std::nullopt;
}

void after_leaving(World& world, const Left& left) {
  Thing* mover = world.things.find(left.mover);
  if (mover == nullptr) return;
  if (const Thing* foe = foe_of(world, *mover); foe == nullptr || !are_together(*mover, *foe))
    part_from_foes(world, *mover);
  if (left.how == Travel::logout) overhear_all(world, left.from, "$n has left the game.", *mover);
  if (left.how != Travel::exit && left.how != Travel::flight) return;
  if (mover->is_player()) spend_moves(world, *mover, cost_of_step(world, left.from, left.to));
}

void after_entering(World& world, const Entered& entered) {
  Thing* mover = still_there(world, entered);
  if (mover == nullptr) return;
  if (mover->is_player()) wake_zone(world, *entered.to.level);

  if (entered.how == Travel::exit || entered.how == Travel::flight) {
    after_walking_in(world, *mover, entered);
    if (entered.how == Travel::exit && is_circle(entered.from) && mover->place() == entered.to)
      lead_followers(world, *mover, entered);
  } else if (entered.how == Travel::login || entered.how == Travel::first_login) {
    after_logging_in(world, *mover, entered);
  } else if (entered.how != Travel::scripted) {
    show_room(world, *mover, false);
    is_greeted(world, *mover, "none");
  }
  if (mover->is_player() && is_about(*mover)) note_arrival(world, *mover);
}

void flee(World& world, Thing& creature) {
  constexpr int kTries = 6;
  constexpr int kSides = 6;
  if (position_of(creature) < Position::fighting)
    return say_to(world, creature, "You are in no state to run.");
  const Place from = creature.place();
  for (int tried = 0; tried < kTries; ++tried) {
    const std::optional<Way> way =
        way_named(from, kExitNames.at(static_cast<std::size_t>(roll(from, 0, kSides - 1))));
    if (!way || !is_open(from, *way) || has_flag(beyond(world, from, *way), RoomFlag::death)) continue;
    const Thing* foe = foe_of(world, creature);
    const int loss = foe != nullptr && creature.is_player()
                         ? evaluate_for(world, rules_in(world).flight_loss, creature, foe)
                         : 0;
    if (perform(world, Go{creature, *way, true})) break;
    part_from_foes(world, creature);
    if (loss > 0) change_experience(world, creature, -loss);
    return;
  }
  if (is_about(creature))
    show(world, {"$n $(try|tries) to flee, and $(find|finds) no way out!", creature.id});
}

void transport(World& world, Thing& creature, Place to) {
  if (is_barred(world, creature, to)) return;
  part_from_foes(world, creature);
  move(world, creature, to, Travel::scripted);
  if (creature.is_player()) wake_zone(world, *to.level);
}

std::vector<Place> rooms_next_to(const World& world, Place room) {
  std::vector<Place> rooms;
  for (const Way& way : room.level->ways_from(room.spot)) {
    if (const Place next = beyond(world, room, way); next && next != room && is_open(room, way))
      rooms.push_back(next);
  }
  return rooms;
}

}  // namespace riffle::world::circle

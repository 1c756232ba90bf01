#include "world/engine/rules/walking.hpp"

#include "world/content/definitions/default_texts.hpp"
#include "world/engine/rules/awaiting.hpp"
#include "world/engine/rules/destinations.hpp"
#include "world/engine/rules/fighting.hpp"
#include "world/engine/rules/footing.hpp"
#include "world/engine/rules/goals.hpp"
#include "world/engine/rules/health.hpp"
#include "world/engine/rules/homes.hpp"
#include "world/engine/rules/moving.hpp"
#include "world/engine/rules/runs.hpp"
#include "world/engine/rules/welcome.hpp"
#include "world/engine/sight/sight.hpp"
#include "world/language/directions.hpp"
#include "world/language/wording.hpp"

namespace riffle::world {
namespace {

/// A monster keeps to its zone unless it roams, and takes no cell that a player is in, unless that player is
/// only thinking.
bool lets_monster_pass(const Thing& monster, const Way& way) {
  Level& level = *monster.place().level;
  if (!way.to) return has_quality(monster, Quality::roams);
  if (level.grid() == nullptr && has_quality(monster, Quality::roams)) return true;
  if (!has_room_for(monster, {&level, *way.to})) return false;
  const Creature& self = *monster.creature;
  const bool gets_past =
      level.takes_turns() && (self.fight.foe != ThingId{} || self.body->leader != ThingId{});
  const auto is_in_the_way = [&](const Thing& other) {
    return other.is_player() && (!gets_past || other.id == self.mind.quarry);
  };
  return level.grid() == nullptr || level.things.first_at(*way.to, is_in_the_way) == nullptr;
}

bool takes_stairs_of_run(const Go& go) { return go.actor.place().level->is_run() && go.way.name == "down"; }

}  // namespace

Objection check(const World& world, const Go& go) {
  const Place here = go.actor.place();
  if (here.level->door_state(here.spot, go.way) != DoorState::open)
    return Refusal{worded<"move.door_closed", "The {door} is closed.\nTry: {!open} {exit}">(
        door_name(*go.way.door), exit_name(go.way.name))};
  if (!world.places->empty()) {
    if (Objection objection = check_welcome(go.actor, place_beyond(world, go.actor, go.way)))
      return objection;
  }
  if (go.actor.monster)
    return lets_monster_pass(go.actor, go.way) ? Objection{}
                                               : Refusal{worded<"move.no_way_through", "No way through.">()};
  if (here.level->grid() == nullptr && !go.fleeing && engaged_foe(world, go.actor) != nullptr)
    return Refusal{worded<"move.in_a_fight", "You are in a fight. To get away, {!flee}.">()};
  if (takes_stairs_of_run(go)) return check_storage(world);
  return go.way.to ? std::nullopt : check_entry(world, go.actor, *go.way.away);
}

void apply(World& world, const Go& go) {
  set_posture(world, go.actor, Posture::standing);
  if (takes_stairs_of_run(go)) return runs().descend(world, *go.actor.place().level, &go.actor);
  const auto side = parse_direction(go.way.name);
  const bool is_step = go.actor.place().level->grid() != nullptr && side && facts(*side).offset != Point{};
  const Travel by_exit = go.fleeing ? Travel::flight : Travel::exit;
  if (!go.way.to && await_instance(world, go.actor, *go.way.away, by_exit, go.way.name)) return;
  if (const Place to = resolve(world, go.actor, go.way))
    move(world, go.actor, to, is_step ? Travel::step : by_exit, go.way.name);
}

Objection check(const World& world, const Recall& recall) {
  if (is_under_attack(world, recall.actor))
    return Refusal{worded<"recall.in_a_fight", "You cannot {!recall} in a fight.">()};
  return check_entry(world, recall.actor, home_of(world));
}

void apply(World& world, const Recall& recall) {
  forfeit_goal(world, recall.actor, *recall.actor.place().level);
  send_player_home(world, recall.actor, Travel::recall);
}

}  // namespace riffle::world

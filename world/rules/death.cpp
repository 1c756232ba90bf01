#include "world/rules/death.hpp"

#include <fmt/format.h>

#include <utility>

#include "world/rules/carrying.hpp"
#include "world/rules/effects.hpp"
#include "world/rules/fighting.hpp"
#include "world/rules/goals.hpp"
#include "world/rules/moving.hpp"
#include "world/sight/paths.hpp"
#include "world/state/stats.hpp"
#include "world/view/naming.hpp"
#include "world/view/presenting.hpp"
#include "world/view/telling.hpp"

namespace riffle::world {
namespace {

constexpr Ticks kCorpseLifetime = seconds(300);

void share_experience(World& world, Thing& killer, std::int64_t experience) {
  std::vector<Thing*> friends;
  for (Thing* other : killer.character->group == Ticket{} ? friends : killer.place.level->players) {
    if (other != &killer && other->character->group == killer.character->group) friends.push_back(other);
  }
  const std::int64_t share = experience / (std::ssize(friends) + 1);
  for (Thing* other : friends) gain_experience(world, *other, share);
  gain_experience(world, killer, experience - share * std::ssize(friends));
}

/// Its purse becomes a pile among its belongings.
std::vector<Thing*> belongings_of(World& world, Thing& creature) {
  if (creature.amount > 0) relocate(world, make_gold(world, std::exchange(creature.amount, 0)), &creature);
  return creature.contents;
}

void end_fight(Thing& creature) {
  Creature& body = *creature.creature;
  body.foe = {};
  body.last_blow = kLongAgo;
  body.turns_in_fight = 0;
  body.boosts.clear();
  body.health = max_health(creature);
  body.mana = max_mana(creature);
}

void restart_hero(World& world, Thing& hero) {
  const Place entrance{hero.place.level, hero.place.level->layout->entrance()};
  narrate(world, {"$n is beaten, and starts again.", &hero});
  end_fight(hero);
  if (Thing* other = monster_in(entrance, width_of(hero) + hero.monster->reach, &hero))
    send_home(world, *other);
  send_home(world, hero);
}

void slay_monster(World& world, Thing& monster, Thing* killer) {
  const Place place = monster.place;
  Level& level = *place.level;
  if (monster.monster->behavior == Behavior::hero && level.zone->death == DeathRule::entrance)
    return restart_hero(world, monster);
  narrate(world, killer != nullptr ? Event{"$n killed $t.", killer, &monster} : Event{"$n dies.", &monster});
  if (killer != nullptr && killer->is_player()) {
    Character& character = *killer->character;
    ++character.life.kills;
    if (character.attempt) ++character.attempt->tally.kills;
    world.ledger.note_precious(*killer);
    share_experience(world, *killer, monster.monster->experience);
  }
  if (monster.monster->hostile) ++level.slain;
  world.ledger.note(level);
  if (!level.zone->show) world.ledger.note_precious(monster);

  const std::vector<Thing*> belongings = belongings_of(world, monster);
  if (level.grid() != nullptr) {
    for (Thing* thing : belongings) let_fall(world, *thing, place);
  } else {
    Thing& corpse = make_corpse(world, "the corpse of " + name_of(monster));
    relocate(world, corpse, place);
    expire_after(world, corpse, kCorpseLifetime);
    for (Thing* thing : belongings) relocate(world, *thing, &corpse);
  }
  if (killer != nullptr) {
    set_off(world, monster, {.on = Trigger::killed, .actor = killer});
    if (Thing* weapon = killer->gone ? nullptr : worn_in(*killer, Slot::weapon))
      set_off(world, *weapon, {.on = Trigger::killed, .actor = killer});
  }
  destroy(world, monster);
  stir(world, place);
  check_cleared(world, level);
}

void slay_player(World& world, Thing& player, const std::string& killer_name) {
  const Place place = player.place;
  Seat& seat = seat_of(player);
  const bool keeps_all = place.level->zone->death == DeathRule::entrance;
  narrate(world,
          {.pattern = "$n was killed by $w.", .actor = &player, .words = killer_name, .tells_actor = false});
  leave_keys_mode(world, player);
  seat.walk.reset();
  sum_up_death(world, player, killer_name, !keeps_all);
  world.ledger.note_precious(player);
  end_fight(player);
  for (Thing* other : place.level->things.all()) {
    if (other->creature && other->creature->foe == player.id) other->creature->foe = {};
    if (other->monster && other->creature->leader == player.id) other->creature->leader = {};
  }
  if (keeps_all) {
    tell(world, player, "You come to at the entrance, with all that you had.");
    return transport(world, player, {place.level, place.level->layout->entrance()},
                     "$n appears, looking shaken.");
  }

  if (const std::vector<Thing*> belongings = belongings_of(world, player); !belongings.empty()) {
    Thing& corpse = make_corpse(world, "the corpse of " + name_of(player));
    relocate(world, corpse, place);
    for (Thing* thing : belongings) relocate(world, *thing, &corpse);
    claim(world, corpse, claim_of(player));
    tell(world, player, "Your corpse keeps your belongings, and only you can take them: get all from corpse");
  }
  tell(world, player, "You wake, whole again.");
  transport(world, player, resolve(world, player, home_of(world)), "$n appears, looking shaken.");
  take_up_goal(world, player);
}

}  // namespace

void die(World& world, Thing& victim, Thing* killer, const std::string& killer_name) {
  if (victim.is_player()) {
    slay_player(world, victim, killer_name);
  } else {
    slay_monster(world, victim, killer);
  }
}

void send_home(World& world, Thing& monster) {
  Creature& body = *monster.creature;
  Level* level = world.level({monster.place.level->key.instance, body.home_zone});
  if (level == nullptr) level = monster.place.level;
  const Place home =
      nearest_open({level, level->layout->find(body.home_spot).value_or(level->layout->entrance())});
  body.leader = {};
  stir(world, monster.place);
  relocate(world, monster, free_place_near(world, monster, home));
  stir(world, monster.place);
  world.ledger.note(monster);
}

}  // namespace riffle::world

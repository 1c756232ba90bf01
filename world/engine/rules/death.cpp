#include "world/engine/rules/death.hpp"

#include <utility>

#include "world/engine/rules/belongings.hpp"
#include "world/engine/rules/corpses.hpp"
#include "world/engine/rules/footing.hpp"
#include "world/engine/rules/moving.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/sight/paths.hpp"
#include "world/engine/sight/views.hpp"
#include "world/engine/state/stats.hpp"
#include "world/language/wording.hpp"

namespace riffle::world {
namespace {

constexpr Ticks kCorpseLifetime = seconds(300);

/// Its purse becomes a pile among its belongings.
std::vector<Thing*> belongings_of(World& world, Thing& creature) {
  const Gold coins = creature.amount() - guests_coins_of(creature);
  if (creature.amount() > 0) world.ledger.edit(creature).amount = 0;
  if (coins > 0) relocate(world, make_gold(world, coins), &creature);
  return creature.contents();
}

Thing& leave_corpse(World& world, const Thing& victim, const std::vector<Thing*>& belongings) {
  const WithoutViews ordinary;
  Thing& corpse = make_corpse(world, worded<"name.corpse", "the corpse of {creature}">(name_of(victim)));
  relocate(world, corpse, victim.place());
  for (Thing* thing : belongings) relocate(world, *thing, &corpse);
  return corpse;
}

void make_whole(World& world, Thing& creature) {
  creature.creature->fight = {.last_struck_out = creature.creature->fight.last_struck_out};
  Body& body = world.ledger.edit_body(creature);
  body.boosts.clear();
  body.conditions.clear();
  body.posture = Posture::standing;
  body.health = max_health(creature);
  body.mana = max_mana(creature);
}

void reserve_for(const World& world, Thing& loot, const Thing* killer) {
  constexpr Ticks kTimeToLoot = seconds(60);
  if (killer != nullptr && killer->is_player())
    loot.killers_right = std::make_unique<KillersRight>(killer->character->id, world.now + kTimeToLoot);
}

void bury_monster(World& world, Thing& monster, const Thing* killer) {
  const Place place = monster.place();
  const std::vector<Thing*> belongings = belongings_of(world, monster);
  if (place.level->grid() != nullptr) {
    for (Thing* thing : belongings) reserve_for(world, let_fall(world, *thing, place), killer);
  } else {
    Thing& corpse = leave_corpse(world, monster, belongings);
    expire_after(world, corpse, kCorpseLifetime);
    if (monster.state->conjured) {
      world.ledger.edit(corpse).conjured = true;
      world.conjured[corpse.id] = place.level->key.zone;
    }
    reserve_for(world, corpse, killer);
  }
  remove_from_play(world, monster, Removed::By::death);
}

void revive_player(World& world, Thing& player) {
  Level& level = *player.place().level;
  make_whole(world, player);
  const auto has_business_with_them = [&](const Thing& other) {
    return other.creature && (other.creature->fight.foe == player.id || body_of(other).leader == player.id);
  };
  for (Thing* other : level.things.all_that(has_business_with_them)) {
    if (other->creature->fight.foe == player.id) other->creature->fight.foe = {};
    if (other->monster && body_of(*other).leader == player.id) world.ledger.edit_body(*other).leader = {};
  }
  if (record_of(player).run) return send_player_home(world, player, Travel::revival);
  if (level.zone->death == DeathRule::entrance || level.is_closed) {
    world.emit(Revived{.player = player.id, .kept_all = true});
    if (!level.zone->has_places()) return send_player_home(world, player, Travel::revival);
    return move(world, player, {&level, level.layout->entrance()}, Travel::revival);
  }
  const std::vector<Thing*> belongings = belongings_of(world, player);
  Thing* corpse = belongings.empty() ? nullptr : &leave_corpse(world, player, belongings);
  world.emit(Revived{.player = player.id, .corpse = id_of(corpse)});
  if (corpse != nullptr) {
    claim(world, *corpse, claim_of(player));
    leave_lying(world, *corpse, player);
  }
  send_player_home(world, player, Travel::revival);
}

}  // namespace

void lay_to_rest(World& world, Thing& victim, const Thing* killer) {
  if (victim.is_player()) return revive_player(world, victim);
  bury_monster(world, victim, killer);
}

void restart_hero(World& world, Thing& hero) {
  const Place entrance{hero.place().level, hero.place().level->layout->entrance()};
  make_whole(world, hero);
  if (Thing* other = monster_in(entrance, width_of(hero) + hero.monster->reach, &hero))
    send_home(world, *other);
  send_home(world, hero);
}

}  // namespace riffle::world

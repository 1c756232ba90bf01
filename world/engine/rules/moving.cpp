#include "world/engine/rules/moving.hpp"

#include "world/engine/rules/awaiting.hpp"
#include "world/engine/rules/conditions.hpp"
#include "world/engine/rules/destinations.hpp"
#include "world/engine/rules/following.hpp"
#include "world/engine/rules/footing.hpp"
#include "world/engine/rules/growth.hpp"
#include "world/engine/rules/homes.hpp"
#include "world/engine/rules/instances.hpp"
#include "world/engine/rules/runs.hpp"
#include "world/engine/rules/stocking.hpp"
#include "world/engine/rules/timers.hpp"
#include "world/engine/rules/trials.hpp"
#include "world/engine/rules/welcome.hpp"
#include "world/engine/sight/paths.hpp"
#include "world/engine/state/barriers.hpp"
#include "world/engine/state/holding.hpp"
#include "world/engine/state/places.hpp"
#include "world/engine/state/traits.hpp"
#include "world/language/wording.hpp"

namespace riffle::world {
namespace {

/// On a grid, followers walk by themselves. They are brought along only where they could not.
void bring_followers(World& world, const Thing& player, const Move& move) {
  if (move.how == Travel::step || !are_in_one_adventure(move.from.level, move.to.level)) return;
  for (Thing* follower : followers_of(world, player, move.from)) {
    if (!has_quality(*follower, Quality::roams) && !barrier_between(world, *follower, move.to) &&
        !is_unwelcome(*follower, move.to))
      relocate(world, *follower, free_place_near(*follower, move.to));
  }
}

void enter_level(World& world, Thing& player, bool was_awake) {
  player.creature->fight.turns_to_cool = 0;
  if (!was_awake) {
    keep_hours(world, *player.place().level);
    wake_monsters(world, *player.place().level);
  }
  grow(world, player);
  // Their time may have been passing by turns.
  if (!body_of(player).conditions.empty()) player.creature->timing.aged_at = world.now;
  book_conditions(world, player);
  join_instance(world, player);
}

void leave_level(World& world, Level& level) {
  if (level.players.empty()) book_overdue_reset(world, level);
  review_instance(world, level.key.instance);
}

void log_out(World& world, Thing& player, Place from) {
  world.ledger.edit_journey(player).away_at = saved_form(from);
  note_absence(world, player, true);
  world.ledger.edit_body(player).leader = {};
  player.creature->fight.foe = {};
  world.agenda.cancel(player.creature->timing.next_act);
  world.agenda.cancel(player.creature->timing.next_symptom);
}

}  // namespace

void move(World& world, Thing& creature, Place to, Travel how, std::string_view exit) {
  if (is_unwelcome(creature, to)) {
    if (!creature.is_player()) return;
    world.emit(Displaced{.player = creature.id, .is_unwelcome = true});
    to = outside_house(world, creature, to);
  }
  const Place from = creature.place();
  const bool was_awake = to && to.level->is_awake();
  if (creature.is_player()) {
    runs().leave_run_for(world, creature, to);
    end_trial_for(world, creature, to);
  }
  relocate(world, creature, to);
  creature.creature->timing.is_resting = false;
  const Move move{creature.id, from, to, how, exit, creature.creature->stay};
  if (from) world.emit(Left{move});
  if (to) world.emit(Entered{move});
  if (!creature.is_player()) return;

  if (to && to.level != from.level) {
    runs().enter_run_here(world, creature);
    begin_trial_here(world, creature);
  }
  if (to && is_made(to.spot)) note_arrival_in_made_room(world, creature);
  if (!to) log_out(world, creature, from);
  if (to && to.level != from.level) enter_level(world, creature, was_awake);
  bring_followers(world, creature, move);
  if (from && to.level != from.level) leave_level(world, *from.level);
}

void put_back_quietly(World& world, Thing& player, Place place) {
  const bool was_awake = place.level->is_awake();
  runs().leave_run_for(world, player, place);
  end_trial_for(world, player, place);
  relocate(world, player, place);
  runs().enter_run_here(world, player);
  begin_trial_here(world, player);
  enter_level(world, player, was_awake);
}

void visit_briefly(World& world, Thing& player, Place there, const std::function<void()>& deed) {
  if (there == player.place()) return deed();
  // The deed may deal a maze anew, or close a level.
  const SavedPlace home = saved_form(player.place());
  put_back_quietly(world, player, there);
  const StayNumber stay = player.creature->stay;
  deed();

  Level* left = world.level(home.level);
  if (left == nullptr || left->is_closing) return;
  if (player.creature->stay == stay && !player.is_dying()) {
    put_back_quietly(world, player, place_named(*left, home.spot));
    left = there.level;
  }
  if (left != player.place().level) leave_level(world, *left);
}

void teleport(World& world, Thing& creature, const PlaceRef& where, Travel how) {
  const bool stays = where.written == PlaceRef::kAnywhere || where.zone == creature.place().level->key.zone;
  if (!stays && (creature.monster || check_entry(world, creature, where))) return;
  if (creature.monster && creature.place().level->is_closing) return;
  go_to(world, creature, where, how);
}

void go_to(World& world, Thing& creature, const PlaceRef& where, Travel how, std::string_view exit) {
  if (await_instance(world, creature, where, how, exit)) return;
  const Place to = resolve(world, creature, where);
  if (to && !is_unwelcome(creature, to))
    move(world, creature, creature.monster ? free_place_near(creature, to) : to, how, exit);
}

void send_player_home(World& world, Thing& player, Travel how) {
  // First, because home may itself be a run, and must then be a new one.
  if (record_of(player).run)
    runs().conclude_run(world, player, worded<"scores.ending.walked_away", "walked away">());
  move(world, player, resolve(world, player, home_of(world)), how);
}

Thing* still_there(const World& world, const Move& move) {
  Thing* mover = world.things.find(move.mover);
  return mover != nullptr && mover->creature->stay == move.stay && !mover->is_dying() ? mover : nullptr;
}

bool leaves_adventure(const Move& move) {
  return move.from && move.to && !are_in_one_adventure(move.from.level, move.to.level);
}

}  // namespace riffle::world

#include "world/engine/rules/closing.hpp"

#include "world/engine/rules/belongings.hpp"
#include "world/engine/rules/lost_property.hpp"
#include "world/engine/rules/moving.hpp"
#include "world/engine/rules/resets.hpp"
#include "world/engine/rules/trials.hpp"
#include "world/engine/state/authors.hpp"
#include "world/engine/state/barriers.hpp"
#include "world/engine/state/holding.hpp"

namespace riffle::world {
namespace {

bool is_of_a_trial(const Thing* thing) { return thing->claim() && thing->state->of_run; }

void clear_away_trials(World& world, const Level& level, bool with_conjured) {
  const auto is_left_over = [&](const Thing& thing) {
    return is_of_a_trial(&thing) || (with_conjured && thing.state->conjured);
  };
  std::vector<Thing*> left_over;
  for (Thing* thing : level.things.all_with_kept()) {
    if (thing->is_player()) continue;
    for_each_within(*thing, [&](Thing& each) {
      if (is_left_over(each)) left_over.push_back(&each);
    });
  }
  for (Thing* thing : left_over) destroy(world, *thing);
}

/// By a player who was sent home as the zone closed. What a builder tamed meanwhile is a gain like any other.
bool is_pet_left_behind(const World& world, const Thing& thing) {
  const Thing* leader = thing.monster ? world.things.find(body_of(thing).leader) : nullptr;
  return leader != nullptr && leader->is_player() && !may_build(*leader, thing.place().level->key.zone);
}

/// Its builders may have left anything in a corpse, a chest or a monster's purse.
void stock_anew(World& world, Level& level) {
  for (Thing* thing : level.things.all_with_kept()) {
    if (!thing->is_player() && !thing->claim() && !is_pet_left_behind(world, *thing)) dissolve(world, *thing);
  }
  reset_level(world, level);
}

/// No monster of a closed zone stays outside it, where edits would reach it. A pet waits inside.
void call_drafts_home(World& world) {
  const auto is_closed_away = [&](const Thing& thing) {
    return thing.monster && is_draft(*world.defs, thing.monster->key);
  };
  for (const auto& [key, level] : world.levels) {
    if (level->is_closed) continue;
    for (Thing* monster : level->things.all_that(is_closed_away)) {
      const std::string zone = monster->monster->key.substr(0, monster->monster->key.find(':'));
      Level* home = world.level({InstanceId{}, zone});
      return_to_owners(world, *monster);
      if (home != nullptr && home->zone->has_places() && master_of(world, *monster) != nullptr) {
        relocate_through_barriers(world, *monster, Place{home, home->layout->entrance()});
      } else {
        remove_from_play(world, *monster, Removed::By::effect);
      }
    }
  }
}

void settle_closure(World& world, Level& level, bool has_just_opened) {
  if (level.is_closed) {
    return_to_owners(world, level);
  } else if (!level.is_run()) {
    clear_away_trials(world, level, has_just_opened);
  }
  for (Thing* player : std::vector{level.players}) settle_admission(world, *player);
  if (has_just_opened && !level.is_run()) stock_anew(world, level);
}

}  // namespace

void settle_all_closures(World& world) {
  // At a start no player is in any level, so an open one needs a search only if a trial has left something.
  const bool may_pass_over_open =
      !world.has_started && std::ranges::none_of(world.things.all(), is_of_a_trial);
  for (const auto& [key, level] : world.levels) {
    if (level->is_closed || !may_pass_over_open) settle_closure(world, *level, false);
  }
  const auto is_shut = [](const auto& entry) { return entry.second->closed; };
  if (std::ranges::any_of(world.defs->zones, is_shut)) call_drafts_home(world);
}

void settle_new_closures(World& world) {
  std::vector<Level*> changed;
  for (const auto& [key, level] : world.levels) {
    const bool is_closed_now = is_closed(*world.defs, *world.defs->zone(key.zone));
    if (std::exchange(level->is_closed, is_closed_now) != is_closed_now) changed.push_back(level.get());
  }
  for (Level* level : changed) {
    world.ledger.note_level(level->key);
    settle_closure(world, *level, !level->is_closed);
  }
  if (!changed.empty()) call_drafts_home(world);
}

void settle_admission(World& world, Thing& player) {
  const auto zone = world.defs->zone(player.place().level->key.zone);
  if (is_kept_out(*world.defs, player, *zone)) {
    if (record_of(player).attempt) world.ledger.edit_record(player).attempt.reset();
    world.emit(Displaced{.player = player.id, .is_kept_out = true});
    return send_player_home(world, player, Travel::eviction);
  }
  end_trial_for(world, player, player.place());
  begin_trial_here(world, player);
}

}  // namespace riffle::world

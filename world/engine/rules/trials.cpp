#include "world/engine/rules/trials.hpp"

#include "world/engine/rules/lives.hpp"
#include "world/engine/state/barriers.hpp"
#include "world/engine/state/holding.hpp"
#include "world/engine/state/houses.hpp"
#include "world/engine/state/stats.hpp"

namespace riffle::world {
namespace {

/// A run lends a life of its own.
bool is_for_trials(const Level& level) { return level.is_closed && !level.is_run(); }

}  // namespace

bool is_kept_out(const WorldDefs& defs, const Thing& creature, const ZoneDef& zone) {
  if (!is_closed(defs, zone)) return false;
  if (!creature.is_player()) return !creature.place() || creature.place().level->key.zone != zone.id;
  return !may_build(creature, zone.id) && !may_build(creature, zone.adventure());
}

bool is_barred(const World& world, const Thing& creature, Place to) {
  return is_kept_out(*world.defs, creature, *to.level->zone) || barrier_between(world, creature, to) ||
         is_unwelcome(creature, to);
}

void end_trial_for(World& world, Thing& player, Place to) {
  if (!record_of(player).trial || !to || is_for_trials(*to.level)) return;

  CharacterRecord& record = world.ledger.edit_record(player);
  Trial trial = std::move(*record.trial);
  record.trial.reset();
  record.attempt.reset();
  record.spent_effects = std::move(trial.spent_outside);
  give_life_back(world, player, std::move(trial));
  world.emit(TrialChanged{player.id, false});
}

void begin_trial_here(World& world, Thing& player) {
  if (has_borrowed_life(player) || !is_for_trials(*player.place().level)) return;
  Trial trial{put_life_away(world, player), record_of(player).spent_effects};
  world.ledger.edit_record(player).trial = std::move(trial);
  world.ledger.edit_body(player).health = std::min(body_of(player).health, max_health(player));
  world.emit(TrialChanged{player.id, true});
}

}  // namespace riffle::world

#include "world/engine/rules/timers.hpp"
#include "world/engine/state/time_of_day.hpp"

#include <algorithm>
#include "world/engine/rules/mechanics.hpp"

namespace riffle::world {
namespace {

constexpr Ticks kWarningTime = seconds(5);

/// Each comes at the multiples of its interval, so one timer serves them all.
Tick next_trickle(Tick now, Ticks every) { return {(now.count / every.count + 1) * every.count}; }

}  // namespace

Ticks pace_of(const Thing& monster) {
  const Level& level = *monster.place().level;
  return monster.monster->pace.value_or(
      level.zone->pace.value_or(level.grid() != nullptr ? Ticks{8} : seconds(4)));
}

void wake_monsters(World& world, Level& level) {
  if (world.scripts.has_pulses) world.chain.woken_levels.push_back(level.key);
  book_trickle(world, level);
  if (!level.is_running()) return;
  const auto keeps_own_pace = [&](const Thing& thing) {
    return thing.monster && mechanics_of(level).steering_of(thing) != Steering::pulses;
  };
  for (Thing* thing : level.things.all_that(keeps_own_pace)) {
    const std::int64_t pace = std::min(pace_of(*thing), seconds(3600)).count;
    const Ticks wait{level.zone->monsters_move_in_step() ? pace : 1 + pace / 2 + level.ai_rng.below(pace)};
    schedule(world, *thing, world.now + wait);
  }
}

bool has_spawns_with_hours(const ZoneDef& zone) {
  return !std::ranges::all_of(zone.spawns, &Hours::is_always, &SpawnDef::hours);
}

void book_trickle(World& world, Level& level) {
  if (has_spawns_with_hours(*level.zone))
    world.agenda.book_by(level.trickle_timer, coming_hour(world), {Task::Kind::trickle, nullptr, &level});
  for (const SpawnDef& spawn : level.zone->spawns) {
    if (spawn.every)
      world.agenda.book_by(level.trickle_timer, next_trickle(world.now, *spawn.every),
                           {Task::Kind::trickle, nullptr, &level});
  }
}

void book_reset(World& world, Level& level) {
  const ResetDef& reset = level.zone->reset;
  world.agenda.cancel(level.reset_timer);
  std::optional<Tick> next;
  // An edit may have shortened the interval.
  if (reset.every && reset.when != ResetWhen::never)
    next = std::min(level.state->next_reset.value_or(world.now + *reset.every), world.now + *reset.every);
  if (next != level.state->next_reset) world.ledger.edit(level).next_reset = next;
  if (!next) return;

  if (level.zone->maze && reset.when == ResetWhen::always) {
    const Tick warning{next->count - std::min(kWarningTime.count, reset.every->count / 2)};
    world.agenda.book(level.reset_timer, std::max(warning, world.now),
                      {Task::Kind::warn_of_reset, nullptr, &level});
  } else {
    world.agenda.book(level.reset_timer, std::max(*next, world.now), {Task::Kind::reset, nullptr, &level});
  }
}

void warn_of_reset(World& world, Level& level) {
  world.emit(DealIsNear{&level});
  world.agenda.book(level.reset_timer, std::max(level.state->next_reset.value_or(world.now), world.now),
                    {Task::Kind::reset, nullptr, &level});
}

void book_overdue_reset(World& world, Level& level) {
  if (!level.state->next_reset || level.reset_timer || level.is_closing) return;
  const bool is_dealing =
      std::ranges::any_of(world.deals, [&](const auto& deal) { return deal.second.level == level.key; });
  if (!is_dealing) book_reset(world, level);
}

void cancel_timers(World& world, Level& level) {
  for (Booking* timer : {&level.reset_timer, &level.sweep_timer, &level.trickle_timer, &level.stocking_timer,
                         &level.traffic_timer})
    world.agenda.cancel(*timer);
}

}  // namespace riffle::world

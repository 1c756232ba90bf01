#include "world/rulesets/circle/mechanics/pulses.hpp"

#include "world/engine/state/budgets.hpp"
#include "world/engine/state/time_of_day.hpp"
#include "world/rulesets/circle/mechanics/fighting.hpp"
#include "world/rulesets/circle/mechanics/happy_hour.hpp"
#include "world/rulesets/circle/mechanics/hours.hpp"
#include "world/rulesets/circle/mechanics/monsters.hpp"
#include "world/rulesets/circle/mechanics/numbers.hpp"
#include "world/rulesets/circle/mechanics/rounds.hpp"
#include "world/rulesets/circle/triggers/firing.hpp"
#include "world/rulesets/circle/triggers/running.hpp"

namespace riffle::world::circle {
namespace {

constexpr Ticks kBetweenMonsterTurns = seconds(10);
constexpr Ticks kBetweenRandomTriggers = seconds(13);

void keep_booked(std::optional<Tick>& next, bool is_needed, Tick then) {
  if (!is_needed) {
    next.reset();
  } else if (!next) {
    next = then;
  }
}

bool take_if_due(const World& world, std::optional<Tick>& next) {
  const bool is_due = next && *next <= world.now;
  if (is_due) next.reset();
  return is_due;
}

void share_out(World& world, Chore::Kind kind) {
  Pulses& pulses = pulses_of(world);
  for (const LevelKey& level : pulses.awake) pulses.chores.push_back({kind, level});
}

void let_empty_zones_sleep(World& world) {
  Pulses& pulses = pulses_of(world);
  std::erase_if(pulses.awake, [&](const LevelKey& key) {
    const Level* level = world.level(key);
    const bool sleeps = level == nullptr || level->players.empty();
    // An instance may close while it sleeps, so it is taken to have slept for a day.
    if (sleeps && key.instance == InstanceId{}) pulses.asleep_since[key] = hours_passed(world);
    return sleeps;
  });
}

void do_chore(World& world, const Chore& chore) {
  Level* level = world.level(chore.level);
  if (level == nullptr || !is_circle({level, {}}) || world.storage_stalled) return;
  switch (chore.kind) {
    case Chore::Kind::monsters:
      level->extensions.fill<Gloom>().darkened.clear();
      return stir_monsters(world, *level);
    case Chore::Kind::random_triggers:
      return fire_throughout(world, *level, TriggerType::random);
    case Chore::Kind::hour:
      pass_an_hour(world, *level);
      return fire_throughout(world, *level, TriggerType::time);
  }
}

void work_off(World& world, Backlog backlog) {
  while (!backlog.things.empty() && !world.storage_stalled) {
    count_work(cost::kInput);
    Thing* thing = world.things.find(backlog.things.back());
    backlog.things.pop_back();
    if (thing != nullptr) backlog.routine(world, *thing);
    if (is_step_long(world) && !backlog.things.empty())
      return pulses_of(world).backlogs.push_back(std::move(backlog));
  }
}

}  // namespace

void do_for_each(World& world, const std::vector<Thing*>& things, Routine routine) {
  std::vector<ThingId> waiting;
  for (const Backlog& earlier : pulses_of(world).backlogs) {
    if (earlier.routine == routine)
      waiting.insert(waiting.end(), earlier.things.begin(), earlier.things.end());
  }
  count_work(cost::kLookup, waiting.size());
  std::ranges::sort(waiting);
  Backlog backlog{routine};
  for (const Thing* thing : things) {
    if (!std::ranges::binary_search(waiting, thing->id)) backlog.things.push_back(thing->id);
  }
  std::ranges::reverse(backlog.things);
  work_off(world, std::move(backlog));
}

void wake_zone(World& world, Level& level) {
  if (!is_circle({&level, {}}) || !pulses_of(world).awake.insert(level.key).second) return;
  const auto slept = pulses_of(world).asleep_since.extract(level.key);
  catch_up(world, level, slept ? hours_passed(world) - slept.mapped() : kHoursInADay);
}

void set_alarm(World& world) {
  Pulses& pulses = pulses_of(world);
  const bool is_awake = !pulses.awake.empty();
  const bool has_fights = !world.fighters.empty() || !pulses.whirling.empty();
  if (!has_fights || !pulses.next_round) pulses.next_round = next_round(world);
  keep_booked(pulses.next_monsters, is_awake, next_multiple(world.now, kBetweenMonsterTurns));
  keep_booked(pulses.next_random, is_awake, next_multiple(world.now, kBetweenRandomTriggers));
  keep_booked(pulses.next_hour, is_awake, coming_hour(world));

  const auto ring_by = [&](Tick when) {
    world.agenda.book_by(pulses.alarm, std::max(when, world.now), {Task::Kind::pulse});
  };
  if (!pulses.chores.empty() || !pulses.backlogs.empty()) ring_by(world.now);
  if (!pulses.waits.empty()) ring_by(pulses.waits.begin()->first);
  for (const std::optional<Tick>& next :
       {pulses.next_round, pulses.next_monsters, pulses.next_random, pulses.next_hour}) {
    if (next) ring_by(*next);
  }
}

void run_pulse(World& world) {
  Pulses& pulses = pulses_of(world);
  if (!pulses.waits.empty() && pulses.waits.begin()->first <= world.now) {
    const ScriptStateOwner owner = pulses.waits.extract(pulses.waits.begin()).mapped();
    as_one_chain(world, [&] { resume_due_trigger(world, owner); });
  } else if (const std::optional<Tick> round = pulses.next_round; take_if_due(world, pulses.next_round)) {
    fight_round(world, *round);
  } else if (take_if_due(world, pulses.next_monsters)) {
    let_empty_zones_sleep(world);
    share_out(world, Chore::Kind::monsters);
  } else if (take_if_due(world, pulses.next_random)) {
    share_out(world, Chore::Kind::random_triggers);
    fire_in_empty_zones(world, TriggerType::random);
  } else if (take_if_due(world, pulses.next_hour)) {
    end_happy_hour_if_over(world);
    share_out(world, Chore::Kind::hour);
    fire_in_empty_zones(world, TriggerType::time);
  } else if (!pulses.chores.empty()) {
    const Chore chore = std::move(pulses.chores.front());
    pulses.chores.pop_front();
    do_chore(world, chore);
  } else if (!pulses.backlogs.empty()) {
    Backlog backlog = std::move(pulses.backlogs.front());
    pulses.backlogs.pop_front();
    work_off(world, std::move(backlog));
  }
}

}  // namespace riffle::world::circle

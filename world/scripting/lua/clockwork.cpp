#include "world/scripting/lua/clockwork.hpp"

#include <algorithm>

#include "world/base/work.hpp"
#include "world/engine/rules/consequences.hpp"
#include "world/engine/state/time_of_day.hpp"
#include "world/scripting/lua/tidings.hpp"

namespace riffle::world {
namespace {

/// In budgets of `limits.work`: what one zone's jobs may take of each tick.
constexpr int kBudgetsForAZone = 5;

struct Whereabouts {
  bool exists = false;
  Place place;  ///< Nowhere for the world, and for a zone with no level.
};

Whereabouts whereabouts_of(const World& world, const ScriptStateOwner& owner) {
  if (std::holds_alternative<SharedScriptState>(owner)) return {true};
  if (const auto* id = std::get_if<ThingId>(&owner)) {
    const Thing* thing = world.things.find(*id);
    const Place place = thing != nullptr ? whereabouts(*thing) : Place{};
    return {static_cast<bool>(place), place};
  }
  const auto& [key, name] = std::get<SavedPlace>(owner);
  Level* level = world.level(key);
  if (level == nullptr) return {};
  const std::optional<Spot> spot = name.empty() ? level->layout->entrance() : level->layout->find(name);
  return spot ? Whereabouts{true, {level, *spot}} : Whereabouts{};
}

/// A made room, and the items that lie in it, have pulses only while a player is there.
bool is_dormant(const World& world, const ScriptStateOwner& owner, Place place) {
  if (!place.level->is_awake()) return true;
  if (!is_made(place.spot)) return false;
  const auto* id = std::get_if<ThingId>(&owner);
  if (id != nullptr && outermost(*world.things.find(*id)).creature) return false;
  return place.level->things.first_at(place.spot, std::mem_fn(&Thing::is_player)) == nullptr;
}

Tick next_pulse_of(const World& world, const Handler& handler) {
  return handler.kind == Handler::Kind::every ? world.now + handler.interval : coming_hour(world);
}

void start_pulses(const World& world, std::vector<Bearing> bearings) {
  for (Bearing& bearing : bearings) {
    Job pulse{.kind = Job::Kind::pulse, .owner = std::move(bearing.self), .handler = bearing.handler};
    Jobs& jobs = bearing.handler->script->jobs;
    if (!jobs.has(pulse)) jobs.put(next_pulse_of(world, *bearing.handler), std::move(pulse));
  }
}

std::optional<Tick> next_chance_of(const World& world, const ZoneScript& script) {
  const std::optional<Tick> due = script.jobs.next();
  if (!due) return std::nullopt;
  return std::max({*due, world.now, script.jobs.allowance.clear_at(world.settings.work * kBudgetsForAZone)});
}

}  // namespace

void Clockwork::wind_timers(const ScriptStateOwner& owner, const ScriptState& script_state) {
  for (const SavedTimer& timer : script_state.timers) {
    const auto script = scripts_.by_zone().find(timer.zone);
    Job job{.kind = Job::Kind::timer, .owner = owner, .name = timer.name};
    if (script != scripts_.by_zone().end() && !script->second->jobs.has(job))
      script->second->jobs.put(timer.due, std::move(job));
  }
}

void Clockwork::wind_timers_of(World& world, const Thing& player) {
  for_each_within(player, [&](const Thing& each) { wind_timers(each.id, script_state_of(world, each.id)); });
}

void Clockwork::wind_level(World& world, Level& level) {
  if (!level.is_awake()) return;
  std::vector<Bearing> found;
  scripts_.rosters().pulses.find_on_zone(level.key.zone, &level, found);
  scripts_.rosters().pulses.find_within(level, found);
  for (const Thing* player : level.players) scripts_.rosters().pulses.find_around(*player, found);
  start_pulses(world, std::move(found));
}

void Clockwork::wind_all(World& world) {
  if (!scripts_.rosters().timers.is_empty()) {
    for (const auto& [zone, script_state] : *world.shared_script_states)
      wind_timers(SharedScriptState{zone}, script_state);
    for (const auto& [key, level] : world.levels) {
      for (const auto& [spot, script_state] : level->state->script_states)
        wind_timers(SavedPlace{key, spot}, script_state);
    }
    for (const auto& [place, state] : *world.places) {
      if (!state.script_state.timers.empty()) wind_timers(place, state.script_state);
    }
    for (const Thing* thing : world.things.all()) {
      if (!thing->is_player() && !thing->state->script_state) continue;
      const ScriptStateOwner owner{thing->id};
      const ScriptState& script_state = script_state_of(world, owner);
      if (!script_state.timers.empty() && whereabouts(*thing)) wind_timers(owner, script_state);
    }
  }
  if (!world.scripts.has_pulses) return;

  std::vector<Bearing> found;
  scripts_.rosters().pulses.find_on_world(found);
  for (const auto& [id, zone] : world.defs->zones) {
    if (!zone->has_level() && world.level({InstanceId{}, id}) == nullptr)
      scripts_.rosters().pulses.find_on_zone(id, nullptr, found);
  }
  start_pulses(world, std::move(found));
  for (const auto& [key, level] : world.levels) wind_level(world, *level);
}

void Clockwork::wind_newcomers(World& world) {
  for (const LevelKey& key : std::exchange(world.chain.woken_levels, {})) {
    if (Level* level = world.level(key)) wind_level(world, *level);
  }
  std::vector<Bearing> found;
  for (const ThingId id : std::exchange(world.chain.newcomers, {})) {
    const Thing* thing = world.things.find(id);
    const Place place = thing != nullptr ? whereabouts(*thing) : Place{};
    if (place) scripts_.rosters().pulses.find_around(*thing, found);
    if (place && place.level->is_awake())
      for_each_within(*thing, [&](const Thing& each) { scripts_.rosters().pulses.find_on(each, found); });
  }
  start_pulses(world, std::move(found));
}

void Clockwork::queue_reset(World& world, Level& level) {
  const Roster& roster = scripts_.rosters().on.at(static_cast<std::size_t>(ScriptEvent::reset));
  if (roster.is_empty()) return;
  std::vector<Bearing> found;
  roster.find_within(level, found);
  roster.find_on_made_rooms(level, found);
  for (Bearing& bearing : found)
    bearing.handler->script->jobs.put(
        world.now, {.kind = Job::Kind::errand, .owner = std::move(bearing.self), .handler = bearing.handler});
}

void Clockwork::run_timer(World& world, ZoneScript& script, const Job& job) {
  // That of a player who is away stays saved, and is wound again when they are back.
  const Whereabouts where = whereabouts_of(world, job.owner);
  const auto is_this_one = [&](const SavedTimer& timer) {
    return timer.zone == script.zone && timer.name == job.name;
  };
  if (!where.exists || std::ranges::none_of(script_state_of(world, job.owner).timers, is_this_one)) return;
  edit_script_state(world, job.owner,
                    [&](ScriptState& script_state) { script_state.timers.erase_if(is_this_one); });

  const Roster& timers = scripts_.rosters().timers;
  std::vector<Bearing> found;
  if (const auto* id = std::get_if<ThingId>(&job.owner)) timers.find_on(*world.things.find(*id), found);
  if (const auto* place = std::get_if<SavedPlace>(&job.owner); place != nullptr && !place->spot.empty())
    timers.find_on(where.place, found);
  if (job.owner != ScriptStateOwner{SharedScriptState{}}) timers.find_on_zone(script.zone, nullptr, found);
  timers.find_on_world(found);
  const auto answers = std::ranges::find_if(found, [&](const Bearing& one) {
    return one.handler->script == &script && one.handler->words == job.name;
  });
  if (answers != found.end())
    run_handler(world, commands_, {answers->handler, job.owner}, {.place = where.place, .name = job.name});
}

void Clockwork::run_pulse(World& world, Job job) {
  Handler& handler = *job.handler;
  const Whereabouts where = whereabouts_of(world, job.owner);
  const bool is_pulse = job.kind == Job::Kind::pulse;
  if (!where.exists || (is_pulse && where.place && is_dormant(world, job.owner, where.place))) return;

  const Bearing bearing{&handler, job.owner};
  if (is_pulse) handler.script->jobs.put(next_pulse_of(world, handler), std::move(job));
  Occurrence occurrence{.place = where.place};
  if (handler.kind == Handler::Kind::on && handler.event_kind == ScriptEvent::hour)
    occurrence.amount = hour_of_day(world);
  run_handler(world, commands_, bearing, occurrence);
}

void Clockwork::run_next(World& world) {
  // What a job does may have to be saved at once.
  if (world.storage_stalled)
    return world.agenda.book(world.scripts.alarm, world.now + seconds(1), {Task::Kind::scripts});

  ZoneScript* earliest = nullptr;
  count_work(cost::kGlance, scripts_.by_zone().size());
  for (const auto& [zone, script] : scripts_.by_zone()) {
    if (next_chance_of(world, *script) != world.now) continue;
    if (earliest == nullptr || script->jobs.next() < earliest->jobs.next()) earliest = script.get();
  }
  if (earliest != nullptr) {
    const ActionUnderWay under_way{world};
    const WorkMeter meter;
    Job job = earliest->jobs.take_next();
    if (job.kind == Job::Kind::timer) {
      run_timer(world, *earliest, job);
    } else if (job.kind == Job::Kind::roll_call) {
      call_roll(world, commands_, *earliest, job.name);
    } else if (job.kind == Job::Kind::wait) {
      resume_handler(std::move(job.run));
    } else {
      run_pulse(world, std::move(job));
    }
    earliest->jobs.allowance.spend(meter.reading(), world.now, world.settings.work * kBudgetsForAZone);
  }
  set_alarm(world);
}

void Clockwork::set_alarm(World& world) const {
  for (const auto& [zone, script] : scripts_.by_zone()) {
    if (const std::optional<Tick> chance = next_chance_of(world, *script))
      world.agenda.book_by(world.scripts.alarm, *chance, {Task::Kind::scripts});
  }
}

}  // namespace riffle::world

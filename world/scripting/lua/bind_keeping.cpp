#include <fmt/format.h>

#include <algorithm>

#include "world/content/documents/diagnostic.hpp"
#include "world/scripting/lua/members.hpp"
#include "world/scripting/lua/zone_script.hpp"

// Vars and timers, which everything has.

namespace riffle::world {
namespace {

constexpr std::ptrdiff_t kMostTimersOfOne = 32;

std::optional<Tick> due_time_of(const ScriptState& script_state, const std::string& zone,
                                const std::string& name) {
  const auto timer = std::ranges::find_if(
      script_state.timers, [&](const SavedTimer& one) { return one.zone == zone && one.name == name; });
  return timer == script_state.timers.end() ? std::nullopt : std::optional{timer->due};
}

/// With no time, it is cancelled.
void set_timer(World& world, ZoneScript& script, const ScriptStateOwner& owner, const std::string& name,
               std::optional<Tick> due) {
  if (due_time_of(script_state_of(world, owner), script.zone, name) == due) return;
  edit_script_state(world, owner, [&](ScriptState& script_state) {
    script_state.timers.erase_if(
        [&](const SavedTimer& one) { return one.zone == script.zone && one.name == name; });
    if (due) script_state.timers.push_back({script.zone, name, *due});
  });
  Job job{.kind = Job::Kind::timer, .owner = owner, .name = name};
  if (due) {
    script.jobs.put(*due, std::move(job));
  } else {
    script.jobs.cancel(job);
  }
}

std::string timer_name(const ScriptCall& call, int argument) {
  std::string name = call.line(argument);
  call.script().check_timer(name);
  return name;
}

void check_room_for_timer(const ScriptCall& call, const ScriptStateOwner& owner) {
  ZoneScript& script = call.script();
  if (std::ranges::count(script_state_of(call.world(), owner).timers, script.zone, &SavedTimer::zone) >=
      kMostTimersOfOne)
    throw ScriptError(fmt::format("one owner can have at most {} timers", kMostTimersOfOne));
  const auto is_full = [&] {
    return std::cmp_greater_equal(script.jobs.count(Job::Kind::timer), script.limits.timers);
  };
  if (!is_full()) return;
  script.jobs.drop_if([&](const Job& job) {
    return job.kind == Job::Kind::timer &&
           !due_time_of(script_state_of(call.world(), job.owner), script.zone, job.name);
  });
  if (!is_full()) return;
  throw ScriptError(
      fmt::format("this zone has {} timers running already (limits.script_timers)", script.limits.timers));
}

int start_timer(ScriptCall& call) {
  const ScriptStateOwner owner = call.owner_of(call.handle());
  const Tick due = call.world().now + call.duration(2);
  const std::string name = timer_name(call, 3);
  if (!due_time_of(script_state_of(call.world(), owner), call.script().zone, name)) {
    check_room_for_timer(call, owner);
    call.journal().note_timer(call.world(), owner, {call.script().zone, name, due});
  }
  set_timer(call.world(), call.script(), owner, name, due);
  return 0;
}

int cancel_timer(ScriptCall& call) {
  set_timer(call.world(), call.script(), call.owner_of(call.handle()), timer_name(call, 2), std::nullopt);
  return 0;
}

int time_left(ScriptCall& call) {
  const auto due = due_time_of(script_state_of(call.world(), call.owner_of(call.handle())),
                               call.script().zone, timer_name(call, 2));
  if (!due) return call.give_nil();
  lua_pushnumber(
      call.thread,
      static_cast<double>(std::max<std::int64_t>((*due - call.world().now).count, 0)) / kTicksPerSecond);
  return 1;
}

int vars_of(ScriptCall& call) {
  push_vars_of(call.thread, 1);
  return 1;
}

}  // namespace

std::vector<Member> keeping_members() {
  using Form = Member::Form;
  constexpr HandleKinds kOwners{HandleKind::creature, HandleKind::item, HandleKind::place, HandleKind::zone,
                                HandleKind::world};
  return {
      {kOwners, Form::property, "vars", "", "Vars",
       "What is saved with it: booleans, numbers, strings, and tables of those.", vars_of},
      {kOwners, Form::taking, "after", "time: Duration, timer: TimerName", "",
       "Starts a timer, which is saved. One of that name that is running starts again.", start_timer},
      {kOwners, Form::taking, "cancel", "timer: TimerName", "", "Stops it.", cancel_timer},
      {kOwners, Form::query, "time_left", "timer: TimerName", "number?", "In seconds, if it is running.",
       time_left},
  };
}

}  // namespace riffle::world

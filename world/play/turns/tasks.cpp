#include "world/play/turns/tasks.hpp"

#include "world/base/work.hpp"
#include "world/engine/rules/consequences.hpp"
#include "world/engine/rules/health.hpp"
#include "world/engine/rules/instances.hpp"
#include "world/engine/rules/resets.hpp"
#include "world/engine/rules/stocking.hpp"
#include "world/engine/rules/sweeping.hpp"
#include "world/engine/rules/timers.hpp"
#include "world/engine/state/budgets.hpp"
#include "world/play/narration/traffic.hpp"
#include "world/play/presence/presence.hpp"
#include "world/play/turns/clocks.hpp"
#include "world/play/turns/scheduler.hpp"
#include "world/play/view/presenting.hpp"
#include "world/play/view/telling.hpp"

namespace riffle::world {
namespace {

void run_task(World& world, const CommandSet& commands, const Task& task) {
  switch (task.kind) {
    case Task::Kind::act:
      return task.thing->is_player() ? run_player(world, commands, *task.thing)
                                     : run_monster(world, *task.thing);
    case Task::Kind::time_out_link:
      return dismiss(world, *task.thing, {});
    case Task::Kind::warn_of_reset:
      return warn_of_reset(world, *task.level);
    case Task::Kind::reset:
      return run_timed_reset(world, *task.level);
    case Task::Kind::sweep:
      return sweep(world, *task.level);
    case Task::Kind::trickle:
      return trickle(world, *task.level);
    case Task::Kind::stock:
      return go_on_stocking(world, *task.level);
    case Task::Kind::tell_of_traffic:
      return tell_of_traffic(world, *task.level);
    case Task::Kind::redraw:
      prefetch_player(*task.thing);
      return present(world, *task.thing);
    case Task::Kind::refresh:
      pass_time(world, *task.thing);
      return mark_for_presenting(world, *task.thing);
    case Task::Kind::symptom:
      return pass_time(world, *task.thing);
    case Task::Kind::scripts:
      for (Listener* listener : world.listeners.in_order) listener->wake(world);
      return;
    case Task::Kind::pulse:
      for (Listener* listener : world.listeners.in_order) listener->pulse(world);
      return;
    case Task::Kind::expire_instance:
      return close_instance(world, task.level->key.instance);
  }
}

}  // namespace

void run_due(World& world, const CommandSet& commands) {
  while (!is_tick_spent(world)) {
    const std::optional<Task> task = world.agenda.take(world.now);
    if (!task) return;
    begin_step(world);
    count_work(cost::kName);
    try {
      run_task(world, commands, *task);
    } catch (const std::exception& error) {
      note_fault(world, "a timer", error);
    }
    run_consequences(world);
    end_step(world);
    charge_tick(world, world.step_work.reading());
  }
}

}  // namespace riffle::world

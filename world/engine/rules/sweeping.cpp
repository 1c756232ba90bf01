#include "world/engine/rules/sweeping.hpp"

#include "world/engine/rules/belongings.hpp"
#include "world/engine/rules/corpses.hpp"
#include "world/engine/state/budgets.hpp"
#include "world/engine/state/holding.hpp"

namespace riffle::world {

void sweep(World& world, Level& level) {
  std::optional<Tick> next;
  const auto is_due = [&](const Thing& thing) {
    const Boxed<Tick>& expires = thing.state->expires;
    if (expires && *expires > world.now) next = std::min(next.value_or(*expires), *expires);
    return expires && *expires <= world.now;
  };
  for (Thing* thing : level.things.all_with_kept_that(is_due)) {
    if (thing->gone) continue;
    if (is_safe_from_sweeping(*thing)) {
      world.ledger.edit(*thing).expires.reset();
    } else if (!thing->claim()) {
      dissolve(world, *thing);
    } else if (thing->kind == ThingKind::corpse && !thing->is_kept()) {
      carry_home(world, *thing);
    } else {
      destroy(world, *thing);
    }
    if (!is_step_long(world)) continue;
    next = world.now + Ticks{1};
    break;
  }
  if (next) world.agenda.book_by(level.sweep_timer, *next, {Task::Kind::sweep, nullptr, &level});
}

}  // namespace riffle::world

#include "world/engine/rules/passes.hpp"

#include "world/engine/state/budgets.hpp"

namespace riffle::world {
namespace {

struct PassQueue {
  std::deque<Pass> passes;
  std::optional<std::vector<ThingId>> unvisited;  ///< Of the first pass, once it has begun. The next is last.
};

void book_next_share(World& world, Level& level) {
  world.agenda.book_by(level.stocking_timer, world.now + Ticks{1}, {Task::Kind::stock, nullptr, &level});
}

std::vector<ThingId> things_to_visit(const World& world, const Level& level) {
  std::vector<ThingId> ids;
  for (const Thing* thing : unsorted_things_of(world, level)) {
    if (!thing->is_player()) ids.push_back(thing->id);
  }
  std::ranges::reverse(ids);
  return ids;
}

void visit_some(World& world, const Pass& pass, std::vector<ThingId>& unvisited) {
  do {
    Thing* thing = world.things.find(unvisited.back());
    unvisited.pop_back();
    count_work(cost::kName);
    if (thing != nullptr) pass.visit(*thing);
  } while (!unvisited.empty() && !is_step_long(world));
}

void finish_first_pass(World& world, Level& level, PassQueue& queue) {
  const Pass pass = std::move(queue.passes.front());
  queue.passes.pop_front();
  queue.unvisited.reset();
  if (queue.passes.empty()) level.extensions.erase<PassQueue>();
  if (!has_passes(level) && !level.stocking) world.agenda.cancel(level.stocking_timer);
  pass.finish();
}

}  // namespace

bool is_crammed(const World& world, const Level& level) {
  // Each thing may have to be moved, and then saved.
  static constexpr Work kEach = cost::kChange * 2;
  Work work;
  bool is_too_much = false;
  const auto is_the_last_straw = [&](const Thing& thing) {
    if (is_too_much || thing.is_player()) return false;
    const UncountedWork in_no_fixed_order;
    for_each_within(thing, [&](const Thing&) { work = work + kEach; });
    is_too_much = is_too_long_for_one_step(world, work);
    return is_too_much;
  };
  return !level.things.all_with_kept_that(is_the_last_straw).empty();
}

std::vector<Thing*> unsorted_things_of(const World& world, const Level& level) {
  return only(world.things.all(), [&](const Thing& thing) { return thing.place().level == &level; });
}

bool needs_passes(const World& world, const Level& level) {
  return world.has_started && (has_passes(level) || is_crammed(world, level));
}

bool has_passes(const Level& level) { return level.extensions.find<PassQueue>() != nullptr; }

void add_pass(World& world, Level& level, Pass pass) {
  level.extensions.fill<PassQueue>().passes.push_back(std::move(pass));
  book_next_share(world, level);
}

void go_on_with_passes(World& world, Level& level) {
  // This is booked first, so that a visit which throws does not end the pass.
  book_next_share(world, level);
  auto& queue = level.extensions.fill<PassQueue>();
  if (!queue.unvisited) {
    queue.unvisited = things_to_visit(world, level);
  } else if (!queue.unvisited->empty()) {
    visit_some(world, queue.passes.front(), *queue.unvisited);
  } else {
    finish_first_pass(world, level, queue);
  }
}

void give_up_passes(Level& level) {
  const std::deque<Pass> passes = level.extensions.get<PassQueue>().passes;
  level.extensions.erase<PassQueue>();
  for (const Pass& pass : passes) pass.finish();
}

}  // namespace riffle::world

#include "world/engine/rules/consequences.hpp"

#include <fmt/format.h>

#include "world/engine/sight/views.hpp"

namespace riffle::world {
namespace {

/// One listener's fault must not keep a death or a goal from the others.
template <class Work>
void guarded(World& world, const Work& work) {
  try {
    work();
  } catch (const std::exception& error) {
    note_fault(world, "a listener", error);
  }
}

bool is_untouched(const Chain& chain) {
  return chain.queue.empty() && chain.instances_to_review.empty() && chain.changed_cells.empty() &&
         chain.newcomers.empty() && chain.woken_levels.empty() && chain.spent.front() == 0;
}

void hear_next(World& world) {
  Chain& chain = world.chain;
  // A copy, because listeners add to the queue.
  const Chain::Link link = chain.queue[chain.heard++];
  const LineageScope scope{world, link.lineage};
  chain.is_answered = false;
  for (Listener* listener : world.listeners.in_order) {
    guarded(world, [&] { listener->react(world, link.event); });
    narrate_news(world);
  }
}

}  // namespace

void narrate_news(World& world) {
  Chain& chain = world.chain;
  while (chain.narrated < chain.queue.size()) {
    const WithoutViews ordinary;
    // The narrator emits nothing, so the event stays where it is.
    const Event& event = chain.queue[chain.narrated++].event;
    guarded(world, [&] { world.listeners.narrator->react(world, event); });
  }
}

void run_consequences(World& world) {
  Chain& chain = world.chain;
  narrate_news(world);
  if (chain.actions_under_way > 0) return;
  if (is_untouched(chain)) return;

  const ActionUnderWay listening{world};
  const WithoutViews ordinary;
  do {
    while (chain.heard < chain.queue.size()) hear_next(world);
    for (Listener* listener : world.listeners.in_order) guarded(world, [&] { listener->after_chain(world); });
    narrate_news(world);
  } while (chain.heard < chain.queue.size());
  guarded(world, [&] { world.listeners.narrator->after_chain(world); });

  chain.queue.clear();
  chain.narrated = chain.heard = 0;
  chain.spent.assign(1, 0);
}

bool draw_on_budget(World& world) {
  Chain& chain = world.chain;
  int& spent = chain.spent[chain.lineage.budget];
  if (chain.lineage.depth >= kDeepestEffect || spent >= world.settings.chain_effects) return false;
  ++spent;
  return true;
}

Lineage with_own_budget(World& world) {
  Chain& chain = world.chain;
  chain.spent.push_back(0);
  return {static_cast<std::uint32_t>(chain.spent.size() - 1), chain.lineage.depth};
}

void note_fault(World& world, std::string_view doing, const std::exception& error) {
  ++world.faults;
  world.outbox.log.push_back({true, fmt::format("a bug in Riffle: {} failed: {}", doing, error.what())});
}

}  // namespace riffle::world

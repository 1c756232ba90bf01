#include "world/engine/state/thing.hpp"

#include <algorithm>
#include "world/base/work.hpp"
#include "world/content/definitions/world_defs.hpp"
#include "world/engine/state/character.hpp"
#include "world/engine/state/traits.hpp"

namespace riffle::world {

const std::vector<Thing*> Thing::kNothing;

Thing::Thing(ThingId handle, ThingKind sort) : kind(sort), id(handle) {}
Thing::~Thing() = default;

bool Thing::is_past_saving() const { return creature->body->health <= rules_of(*this).own.fatal_health; }

Boxed<ScriptState> only_vars_of(const Thing& thing) {
  if (thing.script_state().vars.empty()) return {};
  return Boxed{ScriptState{.vars = thing.script_state().vars}};
}

Thing& outermost(Thing& thing) { return thing.holder() == nullptr ? thing : outermost(*thing.holder()); }
const Thing& outermost(const Thing& thing) {
  return thing.holder() == nullptr ? thing : outermost(*thing.holder());
}

void forget_burdens_with(const Thing& thing) {
  if (thing.holder() != nullptr && thing.holder()->creature) {
    thing.holder()->creature->cached_bits.reset();
    thing.holder()->creature->wears_altered_stats.reset();
  }
  for (const Thing* inner = &thing; inner->holder() != nullptr; inner = inner->holder()) {
    // A player has no contents if all that they own is stashed.
    const std::vector<Thing*>& contents = inner->holder()->contents();
    if (contents.empty() || contents.back() != inner) inner->holder()->forget_burden();
  }
}

void take_from(std::vector<Thing*>& list, const Thing& thing) {
  constexpr std::size_t kMovedInAGlance = 32;
  if (list.back() == &thing) return list.pop_back();
  count_work(cost::kGlance, list.size() / kMovedInAGlance);
  list.erase(std::ranges::find(list, &thing));
}

Thing& Things::create(ThingKind kind) {
  if (free_.empty()) {
    free_.push_back(static_cast<std::uint32_t>(slots_.size()));
    slots_.emplace_back();
    generations_.push_back(1);
  }
  const std::uint32_t slot = free_.back();
  free_.pop_back();
  slots_[slot] = std::make_unique<Thing>(ThingId{slot, generations_[slot]}, kind);
  return *slots_[slot];
}

void Things::retire(Thing& thing) {
  thing.gone = true;
  retired_.push_back(thing.id.slot);
}

void Things::collect() {
  for (const std::uint32_t slot : retired_) {
    slots_[slot].reset();
    ++generations_[slot];
    free_.push_back(slot);
  }
  retired_.clear();
}

Thing* Things::find_even_if_gone(ThingId id) const {
  return id.slot < slots_.size() && generations_[id.slot] == id.generation ? slots_[id.slot].get() : nullptr;
}

Thing* Things::find(ThingId id) const {
  Thing* thing = find_even_if_gone(id);
  return thing != nullptr && !thing->gone ? thing : nullptr;
}

std::vector<Thing*> Things::all() const {
  std::vector<Thing*> things;
  things.reserve(size());
  count_work(cost::kLookup, slots_.size());
  for (const auto& slot : slots_) {
    // To ask each whether it has gone would be a miss of the cache for each.
    if (slot && (retired_.empty() || !slot->gone)) things.push_back(slot.get());
  }
  return things;
}

}  // namespace riffle::world

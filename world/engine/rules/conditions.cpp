#include "world/engine/rules/conditions.hpp"

#include <algorithm>

#include "world/engine/state/stats.hpp"
#include "world/engine/state/traits.hpp"

namespace riffle::world {
namespace {

/// A creature that has been left alone for long does not get all that it missed at once.
constexpr std::int64_t kMostPulsesAtOnce = 20;

void note_change(World& world, Thing& creature) {
  Body& body = world.ledger.edit_body(creature);
  body.health = std::min(body.health, max_health(creature));
  body.mana = std::min(body.mana, max_mana(creature));
  mark_views_stale(world, creature.place());
}

}  // namespace

void bring_on(World& world, Thing& creature, const ConditionDef& condition, std::optional<Ticks> lasts,
              const Thing* by) {
  const Ticks span = lasts.value_or(condition.lasts);
  SmallList<ActiveCondition>& conditions = world.ledger.edit_body(creature).conditions;
  if (const auto had = std::ranges::find(conditions, condition.id, &ActiveCondition::id);
      had != conditions.end()) {
    had->left = std::max(had->left, span);
  } else {
    conditions.push_back({.id = condition.id, .left = span, .by = id_of(by)});
    creature.creature->timing.is_resting &= !condition.helpless;
    world.emit(ConditionBegan{creature.id, &condition});
    note_change(world, creature);
  }
  book_conditions(world, creature);
}

bool cure(World& world, Thing& creature, std::string_view id) {
  if (!has_condition(creature, id)) return false;
  const ConditionDef* condition = find_in(world.defs->rules.conditions, id);
  SmallList<ActiveCondition>& conditions = world.ledger.edit_body(creature).conditions;
  // Of several with that id, the one with the least time left.
  conditions.erase(std::ranges::min_element(conditions, {}, [&](const ActiveCondition& active) {
    return std::pair{active.id != id, active.left};
  }));
  if (condition != nullptr) world.emit(ConditionEnded{creature.id, condition});
  note_change(world, creature);
  // It may have a fight to go on with.
  if (creature.place() && !creature.place().level->takes_turns())
    schedule(world, creature, world.now + Ticks{1});
  return true;
}

void jolt(World& world, Thing& creature, Jolt how) {
  if (body_of(creature).conditions.empty()) return;
  for (const ActiveCondition& active : SmallList<ActiveCondition>{body_of(creature).conditions}) {
    const ConditionDef* condition = find_in(world.defs->rules.conditions, active.id);
    if (condition != nullptr && std::ranges::count(condition->broken_by, how) > 0)
      cure(world, creature, active.id);
  }
}

void wear_conditions_down(World& world, Thing& creature, Ticks span) {
  if (body_of(creature).conditions.empty() && body_of(creature).cooldowns.empty()) return;
  Body& body = world.ledger.edit_body(creature);
  for (Cooldown& cooldown : body.cooldowns) cooldown.left.count -= span.count;
  body.cooldowns.erase_if([](const Cooldown& cooldown) { return cooldown.left.count <= 0; });

  std::vector<std::string> over;
  for (ActiveCondition& active : body.conditions) {
    active.since_pulse.count += std::min(span, active.left).count;
    active.left.count -= span.count;
    if (active.left.count <= 0) over.push_back(active.id);
    const ConditionDef* condition = find_in(world.defs->rules.conditions, active.id);
    if (condition == nullptr || condition->effects.empty()) continue;
    const std::int64_t pulses =
        std::min(active.since_pulse.count / condition->every.count, kMostPulsesAtOnce);
    active.since_pulse.count %= condition->every.count;
    for (std::int64_t pulse = 0; pulse < pulses; ++pulse)
      world.emit(ConditionPulsed{creature.id, condition, active.by});
  }
  for (const std::string& id : over) cure(world, creature, id);
}

void book_conditions(World& world, Thing& creature) {
  if (!creature.place() || creature.place().level->takes_turns()) return;
  Timing& timing = creature.creature->timing;
  for (const ActiveCondition& active : body_of(creature).conditions) {
    Ticks wait = active.left;
    const ConditionDef* condition = find_in(world.defs->rules.conditions, active.id);
    if (condition != nullptr && !condition->effects.empty())
      wait = std::min(wait, Ticks{condition->every.count - active.since_pulse.count});
    world.agenda.book_by(timing.next_symptom, std::max(timing.aged_at + wait, world.now + Ticks{1}),
                         {Task::Kind::symptom, &creature});
  }
}

}  // namespace riffle::world

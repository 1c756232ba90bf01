#include "world/engine/rules/performing.hpp"

#include "world/engine/rules/carrying.hpp"
#include "world/engine/rules/consequences.hpp"
#include "world/engine/rules/doors.hpp"
#include "world/engine/rules/fighting.hpp"
#include "world/engine/rules/following.hpp"
#include "world/engine/rules/growth.hpp"
#include "world/engine/rules/resting.hpp"
#include "world/engine/rules/searching.hpp"
#include "world/engine/rules/speaking.hpp"
#include "world/engine/rules/trading.hpp"
#include "world/engine/rules/using.hpp"
#include "world/engine/rules/walking.hpp"
#include "world/engine/rules/wearing.hpp"
#include "world/engine/sight/paths.hpp"
#include "world/engine/sight/views.hpp"
#include "world/engine/state/traits.hpp"
#include "world/language/wording.hpp"

namespace riffle::world {
namespace {

/// For after a hook has moved the walls, or changed a link.
bool has_lost_its_way(const Action& action) {
  const Way* way = nullptr;
  if (const auto* go = std::get_if<Go>(&action)) way = &go->way;
  if (const auto* handle = std::get_if<HandleDoor>(&action)) way = &handle->way;
  if (way == nullptr) return false;
  const std::optional<Way> current = way_named(actor_of(action).place(), way->name);
  if (!current || current->to != way->to || current->door != way->door) return true;
  return way->away != nullptr &&
         (current->away->zone != way->away->zone || current->away->spot != way->away->spot);
}

Objection run_hooks(World& world, const Action& action) {
  const Thing& actor = actor_of(action);
  const StayNumber stay = actor.creature->stay;
  const bool is_last_words = std::holds_alternative<Say>(action) || std::holds_alternative<Emote>(action);
  if (Objection objection = is_last_words && actor.is_dying() ? std::nullopt : check_helpless(actor))
    return objection;
  if (body_of(actor).posture == Posture::sleeping && !mechanics_of(actor).can_be_done_asleep(action) &&
      !actor.is_dying())
    return Refusal{worded<"action.asleep", "You are asleep. To get up: {!wake}">()};
  const Layout* layout = actor.place() ? actor.place().level->layout.get() : nullptr;
  const auto is_able = [&] {
    if (!actor.place() || actor.creature->stay != stay || (actor.is_dying() && !is_last_words)) return false;
    const Level& level = *actor.place().level;
    const bool may_have_other_ways = level.layout.get() != layout || level.places;
    return !may_have_other_ways || !has_lost_its_way(action);
  };
  for (Listener* listener : world.listeners.in_order) {
    if (!is_able()) break;
    if (Objection objection = listener->before(world, action)) return objection;
  }
  return is_able() ? Objection{} : Refusal{worded<"action.prevented", "You do not get to do that.">()};
}

Objection run_action(World& world, const Action& action) {
  const ActionUnderWay under_way{world};
  if (Objection objection = run_hooks(world, action)) return objection;
  const Mechanics& mechanics = mechanics_of(actor_of(action));
  Objection objection = [&] {
    const SeenBy seen{world, actor_of(action)};
    return mechanics.check_action(world, action);
  }();
  if (!objection) mechanics.apply_action(world, action);
  return objection;
}

// Only a ruleset deals cards.
Objection check(const World& /*world*/, const Keep& /*keep*/) {
  return Refusal{worded<"cards.not_dealt", "You have not been dealt that card.">()};
}
void apply(World& /*world*/, const Keep& /*keep*/) {}

}  // namespace

Objection Mechanics::check_action(const World& world, const Action& action) const {
  return std::visit([&](const auto& one) { return check(world, one); }, action);
}

void Mechanics::apply_action(World& world, const Action& action) const {
  std::visit([&](const auto& one) { apply(world, one); }, action);
}

Thing& actor_of(const Action& action) {
  return std::visit([](const auto& one) -> Thing& { return one.actor; }, action);
}

Objection check_helpless(const Thing& actor) {
  if (is_down(actor)) return Refusal{worded<"action.too_hurt", "You are too badly hurt to do anything.">()};
  const ConditionDef* condition = condition_with(actor, &ConditionDef::helpless);
  if (condition == nullptr) return std::nullopt;
  const bool has_to_wait = actor.place() && actor.place().level->takes_turns();
  return Refusal{
      worded<"condition.helpless", "You are {condition}, and can do nothing{has_to_wait|yes= but {!wait}}.">(
          condition->name, has_to_wait)};
}

Objection ask_hooks(World& world, const Action& action) {
  const WithoutViews ordinary;
  const ActionUnderWay under_way{world};
  return run_hooks(world, action);
}

Objection perform(World& world, const Action& action) {
  const WithoutViews ordinary;
  Objection objection = run_action(world, action);
  run_consequences(world);
  return objection;
}

}  // namespace riffle::world

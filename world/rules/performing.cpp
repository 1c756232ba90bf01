#include "world/rules/performing.hpp"

#include "world/rules/carrying.hpp"
#include "world/rules/consequences.hpp"
#include "world/rules/doors.hpp"
#include "world/rules/fighting.hpp"
#include "world/rules/following.hpp"
#include "world/rules/resting.hpp"
#include "world/rules/searching.hpp"
#include "world/rules/speaking.hpp"
#include "world/rules/trading.hpp"
#include "world/rules/using.hpp"
#include "world/rules/walking.hpp"
#include "world/rules/wearing.hpp"

namespace riffle::world {
namespace {

Objection run_hooks(World& world, const Action& action) {
  const Thing& actor = actor_of(action);
  const StayNumber stay = actor.creature->stay;
  const bool is_last_words = std::holds_alternative<Say>(action) || std::holds_alternative<Emote>(action);
  const auto is_able = [&] {
    return actor.place() && actor.creature->stay == stay && (!actor.is_dying() || is_last_words);
  };
  for (Listener* listener : world.listeners.in_order) {
    if (!is_able()) break;
    if (Objection objection = listener->before(world, action)) return objection;
  }
  return is_able() ? Objection{} : Refusal{"You do not get to do that."};
}

Objection run_action(World& world, const Action& action) {
  const ActionUnderWay under_way{world};
  if (Objection objection = run_hooks(world, action)) return objection;
  return std::visit(
      [&](const auto& one) {
        Objection objection = check(world, one);
        if (!objection) apply(world, one);
        return objection;
      },
      action);
}

}  // namespace

Objection perform(World& world, const Action& action) {
  Objection objection = run_action(world, action);
  run_consequences(world);
  return objection;
}

}  // namespace riffle::world


#include "world/base/words.hpp"
#include "world/engine/state/authors.hpp"
#include "world/language/wording.hpp"
#include "world/play/grammar/choosing.hpp"
#include "world/rulesets/circle/commands/subjects.hpp"
#include "world/rulesets/circle/dg/text.hpp"
#include "world/rulesets/circle/mechanics/fighting.hpp"
#include "world/rulesets/circle/mechanics/monsters.hpp"
#include "world/rulesets/circle/mechanics/numbers.hpp"
#include "world/rulesets/circle/mechanics/telling.hpp"
#include "world/rulesets/circle/triggers/commands.hpp"

namespace riffle::world::circle {
namespace {

/// One who is named, or with no name the actor's foe.
Chosen choose_opponent(const Call& call) {
  Thing* foe = foe_of(call.world, call.actor);
  if (call.args.empty() && foe != nullptr) return {.picks = {{foe}}};
  if (call.args.empty() || call.on_grid()) return choose_foe(call.world, call.actor, call.args);
  std::vector<Thing*> others = creatures_at_hand(call.actor);
  std::ranges::reverse(others);
  return choose(call.args, others,
                {.suits = [&](const Thing& other) { return !check_attack(call.world, call.actor, other); }});
}

Chosen choose_ally(const Call& call) {
  return call.args.empty() ? Chosen{.why_not = worded<"circle.skill.whom", "Whom?">()}
                           : choose(call.args, creatures_at_hand(call.actor));
}

Result kill(const Call& call) {
  const Chosen victim = choose_opponent(call);
  return victim ? call.attempt(Strike{call.actor, victim.one()}) : refused(victim.why_not);
}

Result try_skill_on(const Call& call, std::string_view id, Chosen (*choose_target)(const Call&)) {
  return try_skill(call, id, [&](Cast cast) {
    const Chosen target = choose_target(call);
    if (!target) return refused(target.why_not);
    cast.target = &target.one();
    return call.attempt(cast);
  });
}

Command maneuver(const std::string& id, const std::string& help) {
  return players_turn_command(id, id + " [MONSTER]", "A skill: " + help,
                              [id](const Call& call) { return try_skill_on(call, id, choose_opponent); });
}

Command aid(const std::string& id, const std::string& help) {
  return players_turn_command(id, id + " SOMEONE", "A skill: " + help,
                              [id](const Call& call) { return try_skill_on(call, id, choose_ally); });
}

/// The base has a `back` too, and that one takes no words.
Result back(const Call& call) {
  return call.args.empty() ? as_usual(call, "back") : try_skill_on(call, "backstab", choose_opponent);
}

Result order_pets(const Call& call) {
  const auto [name, line] = first_word(call.args);
  if (line.empty()) return wrong_usage();
  if (is_charmed(call.actor))
    return refused(worded<"circle.order.charmed", "You are in no position to give orders.">());
  std::vector<Thing*> pets = pets_of(call.actor);
  if (const Chosen one = choose(name, pets)) {
    pets = {&one.one()};
  } else if (pets.empty() || !abbreviates_one_of(name, word_list<"circle.order.followers", "followers">)) {
    return refused(worded<"circle.order.no_pet", "No pet of yours is here by that name.">());
  }
  show(call.world,
       {narration<"circle.order.given", "{Actor} {actor|you=give|gives} an order.">, call.actor.id});
  for (Thing* pet : pets) {
    const UnderOrders orders{call.world, *pet, call.actor};
    force(call.world, *pet, dg::defused(line));
  }
  return took_turn();
}

}  // namespace

std::vector<Command> battle_commands() {
  return {
      turn_command("kill", "kill MONSTER",
                   "Attack. The fight then goes on by itself, a round every two seconds.", kill),
      maneuver("kick", "kick, on top of your blows."),
      maneuver("bash", "knock a foe down, or fall yourself."),
      maneuver("backstab", "open a fight with a blow that does several times the harm."),
      players_turn_command("back", "back [MONSTER]", "", back),
      aid("rescue", "have their attacker turn to you."),
      aid("bandage", "stop one who is down from bleeding to death."),
      players_turn_command("whirlwind", "whirlwind",
                           "A skill: strike at every monster here, for as long as you can keep it up.",
                           [](const Call& call) { return try_skill(call, "whirlwind"); }),
      turn_command("order", "order PET | followers COMMAND", "Have your pets do something.", order_pets),
  };
}

}  // namespace riffle::world::circle

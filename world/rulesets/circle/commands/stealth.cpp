#include "world/base/words.hpp"
#include "world/engine/rules/carrying.hpp"
#include "world/engine/rules/purse.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/state/authors.hpp"
#include "world/engine/state/gear.hpp"
#include "world/engine/state/holding.hpp"
#include "world/play/grammar/choosing.hpp"
#include "world/rulesets/circle/commands/subjects.hpp"
#include "world/rulesets/circle/mechanics/fighting.hpp"
#include "world/rulesets/circle/mechanics/handling.hpp"
#include "world/rulesets/circle/mechanics/items.hpp"
#include "world/rulesets/circle/mechanics/numbers.hpp"
#include "world/rulesets/circle/mechanics/shops.hpp"
#include "world/rulesets/circle/mechanics/spells.hpp"
#include "world/rulesets/circle/mechanics/telling.hpp"
#include "world/rulesets/circle/triggers/firing.hpp"

namespace riffle::world::circle {
namespace {

/// Whether it worked is not told.
Command ruse(const std::string& id, Affect affect, std::string help, const std::string& attempt) {
  return players_turn_command(id, id, "A skill: " + std::move(help), [=](const Call& call) {
    const SpellDef* skill = learned_skill(call, id);
    if (skill == nullptr) return lacks_skill(id);
    call.reply(attempt);
    cure_affect(call.world, call.actor, affect);
    if (!succeeds(call.world, call.actor, *skill, nullptr)) return took_turn();
    const std::optional<Formula>& hours = skill->circle->hours;
    bring_affect(call.world, call.actor,
                 {.condition = id,
                  .hours = hours ? std::optional{evaluate_for(call.world, *hours, call.actor)} : std::nullopt,
                  .affects = {affect},
                  .is_apart = true});
    return took_turn();
  });
}

Result be_caught(const Call& call, Thing& victim) {
  show(call.world, {"$n $(are|is) caught stealing from $t!", call.actor.id, victim.id});
  if (is_awake(victim) && !check_attack(call.world, victim, call.actor))
    strike(call.world, victim, call.actor);
  return took_turn();
}

Result steal_gold(const Call& call, const SpellDef& skill, Thing& victim) {
  constexpr Gold kMostStolen = 1782;
  if (is_awake(victim) && !succeeds(call.world, call.actor, skill, &victim)) return be_caught(call, victim);
  const Gold taken =
      spend(call.world, victim,
            std::min(coins_free_for(victim, claim_of(call.actor)) * roll(victim.place(), 1, 10) / 100,
                     kMostStolen));
  if (taken == 0) call.reply("You come away with nothing.");
  award_gold(call.world, call.actor, taken);
  return took_turn();
}

Result steal(const Call& call) {
  const SpellDef* skill = learned_skill(call, "steal");
  if (skill == nullptr) return lacks_skill("steal");
  const auto [what, whom] = first_word(call.args);
  if (whom.empty()) return wrong_usage();
  const Chosen mark = choose(without_leading(whom, {"from"}), creatures_at_hand(call.actor));
  if (!mark) return refused(mark.why_not);
  Thing& victim = mark.one();
  if (victim.is_player() || master_of(call.world, victim) != nullptr || is_peaceful(call.actor.place()) ||
      is_keeper(call.world, victim))
    return refused("You think better of it.");
  if (const Objection objection = check_storage(call.world)) return refused(objection->why);
  if (lowercase(what) == "coins" || lowercase(what) == "gold") return steal_gold(call, *skill, victim);

  const Chosen loot =
      choose(what, is_down(victim) ? victim.contents() : pack_of(victim), {{"You can get at no {} there."}});
  if (!loot) return refused(loot.why_not);
  Thing& item = loot.one();
  Objection objection = check_lifting(call.world, Take{call.actor, item});
  if (!objection) objection = check_hands(call.world, call.actor);
  if (objection) return refused(objection->why);
  if (!is_down(victim) && !succeeds(call.world, call.actor, *skill, &victim, heft(item)))
    return be_caught(call, victim);
  if (!lets_give(call.world, item, victim, call.actor)) return took_turn();
  relocate(call.world, item, &call.actor);
  call.world.emit(ItemReceived{call.actor.id, glimpse_of(item)});
  return took_turn();
}

Result become_visible(const Call& call) {
  const bool was_invisible = has_affect(call.actor, Affect::invisible);
  come_into_view(call.world, call.actor);
  if (has_affect(call.actor, Affect::invisible)) {
    say_to(call.world, call.actor, "Something that you wear keeps you unseen.");
  } else if (!was_invisible) {
    say_to(call.world, call.actor, "You are in plain sight.");
  }
  return took_turn();
}

}  // namespace

std::vector<Command> stealth_commands() {
  return {
      ruse("sneak", Affect::sneaking, "come and go unnoticed for a while.", "You try to tread softly."),
      ruse("hide", Affect::hiding, "go unseen until you next do something.", "You try to keep out of sight."),
      players_turn_command("steal", "steal THING | gold MONSTER", "A skill: take it unnoticed.", steal),
      turn_command("visible", "visible", "Stop being invisible or hidden.", become_visible),
  };
}

}  // namespace riffle::world::circle

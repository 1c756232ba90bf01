#include "world/base/words.hpp"
#include "world/language/wording.hpp"
#include "world/play/grammar/choosing.hpp"
#include "world/rulesets/circle/commands/subjects.hpp"
#include "world/rulesets/circle/mechanics/numbers.hpp"
#include "world/rulesets/circle/mechanics/skills.hpp"
#include "world/rulesets/circle/mechanics/spells.hpp"
#include "world/rulesets/circle/mechanics/telling.hpp"

namespace riffle::world::circle {
namespace {

Command ruse(const std::string& id, const std::string& help) {
  return players_turn_command(id, id, "A skill: " + help,
                              [id](const Call& call) { return try_skill(call, id); });
}

Result aim_theft(const Call& call, Cast theft) {
  const auto [what, whom] = first_word(call.args);
  if (whom.empty()) return wrong_usage();
  const Chosen mark = choose(without_leading(whom, {small_word<"from">}), creatures_at_hand(call.actor));
  if (!mark) return refused(mark.why_not);
  Thing& victim = mark.one();
  theft.target = &victim;
  // One who is not to be robbed does not give away what they carry.
  if (const Objection objection = check_skill(call.world, theft)) return refused(objection->why);
  if (std::ranges::count(words_for_coins(), folded(what)) > 0) return call.attempt(theft);

  const Chosen loot = choose(
      what, is_down(victim) ? victim.contents() : pack_of(victim),
      {{wording<"circle.steal.no_such", "You can get at no {words|empty=such thing|{words}} there.">}});
  if (!loot) return refused(loot.why_not);
  theft.object = &loot.one();
  return call.attempt(theft);
}

Result steal(const Call& call) {
  return try_skill(call, "steal", [&](Cast theft) { return aim_theft(call, std::move(theft)); });
}

Result become_visible(const Call& call) {
  if (is_unseen_staff(call.actor)) return as_usual(call, "visible");
  const bool was_invisible = has_affect(call.actor, Affect::invisible);
  come_into_view(call.world, call.actor);
  if (has_affect(call.actor, Affect::invisible)) {
    say_to(call.world, call.actor,
           worded<"circle.visible.worn", "Something that you wear keeps you unseen.">());
  } else if (!was_invisible) {
    say_to(call.world, call.actor, worded<"circle.visible.already", "You are in plain sight.">());
  }
  return took_turn();
}

}  // namespace

std::vector<Command> stealth_commands() {
  return {
      ruse("sneak", "come and go unnoticed for a while."),
      ruse("hide", "go unseen until you next do something."),
      players_turn_command("steal", "steal THING | {@gold} MONSTER", "A skill: take it unnoticed.", steal),
      turn_command("visible", "visible", "Stop being invisible or hidden.", become_visible),
  };
}

}  // namespace riffle::world::circle

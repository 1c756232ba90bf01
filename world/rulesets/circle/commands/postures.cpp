// Sitting, resting and sleeping, on the ground or on furniture.

#include "world/base/words.hpp"
#include "world/play/commands/stepping.hpp"
#include "world/play/grammar/choosing.hpp"
#include "world/rulesets/circle/commands/subjects.hpp"
#include "world/rulesets/circle/mechanics/realm.hpp"

namespace riffle::world::circle {
namespace {

Result rest_on(const Call& call, Thing& furniture) {
  Result result = call.attempt(Rest{call.actor, &furniture});
  const bool rests_by_turns =
      result.kind != Result::Kind::refused && call.actor.is_player() && call.level().takes_turns();
  return rests_by_turns ? start_walk(call, {.kind = Walk::Kind::rest}) : result;
}

Result take_posture(const Call& call, const std::string& name, Posture posture) {
  const std::string_view words = without_leading(
      without_leading(call.args, {word_list<"circle.furniture.words.down", "down">}),
      {word_list<"circle.furniture.words.on", "on, upon">, small_word<"in">, small_word<"at">});
  if (words.empty() || word_list<"circle.furniture.words.down", "down">.has(words))
    return as_usual(call, name, "");
  const Chosen chosen =
      choose(words, things_lying_by(call.actor),
             {.suits = [](const Thing& thing) { return is_a(thing, ItemType::furniture); }});
  // Triggers count on tbaMUD's passing over words that name nothing.
  if (!chosen) return call.actor.monster ? as_usual(call, name, "") : refused(chosen.why_not);
  if (posture == Posture::resting) return rest_on(call, chosen.one());
  return call.attempt(Pose{call.actor, posture, &chosen.one()});
}

Command posture_command(const std::string& name, Posture posture, std::string help) {
  Command command =
      turn_command(name, name + " [FURNITURE]", std::move(help),
                   [name, posture](const Call& call) { return take_posture(call, name, posture); });
  command.is_gesture = posture != Posture::resting;
  return command;
}

}  // namespace

std::vector<Command> posture_commands() {
  return {
      posture_command("sit", Posture::sitting, "Sit down, on the ground or on furniture."),
      posture_command("rest", Posture::resting,
                      "Sit back, to regain {@health}, {@mana} and {@moves} sooner. Sleep does that best."),
      posture_command("sleep", Posture::sleeping,
                      "Lie down and sleep. You notice nothing around you until you wake."),
  };
}

}  // namespace riffle::world::circle

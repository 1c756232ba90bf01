
#include "world/base/words.hpp"
#include "world/engine/rules/consequences.hpp"
#include "world/engine/rules/health.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/state/traits.hpp"
#include "world/language/wording.hpp"
#include "world/play/commands/command.hpp"
#include "world/play/commands/dialect.hpp"
#include "world/play/grammar/choosing.hpp"
#include "world/play/view/sentence.hpp"

namespace riffle::world {
namespace {

Result wake(const Call& call) {
  const bool is_asleep = body_of(call.actor).posture == Posture::sleeping;
  const Posture awake = customs_of(call.actor).wakes_sitting ? Posture::sitting : Posture::standing;
  if (call.args.empty() || means_oneself(call.actor, call.args))
    return is_asleep ? call.attempt(Pose{call.actor, awake})
                     : refused(worded<"wake.awake_already", "You are awake already.">());
  if (is_asleep) return refused(worded<"wake.yourself_first", "Wake yourself first.">());

  const Chosen chosen = choose_friend(call.actor, call.args);
  if (!chosen) return refused(chosen.why_not);
  Thing& sleeper = chosen.one();
  if (is_helpless(sleeper) || has_quality(sleeper, Quality::cannot_wake))
    return refused(worded<"wake.cannot_wake_other", "You cannot wake {sleeper:the}.">(name_of(sleeper)));
  if (body_of(sleeper).posture != Posture::sleeping)
    return refused(worded<"wake.other_is_awake", "{Sleeper:the} is awake.">(name_of(sleeper)));
  tell_witnesses(call.world, {narration<"wake.shakes", "{Actor} {actor|you=shake|shakes} {target}.">,
                              call.actor.id, sleeper.id});
  set_posture(call.world, sleeper, awake);
  return took_turn();
}

Command pose_command(const std::string& name, Posture posture, std::string help) {
  return {.name = name,
          .pace = Pace::turn,
          .given_by = GivenBy::any_creature,
          .is_gesture = true,
          .help = std::move(help),
          .run = [posture](const Call& call) { return call.attempt(Pose{call.actor, posture}); }};
}

}  // namespace

std::vector<Command> posture_commands() {
  return {
      pose_command("sit", Posture::sitting, "Sit down."),
      pose_command("stand", Posture::standing, "Stand up."),
      pose_command("sleep", Posture::sleeping,
                   "Lie down and sleep. You notice nothing around you until you wake."),
      {.name = "wake",
       .pace = Pace::turn,
       .given_by = GivenBy::any_creature,
       .is_gesture = true,
       .usage = "wake [SOMEONE]",
       .help = "Wake up, or wake someone beside you.",
       .run = wake},
  };
}

}  // namespace riffle::world

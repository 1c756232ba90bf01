// Speaking louder or softer than `say`, and what follows one's name.

#include "world/base/words.hpp"
#include "world/engine/rules/speaking.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/sight/sight.hpp"
#include "world/engine/state/traits.hpp"
#include "world/language/wording.hpp"
#include "world/play/commands/command.hpp"
#include "world/play/grammar/choosing.hpp"
#include "world/play/view/hearing.hpp"
#include "world/play/view/telling.hpp"

namespace riffle::world {
namespace {

Result shout(const Call& call) {
  if (call.args.empty()) return wrong_usage();
  SpokenLine{call.world, call.actor, "shout",
             worded_in<"shout.you_shout", "You shout, \"{words}\"">(Color::yellow, call.args)}
      .tell_to(call.world, call.actor);
  const SpokenLine line{call.world, call.actor, "shout",
                        worded_in<"shout.shouts", "{Speaker:the} shouts, \"{words}\"">(
                            Color::yellow, name_of(call.actor), call.args)};
  count_work(cost::kLookup, call.level().players.size());
  for (Thing* hearer : call.level().players) {
    const bool is_deaf = is_oblivious(*hearer) || preferences_of(*hearer).left_channels.contains("shout");
    if (hearer != &call.actor && !is_deaf) line.tell_to(call.world, *hearer);
  }
  return done();
}

Result whisper(const Call& call) {
  const auto [name, words] = first_word(call.args);
  if (words.empty()) return wrong_usage();
  const Chosen chosen = choose(name, creatures_at_hand(call.actor), {{kNoneBeside}});
  if (!chosen) return refused(chosen.why_not);
  Thing& hearer = chosen.one();
  const std::string speaker = name_of(call.actor);
  SpokenLine{call.world, call.actor, "whisper",
             worded_in<"whisper.you_whisper", "You whisper to {hearer:the}, \"{words}\"">(
                 Color::magenta, name_of(hearer), words)}
      .meant_for(hearer)
      .tell_to(call.world, call.actor);
  SpokenLine{call.world, call.actor, "whisper",
             worded_in<"whisper.to_you", "{Speaker:the} whispers to you, \"{words}\"">(Color::magenta,
                                                                                       speaker, words)}
      .tell_to(call.world, hearer);
  const Prose seen{
      worded<"whisper.seen", "{Speaker:the} whispers something to {hearer:the}.">(speaker, name_of(hearer))};
  for (Thing* witness : witnesses(call.actor.place())) {
    if (witness != &call.actor && witness != &hearer && sees(*witness, call.actor) &&
        !ignores(call.world, *witness, call.actor))
      send(call.world, *witness, seen);
  }
  return done();
}

Result title(const Call& call) {
  constexpr std::size_t kLongestTitle = 60;
  if (const Objection objection = call.args.empty() ? std::nullopt : check_voice(call.world, call.actor))
    return refused(objection->why);
  if (call.args.size() > kLongestTitle)
    return refused(worded<"title.too_long", "A title is at most {most} bytes long.">(kLongestTitle));
  // Or else anyone could pass for "(admin)".
  if (call.args.find_first_of("()") != std::string_view::npos)
    return refused(worded<"title.no_brackets", "A title cannot have brackets in it.">());
  call.world.ledger.edit_preferences(call.actor).title = call.args;
  return call.reply(call.args.empty()
                        ? worded<"title.removed", "You have no title now.">()
                        : worded<"title.set", "You are now {name} {title}.">(call.me().name, call.args));
}

}  // namespace

std::vector<Command> voice_commands() {
  return {
      {.name = "shout",
       .pace = Pace::speech,
       .given_by = GivenBy::any_creature,
       .is_gesture = true,
       .usage = "shout WORDS",
       .help = "Speak to everyone in the zone.",
       .run = shout},
      {.name = "whisper",
       .pace = Pace::speech,
       .given_by = GivenBy::any_creature,
       .is_gesture = true,
       .usage = "whisper SOMEONE WORDS",
       .help = "Speak to one who is beside you. The others see only that you do.",
       .run = whisper},
      {.name = "title",
       .pace = Pace::speech,
       .works_when_muted = true,
       .is_gesture = true,
       .usage = "title [WORDS]",
       .help = "Choose what follows your name in {!who}. With no words, have none.",
       .run = title},
  };
}

}  // namespace riffle::world

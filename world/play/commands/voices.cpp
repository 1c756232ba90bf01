// Speaking louder or softer than `say`, and what follows one's name.

#include "world/base/words.hpp"
#include "world/engine/rules/speaking.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/sight/sight.hpp"
#include "world/engine/sight/views.hpp"
#include "world/engine/state/traits.hpp"
#include "world/language/wording.hpp"
#include "world/play/commands/command.hpp"
#include "world/play/grammar/choosing.hpp"
#include "world/play/view/hearing.hpp"
#include "world/play/view/telling.hpp"
#include "world/play/view/voicing.hpp"

namespace riffle::world {
namespace {

Result shout(const Call& call) {
  if (call.args.empty()) return wrong_usage();
  const auto own_line = [](const std::string& /*name*/, std::string_view words) {
    return worded_in<"shout.you_shout", "You shout, \"{words}\"">(Color::yellow, words);
  };
  const auto line = [](const std::string& name, std::string_view words) {
    return worded_in<"shout.shouts", "{Speaker:the} shouts, \"{words}\"">(Color::yellow, name, words);
  };
  Voicing{call.world, call.actor, "shout", call.args, own_line}.tell_to(call.actor);
  Voicing voicing{call.world, call.actor, "shout", call.args, line};
  count_work(cost::kLookup, call.level().players.size());
  for (Thing* hearer : call.level().players) {
    const bool is_deaf = is_oblivious(*hearer) || preferences_of(*hearer).left_channels.contains("shout");
    if (hearer != &call.actor && !is_deaf) voicing.tell_to(*hearer);
  }
  return done();
}

Result whisper(const Call& call) {
  const auto [name, words] = first_word(call.args);
  if (words.empty()) return wrong_usage();
  const Chosen chosen = choose(name, creatures_at_hand(call.actor), {{kNoneBeside}});
  if (!chosen) return refused(chosen.why_not);
  Thing& hearer = chosen.one();
  const auto own_line = [&](const std::string& /*name*/, std::string_view heard) {
    return worded_in<"whisper.you_whisper", "You whisper to {hearer:the}, \"{words}\"">(
        Color::magenta, name_of(hearer), heard);
  };
  const auto line = [](const std::string& speaker, std::string_view heard) {
    return worded_in<"whisper.to_you", "{Speaker:the} whispers to you, \"{words}\"">(Color::magenta, speaker,
                                                                                     heard);
  };
  Voicing{call.world, call.actor, "whisper", words, own_line}.meant_for(hearer).tell_to(call.actor);
  Voicing{call.world, call.actor, "whisper", words, line}.tell_to(hearer);
  const auto sight_of_it = [&](const Thing& witness) {
    const SeenBy seen{call.world, witness};
    return Prose{worded<"whisper.seen", "{Speaker:the} whispers something to {hearer:the}.">(
        name_of(call.actor), name_of(hearer))};
  };
  const Prose shared = sight_of_it(call.actor);
  for (Thing* witness : witnesses(call.actor.place())) {
    if (witness != &call.actor && witness != &hearer && sees(*witness, call.actor) &&
        !ignores(call.world, *witness, call.actor))
      send(call.world, *witness, has_own_views(call.world) ? sight_of_it(*witness) : shared);
  }
  return done();
}

Result title(const Call& call) {
  constexpr std::size_t kLongestTitle = 60;
  if (const Objection objection = call.args.empty() ? std::nullopt : check_voice(call.world, call.actor))
    return refused(objection->why);
  if (record_of(call.actor).has_fixed_title)
    return refused(worded<"title.fixed", "You have been barred from changing your title.">());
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

// Speaking louder or softer than `say`, and what follows one's name.

#include <fmt/format.h>

#include "world/base/words.hpp"
#include "world/engine/rules/speaking.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/sight/sight.hpp"
#include "world/engine/state/traits.hpp"
#include "world/play/commands/command.hpp"
#include "world/play/grammar/choosing.hpp"
#include "world/play/view/hearing.hpp"
#include "world/play/view/telling.hpp"

namespace riffle::world {
namespace {

Result shout(const Call& call) {
  if (call.args.empty()) return wrong_usage();
  SpokenLine{call.world, call.actor, "shout", spoken("You shout", call.args, Color::yellow)}.tell_to(
      call.world, call.actor);
  const SpokenLine line{call.world, call.actor, "shout",
                        spoken(capitalized(definite(call.actor)) + " shouts", call.args, Color::yellow)};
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
  const Chosen chosen = choose(name, creatures_at_hand(call.actor), {{"You see no {} beside you."}});
  if (!chosen) return refused(chosen.why_not);
  Thing& hearer = chosen.one();
  const std::string speaker = capitalized(definite(call.actor));
  SpokenLine{call.world, call.actor, "whisper",
             spoken("You whisper to " + definite(hearer), words, Color::magenta)}
      .meant_for(hearer)
      .tell_to(call.world, call.actor);
  SpokenLine{call.world, call.actor, "whisper", spoken(speaker + " whispers to you", words, Color::magenta)}
      .tell_to(call.world, hearer);
  const Prose seen{fmt::format("{} whispers something to {}.", speaker, definite(hearer))};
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
    return refused(fmt::format("A title is at most {} bytes long.", kLongestTitle));
  // Or else anyone could pass for "(admin)".
  if (call.args.find_first_of("()") != std::string_view::npos)
    return refused("A title cannot have brackets in it.");
  call.world.ledger.edit_preferences(call.actor).title = call.args;
  return call.reply(call.args.empty() ? "You have no title now."
                                      : fmt::format("You are now {} {}.", call.me().name, call.args));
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
       .help = "Choose what follows your name in who. With no words, have none.",
       .run = title},
  };
}

}  // namespace riffle::world

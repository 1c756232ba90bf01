// Socials, tells and channels.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "world/base/words.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/sight/sight.hpp"
#include "world/language/wording.hpp"
#include "world/play/commands/speech.hpp"
#include "world/play/grammar/choosing.hpp"
#include "world/rulesets/circle/commands/subjects.hpp"
#include "world/rulesets/circle/mechanics/numbers.hpp"
#include "world/rulesets/circle/mechanics/socials.hpp"
#include "world/rulesets/circle/mechanics/telling.hpp"

namespace riffle::world::circle {
namespace {

Result aim_social(const Call& call, const Social& social, std::string_view words) {
  const auto [name, rest] =
      first_word(without_leading(words, {small_word<"at">, small_word<"to">, small_word<"with">}));
  if (means_oneself(call.actor, name)) return call.attempt_freely(Gesture{call.actor, social, &call.actor});
  const Chosen other = choose(name, creatures_around(call.actor));
  if (other)
    return call.attempt_freely(Gesture{
        .actor = call.actor, .social = social, .target = &other.one(), .part = first_word(rest).first});
  const Chosen item = social.at_item.actor.empty() ? Chosen{} : choose(name, things_within_reach(call.actor));
  if (item) return call.attempt_freely(Gesture{.actor = call.actor, .social = social, .object = &item.one()});
  return refused(social.not_found.empty() ? other.why_not
                                          : with_codes_filled(social.not_found, {&call.actor}, call.actor));
}

/// A monster that has topics, or a script, is asked about one. To anyone else it is a whisper.
Result ask(const Call& call) {
  const auto [name, question] = first_word(call.args);
  if (question.empty()) return wrong_usage();
  const Chosen hearer = choose(name, creatures_at_hand(call.actor));
  const bool is_about_a_topic = small_word<"about">.has(first_word(question).first);
  const bool has_answers =
      hearer && hearer.one().monster && (is_about_a_topic || table_of(*hearer.one().monster) == nullptr);
  return as_usual(call, has_answers && call.actor.is_player() ? "ask" : "whisper");
}

Result list_socials(const Call& call) {
  std::vector<std::string_view> names;
  for (const Social* social : index_of(call.world).socials) {
    if (social->level <= level_of(call.actor)) names.emplace_back(social->id);
  }
  std::ranges::sort(names);
  return call.reply(names.empty() ? worded<"circle.socials.none", "This world has no socials of its own.">()
                                  : fmt::format("{}", fmt::join(names, " ")));
}

Objection check_acoustics(const Thing& speaker) {
  return has_flag(speaker.place(), RoomFlag::soundproof)
             ? Objection{Refusal{worded<"circle.speech.soundproof", "No sound gets out of this place.">()}}
             : std::nullopt;
}

Result tell_someone(const Call& call) {
  const auto [name, words] = first_word(call.args);
  if (words.empty()) return wrong_usage();
  const Chosen chosen = choose_player_for(call.world, call.actor, name);
  if (call.actor.monster) {
    if (chosen) confide(call.world, call.actor, chosen.one(), words);
    return done();
  }
  if (const Objection objection = check_acoustics(call.actor)) return refused(objection->why);
  if (chosen && has_toggle(chosen.one(), "no_tell"))
    return refused(worded<"circle.tell.refused", "{player} takes no tells just now.">(name_of(chosen.one())));
  const Result result = as_usual(call, "tell");
  return chosen && has_toggle(chosen.one(), "afk")
             ? call.reply(
                   worded<"circle.tell.away", "{player} is away from the keys.">(name_of(chosen.one())))
             : result;
}

Command speech(const std::string& name, std::string usage, std::string help,
               std::function<Result(const Call&)> speak) {
  Command command = turn_command(name, std::move(usage), std::move(help), std::move(speak));
  command.pace = Pace::speech;
  return command;
}

Command channel(const std::string& name, const std::string& heard_on, std::string help) {
  return speech(name, name + " WORDS", std::move(help), [heard_on](const Call& call) {
    if (const Objection objection = check_acoustics(call.actor)) return refused(objection->why);
    if (call.actor.is_player() && preferences_of(call.actor).left_channels.contains(heard_on))
      return refused(
          worded<"circle.channel.off", "You have turned that channel off. To turn it on: {command}">(
              word_for_command("no" + heard_on)));
    return broadcast(call, heard_on);
  });
}

Result holler(const Call& call) {
  constexpr int kMovesToHoller = 20;
  if (call.args.empty()) return wrong_usage();
  if (const Objection objection = check_acoustics(call.actor)) return refused(objection->why);
  if (call.actor.is_player() && moves_left(call.actor) < kMovesToHoller)
    return refused(worded<"circle.holler.tired", "You have not the breath for it.">());
  if (call.actor.is_player()) spend_moves(call.world, call.actor, kMovesToHoller);
  return broadcast(call, "holler");
}

Result shout_about(const Call& call) {
  const Objection objection = check_acoustics(call.actor);
  return objection ? refused(objection->why) : as_usual(call, "shout");
}

/// Takes tbaMUD's forms too, though here a group begins with an invitation.
Result group(const Call& call) {
  const auto [word, rest] = first_word(call.args);

  if (word_list<"circle.group.words.new", "new">.has(word) && rest.empty())
    return call.reply(worded<"circle.group.how",
                             "A group begins when someone accepts you. To invite them: {!group} PLAYER">());
  if (word_list<"circle.group.words.join", "join">.has(word) && !rest.empty())
    return as_usual(call, "group", rest);
  if (word_list<"circle.group.words.kick", "kick">.has(word) && !rest.empty())
    return as_usual(call, "group", fmt::format("expel {}", rest));
  const bool asks_for_the_list = word_list<"circle.group.words.list", "list">.has(word) && rest.empty();
  return as_usual(call, "group", asks_for_the_list ? "" : call.args);
}

Command group_command() {
  Command command = speech(
      "group", "group [PLAYER | join PLAYER | leave | kick PLAYER | leader PLAYER]",
      "List your group, or invite a player. To join one, you and a member each name the other.", group);
  command.works_when_muted = true;
  return command;
}

}  // namespace

Result make_social(const Call& call) {
  const auto [id, words] = first_word(call.args);
  const Social& social = *social_abbreviated_by(*call.world.defs, id, level_of(call.actor));
  if (!words.empty() && !social.when_aimed.actor.empty()) return aim_social(call, social, words);
  return call.attempt_freely(Gesture{call.actor, social});
}

std::vector<Command> talk_commands() {
  return {
      speech("tell", "tell PLAYER WORDS", "Speak to one player, anywhere.", tell_someone),
      speech("ask", "ask SOMEONE WORDS | about TOPIC", "Ask one who is beside you, in a low voice.", ask),
      speech("shout", "shout WORDS", "Speak to everyone in the zone.", shout_about),
      speech("holler", "holler WORDS", "Speak to everyone in the game. It costs {@moves}.", holler),
      channel("gossip", "gossip", "Speak to everyone, of anything."),
      channel("gemote", "gossip", "The same as {!gossip}."),
      channel("qsay", "gossip", "The same as {!gossip}."),
      channel("auction", "auction", "Speak to everyone, of buying and selling."),
      channel("grats", "grats", "Congratulate someone, before everyone."),
      group_command(),
      query("socials", "socials", "List the gestures.", list_socials),
  };
}

}  // namespace riffle::world::circle

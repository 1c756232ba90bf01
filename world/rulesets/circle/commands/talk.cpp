// Socials, tells and channels.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "world/base/words.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/sight/sight.hpp"
#include "world/language/wording.hpp"
#include "world/play/commands/speech.hpp"
#include "world/play/grammar/choosing.hpp"
#include "world/play/view/channel_speech.hpp"
#include "world/play/view/telling.hpp"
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

Objection check_channel(const Call& call, const std::string& name) {
  if (Objection objection = check_acoustics(call.actor)) return objection;
  if (!call.actor.is_player() || !preferences_of(call.actor).left_channels.contains(name))
    return std::nullopt;
  const std::string command = name == "qsay" ? line_for("toggle", word_for_command("quest"))
                                             : std::string{word_for_command("no" + name)};
  return Refusal{
      worded<"circle.channel.off", "You have turned that channel off. To turn it on: {command}">(command)};
}

Command channel(const std::string& name, std::string help) {
  return speech(name, name + " WORDS", std::move(help), [name](const Call& call) {
    const Objection objection = check_channel(call, name);
    return objection ? refused(objection->why) : broadcast(call, name);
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

/// What others would see of the social that the words name, or else the words as an emote.
std::string gesture_from_afar(const Call& call) {
  const auto [word, name] = first_word(call.args);
  const Social* social = social_abbreviated_by(*call.world.defs, lowercase(word), level_of(call.actor));
  const Chosen target = name.empty() ? Chosen{} : choose_player_for(call.world, call.actor, name);
  Act act{.actor = &call.actor};
  std::string_view pattern;
  if (social != nullptr && name.empty()) {
    pattern = social->when_alone.others;
  } else if (social != nullptr && target) {
    act.victim = &target.one();
    pattern = act.victim == &call.actor ? social->at_self.others : social->when_aimed.others;
  }
  if (pattern.empty()) return fmt::format("{} {}", capitalized(name_of(call.actor)), call.args);
  return colored(with_codes_filled(pattern, act, call.actor)).chars;
}

Result emote_to_all(const Call& call) {
  if (call.args.empty()) return wrong_usage();
  if (const Objection objection = check_channel(call, "gossip")) return refused(objection->why);
  Text line{worded<"circle.channel.mark", "[{channel}]">(word_for_command("gossip")) + " ",
            Color::bright_blue};
  return broadcast(call, "gossip", std::move(line.add(gesture_from_afar(call))));
}

/// Nothing, if the word names no kind of speech. What is said aloud is kept as one, however loud.
std::optional<std::vector<Remark>> remarks_named(const Call& call, std::string_view word) {
  const auto names = [typed = folded(word)](std::string_view command) {
    return command.starts_with(typed) || folded(word_for_command(command)).starts_with(typed);
  };
  std::vector<Remark> remarks;
  if (names("say") || names("shout")) {
    std::ranges::remove_copy_if(call.visit().heard, std::back_inserter(remarks), &Remark::is_private);
    return remarks;
  }
  if (names("tell")) {
    std::ranges::copy_if(call.me().tell_history.missed, std::back_inserter(remarks), &Remark::is_private);
    return remarks;
  }
  for (const std::string name : {"gossip", "grats", "holler", "auction", "qsay", "chat", "newbie"}) {
    if (!names(name)) continue;
    const auto said = call.world.channel_history.find(name);
    if (said != call.world.channel_history.end()) remarks.assign(said->second.begin(), said->second.end());
    return remarks;
  }
  return std::nullopt;
}

Result history_of_one_kind(const Call& call) {
  if (call.args.empty() || means_all(call.args)) return as_usual(call, "history", "");
  std::optional<std::vector<Remark>> remarks = remarks_named(call, call.args);
  if (!remarks) return wrong_usage();
  if (show_history(call.world, call.actor, *std::move(remarks))) return done();
  return call.reply(worded<"circle.history.none", "Nothing of that kind has been said lately.">());
}

Result echo_to_questers(const Call& call) {
  if (call.args.empty()) return wrong_usage();
  const Prose line{std::string{call.args}};
  count_work(cost::kLookup, call.world.online.size());
  for (const auto& [name, player] : call.world.online) {
    if (player == &call.actor || !preferences_of(*player).left_channels.contains("qsay"))
      send_privately(call.world, *player, line);
  }
  return done();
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
      channel("gossip", "Speak to everyone, of anything."),
      speech("gemote", "gemote SOCIAL [PLAYER] | DEED", "Act something out for all who hear {!gossip}.",
             emote_to_all),
      channel("qsay", "Speak to everyone, of a quest that the staff are running."),
      channel("auction", "Speak to everyone, of buying and selling."),
      channel("grats", "Congratulate someone, before everyone."),
      speech("page", "page PLAYER WORDS", "Speak to one player, wherever they are.", tell_someone),
      {.name = "qecho",
       .pace = Pace::speech,
       .role = Role::moderator,
       .usage = "qecho WORDS",
       .help = "Show a line to all who hear qsay, with no name before it.",
       .run = echo_to_questers},
      query("history", "history [all | say | tell | CHANNEL]",
            "Read what was lately said, or one kind of it.", history_of_one_kind),
      query("socials", "socials", "List the gestures.", list_socials),
  };
}

}  // namespace riffle::world::circle

#include <fmt/format.h>

#include <algorithm>

#include "world/base/words.hpp"
#include "world/base/work.hpp"
#include "world/engine/rules/following.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/sight/sight.hpp"
#include "world/engine/state/rank.hpp"
#include "world/language/language.hpp"
#include "world/language/phrases.hpp"
#include "world/language/wording.hpp"
#include "world/play/commands/command.hpp"
#include "world/play/commands/dialect.hpp"
#include "world/play/commands/skills.hpp"
#include "world/play/commands/speech.hpp"
#include "world/play/grammar/choosing.hpp"
#include "world/play/shows/spectating.hpp"
#include "world/play/view/channel_speech.hpp"
#include "world/play/view/hearing.hpp"
#include "world/play/view/telling.hpp"

namespace riffle::world {
namespace {

struct BuiltInChannel {
  std::string_view name;
  Wording purpose;
};

constexpr std::array<BuiltInChannel, 2> kChannels{
    {{"chat", wording<"channel.purpose.chat", "anything at all">},
     {"newbie", wording<"channel.purpose.newbie", "questions, and their answers">}}};

Social built_in_social(std::string id, Wording alone, Wording aimed) {
  return {.id = std::move(id), .built_in_alone = alone, .built_in_aimed = aimed};
}

const std::vector<Social>& built_in_socials() {
  static const std::vector<Social> socials{
      built_in_social("smile", narration<"gesture.smile", "{Actor} {actor|you=smile|smiles}.">,
                      narration<"gesture.smile_at", "{Actor} {actor|you=smile|smiles} at {target}.">),
      built_in_social("grin", narration<"gesture.grin", "{Actor} {actor|you=grin|grins}.">,
                      narration<"gesture.grin_at", "{Actor} {actor|you=grin|grins} at {target}.">),
      built_in_social("laugh", narration<"gesture.laugh", "{Actor} {actor|you=laugh|laughs}.">,
                      narration<"gesture.laugh_at", "{Actor} {actor|you=laugh|laughs} with {target}.">),
      built_in_social("nod", narration<"gesture.nod", "{Actor} {actor|you=nod|nods}.">,
                      narration<"gesture.nod_at", "{Actor} {actor|you=nod|nods} to {target}.">),
      built_in_social("bow", narration<"gesture.bow", "{Actor} {actor|you=bow|bows}.">,
                      narration<"gesture.bow_at", "{Actor} {actor|you=bow|bows} to {target}.">),
      built_in_social("wave", narration<"gesture.wave", "{Actor} {actor|you=wave|waves}.">,
                      narration<"gesture.wave_at", "{Actor} {actor|you=wave|waves} to {target}.">),
      built_in_social("shrug", narration<"gesture.shrug", "{Actor} {actor|you=shrug|shrugs}.">,
                      narration<"gesture.shrug_at", "{Actor} {actor|you=shrug|shrugs} at {target}.">),
      built_in_social("cheer", narration<"gesture.cheer", "{Actor} {actor|you=cheer|cheers}!">,
                      narration<"gesture.cheer_at", "{Actor} {actor|you=cheer|cheers} {target} on!">),
      built_in_social("hug", narration<"gesture.hug", "{Actor} could do with a hug.">,
                      narration<"gesture.hug_at", "{Actor} {actor|you=hug|hugs} {target}.">),
      built_in_social("thank", narration<"gesture.thank", "{Actor} {actor|you=thank|thanks} everyone.">,
                      narration<"gesture.thank_at", "{Actor} {actor|you=thank|thanks} {target}.">),
  };
  return socials;
}

Result say(const Call& call) {
  return call.args.empty() ? wrong_usage() : call.attempt_freely(Say{call.actor, call.args});
}
Result emote(const Call& call) {
  return call.args.empty() ? wrong_usage() : call.attempt_freely(Emote{call.actor, call.args});
}

Result tell_player(const Call& call, std::string_view name, std::string_view words) {
  if (words.empty()) return wrong_usage();
  const Chosen chosen = choose_player_for(call.world, call.actor, name);
  if (!chosen)
    return refused(chosen.why_not + (call.world.names.contains(folded(name))
                                         ? " " + worded<"tell.could_mail", "You could {!mail} them.">()
                                         : ""));
  Thing& other = chosen.one();
  if (&other == &call.actor) return refused(worded<"tell.yourself", "You knew that already.">());
  if (ignores(call.world, other, call.actor))
    return refused(worded<"tell.not_listening", "{name} is not listening to you.">(name_of(other)));
  const auto pass_on = [&](Wording pattern, const Thing& named, Thing& hearer) {
    SpokenLine{call.world, call.actor, "tell", pattern.in(Color::bright_magenta, name_of(named), words)}
        .meant_for(other)
        .tell_to(call.world, hearer);
  };
  pass_on(wording<"tell.you_tell", "You tell {hearer}, \"{words}\"">, other, call.actor);
  pass_on(wording<"tell.tells_you", "{speaker} tells you, \"{words}\"">, call.actor, other);
  other.character->tell_history.reply_to = call.me().id;
  return connection_of(other).is_up
             ? done()
             : call.reply(worded<"tell.link_lost",
                                 "Their link is lost, but they will find it in their {!history}.">());
}

Result reply(const Call& call) {
  const CharacterId last = call.me().tell_history.reply_to;
  if (last == CharacterId{}) return refused(worded<"reply.nobody", "Nobody has told you anything.">());
  const Thing* other = call.world.player(last);
  if (other == nullptr)
    return refused(worded<"reply.gone", "The one who told you something is gone for good.">());
  return tell_player(call, other->character->name, call.args);
}

struct ListedChannel {
  std::string_view
      name;  ///< As it is saved. A player knows the channel by the word for the command of that name.
  std::string purpose;
};

std::vector<ListedChannel> channels_of(const World& world) {
  std::vector<ListedChannel> all;
  for (const BuiltInChannel& channel : kChannels) all.push_back({channel.name, channel.purpose()});
  for (const Channel& channel : world.defs->rules.ruleset->dialect.channels())
    all.push_back({channel.name, channel.purpose()});
  std::erase_if(
      all, [](const ListedChannel& channel) { return language().removed_commands.contains(channel.name); });
  return all;
}

bool is_about_channels(const World& /*world*/, std::string_view args) {
  const std::string_view verb = first_word(args).first;
  return verb.empty() || small_word<"join">.has(verb) || small_word<"leave">.has(verb);
}

bool is_about_a_player(const World& world, std::string_view args) {
  return args.empty() || world.names.contains(folded(args));
}

Result list_channels(const Call& call) {
  for (const ListedChannel& channel : channels_of(call.world)) {
    const bool has_left = preferences_of(call.actor).left_channels.contains(channel.name);
    call.reply(fmt::format("  {:7} {:7} {}", word_for_command(channel.name),
                           worded<"channel.membership", "{has_left|yes=left|joined}">(has_left),
                           channel.purpose));
  }
  for (const auto& [key, zone] : record_of(call.actor).channels) {
    const bool has_left = preferences_of(call.actor).left_script_channels.contains(key);
    call.reply(fmt::format("  {:7} {}", shown_name_of_channel(call.world, key),
                           worded<"channel.membership", "{has_left|yes=left|joined}">(has_left)));
  }
  return done();
}

Result confirm_switch(const Call& call, bool leaves, std::string_view shown_name) {
  if (leaves) return call.reply(worded<"channel.you_leave", "You leave the {channel} channel.">(shown_name));
  return call.reply(worded<"channel.you_join", "You join the {channel} channel.">(shown_name));
}

/// Scripts decide who is a member, and each member decides whether to listen.
Result switch_script_channel(const Call& call, bool leaves, std::string_view name) {
  const auto& memberships = record_of(call.actor).channels;
  count_work(cost::kName, memberships.size());
  // A title need not be unique, so all that go by it are switched.
  std::vector<std::string> keys;
  const std::string typed = folded(name);
  for (const auto& [key, zone] : memberships) {
    if (typed == folded(shown_name_of_channel(call.world, key)) || typed == folded(name_in_channel_key(key)))
      keys.push_back(key);
  }
  if (keys.empty())
    return refused(worded<"channel.unknown", "There is no such channel. To list them: {!channel}">());

  auto& left = call.world.ledger.edit_preferences(call.actor).left_script_channels.fill();
  std::erase_if(left, [&](const std::string& key) {
    return !memberships.contains(key) || std::ranges::binary_search(keys, key);
  });
  if (leaves) left.insert(keys.begin(), keys.end());
  return confirm_switch(call, leaves, shown_name_of_channel(call.world, keys.front()));
}

Result channels(const Call& call) {
  if (call.args.empty()) return list_channels(call);
  if (!is_about_channels(call.world, call.args)) return wrong_usage();
  const auto [verb, name] = first_word(call.args);
  const std::vector<ListedChannel> all = channels_of(call.world);
  const auto channel = std::ranges::find_if(all, [typed = folded(name)](const ListedChannel& one) {
    return typed == one.name || typed == folded(word_for_command(one.name));
  });
  const bool leaves = small_word<"leave">.has(verb);
  if (channel == all.end()) return switch_script_channel(call, leaves, name);

  auto& left = call.world.ledger.edit_preferences(call.actor).left_channels;
  if (leaves) {
    left.emplace(channel->name);
  } else {
    left.erase(std::string{channel->name});
  }
  return confirm_switch(call, leaves, word_for_command(channel->name));
}

Result history(const Call& call) {
  const Preferences& preferences = preferences_of(call.actor);
  std::vector<Remark> remarks = call.me().tell_history.missed;
  for (const auto& [channel, said] : call.world.channel_history) {
    if (channel == kStaffChannel && !is_staff(call.actor)) continue;
    if (!preferences.left_channels.contains(channel)) remarks.insert(remarks.end(), said.begin(), said.end());
  }
  for (const auto& [key, zone] : record_of(call.actor).channels) {
    if (preferences.left_script_channels.contains(key)) continue;
    const std::deque<Remark>& said = find_channel(call.world, key)->history;
    remarks.insert(remarks.end(), said.begin(), said.end());
  }
  if (show_history(call.world, call.actor, std::move(remarks))) return done();
  return call.reply(worded<"history.empty", "You have missed nothing.">());
}

Result ignore(const Call& call) {
  constexpr std::size_t kMostIgnored = 100;
  std::set<CharacterId>& ignored = call.world.ledger.edit_preferences(call.actor).ignored.fill();
  std::erase_if(ignored, [&](CharacterId id) { return call.world.player(id) == nullptr; });
  if (call.args.empty()) {
    std::vector<std::string> names;
    names.reserve(ignored.size());
    for (const CharacterId id : ignored) names.push_back(name_of(*call.world.player(id)));
    std::ranges::sort(names);
    return call.reply(
        worded<"ignore.list", "You are ignoring {names|empty=nobody|{names}}.">(joined_by_and(names)));
  }

  const Chosen chosen = choose_player(call.world, call.args, true);
  if (!chosen) return refused(chosen.why_not);
  if (ignored.erase(chosen.one().character->id) > 0)
    return call.reply(worded<"ignore.ends", "You stop ignoring {name}.">(name_of(chosen.one())));
  if (&chosen.one() == &call.actor)
    return refused(worded<"ignore.yourself", "You cannot ignore yourself.">());
  if (ignored.size() >= kMostIgnored)
    return refused(worded<"ignore.too_many", "You can ignore at most {most} players.">(kMostIgnored));
  ignored.insert(chosen.one().character->id);
  shed_followers(call.world, call.actor);
  review_spectators(call.world, call.actor);
  return call.reply(
      worded<"ignore.begins", "You now ignore {name}. The same command undoes it.">(name_of(chosen.one())));
}

Result gesture(const Call& call, const Social& social) {
  if (call.args.empty()) return call.attempt_freely(Gesture{call.actor, social});
  if (social.aimed.empty() && !social.built_in_aimed)
    return refused(worded<"gesture.takes_no_target", "Type \"{gesture}\" with nothing after it.">(social.id));
  const std::vector<Thing*> creatures =
      only(things_in_sight(call.actor), [](const Thing& thing) { return thing.creature != nullptr; });
  const Chosen target =
      choose(without_leading(call.args, {small_word<"at">, small_word<"to">, small_word<"with">}), creatures);
  return target ? call.attempt_freely(Gesture{call.actor, social, &target.one()}) : refused(target.why_not);
}

}  // namespace

Result broadcast(const Call& call, std::string_view channel) {
  if (call.args.empty()) return wrong_usage();
  return broadcast(call, channel, line_on_channel(word_for_command(channel), call.actor, call.args));
}

Result broadcast(const Call& call, std::string_view channel, Text line) {
  if (call.actor.is_player() && call.me().preferences->left_channels.contains(channel))
    return refused(worded<"channel.has_left", "You have left that channel. Type: {!channel} join {channel}">(
        word_for_command(channel)));
  const SpokenLine said{call.world, call.actor, channel, std::move(line)};
  count_work(cost::kLookup, call.world.online.size());
  for (const auto& [name, player] : call.world.online) {
    if (!player->character->preferences->left_channels.contains(channel)) said.tell_to(call.world, *player);
  }
  std::deque<Remark>& history = call.world.channel_history[std::string{channel}];
  if (history.size() == kRemembered) history.pop_front();
  history.push_back(said.remark(call.world));
  return done();
}

bool is_built_in_channel(const WorldDefs& defs, std::string_view name) {
  std::vector<std::string_view> taken{"say", "tell", "whisper", "shout", "group", kStaffChannel};
  for (const BuiltInChannel& channel : kChannels) taken.push_back(channel.name);
  for (const Channel& channel : defs.rules.ruleset->dialect.channels()) taken.push_back(channel.name);
  return std::ranges::count(taken, folded(name)) > 0;
}

Result make_named_gesture(const Call& call) {
  const auto [word, whom] = first_word(call.args);
  const std::shared_ptr<const Social> social = find_typed(call.world.defs->rules.socials, word);
  return social ? gesture({call.world, call.commands, call.actor, whom}, *social) : wrong_usage();
}

std::vector<Command> speech_commands() {
  std::vector<Command> commands{
      {.name = "say",
       .pace = Pace::speech,
       .given_by = GivenBy::any_creature,
       .usage = "say WORDS",
       .help = "Speak to those near you. A line that starts with ' does the same.",
       .run = say},
      {.name = "emote",
       .aliases = {"me"},
       .pace = Pace::speech,
       .given_by = GivenBy::any_creature,
       .usage = "emote DEED",
       .help = "Act something out: \"{!emote} yawns.\"",
       .run = emote},
      {.name = "tell",
       .pace = Pace::speech,
       .usage = "tell PLAYER WORDS",
       .help = "Speak to one player, anywhere.",
       .run =
           [](const Call& call) {
             return tell_player(call, first_word(call.args).first, first_word(call.args).second);
           }},
      {.name = "reply",
       .pace = Pace::speech,
       .usage = "reply WORDS",
       .help = "Answer the last player who told you something.",
       .run = reply},
      {.name = "channel",
       .aliases = {"channels"},
       .protects = is_about_channels,
       .usage = "channel [join | leave CHANNEL]",
       .help = "List the channels, or join or leave one.",
       .run = channels},
      {.name = "history",
       .help = "Read what was lately told to you, or said on your channels.",
       .run = history},
      {.name = "ignore",
       .protects = is_about_a_player,
       .usage = "ignore [PLAYER]",
       .help = "Stop hearing from a player, or start again.",
       .run = ignore},
  };
  for (const BuiltInChannel& channel : kChannels) {
    commands.push_back(
        {.name = std::string{channel.name},
         .pace = Pace::speech,
         .usage = fmt::format("{} WORDS", channel.name),
         .help = fmt::format("Speak to everyone on the channel for {}.", channel.purpose.entry->english),
         .run = [&channel](const Call& call) { return broadcast(call, channel.name); }});
  }
  for (const Social& social : built_in_socials()) {
    commands.push_back({.name = social.id,
                        .pace = Pace::speech,
                        .given_by = GivenBy::any_creature,
                        .is_gesture = true,
                        .usage = fmt::format("{} [SOMEONE]", social.id),
                        .help = "A gesture, for those who can see you.",
                        .run = [&social](const Call& call) { return gesture(call, social); }});
  }
  return commands;
}

}  // namespace riffle::world

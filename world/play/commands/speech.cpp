#include <fmt/format.h>

#include <algorithm>

#include "world/base/words.hpp"
#include "world/base/work.hpp"
#include "world/engine/rules/following.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/engine/sight/sight.hpp"
#include "world/play/commands/command.hpp"
#include "world/play/commands/dialect.hpp"
#include "world/play/commands/skills.hpp"
#include "world/play/commands/speech.hpp"
#include "world/play/grammar/choosing.hpp"
#include "world/play/shows/spectating.hpp"
#include "world/play/view/hearing.hpp"
#include "world/play/view/telling.hpp"

namespace riffle::world {
namespace {

constexpr std::array<Channel, 2> kChannels{
    {{"chat", "anything at all"}, {"newbie", "questions, and their answers"}}};

const std::array<Social, 10> kSocials{{
    {"smile", "$n $(smile|smiles).", "$n $(smile|smiles) at $t."},
    {"grin", "$n $(grin|grins).", "$n $(grin|grins) at $t."},
    {"laugh", "$n $(laugh|laughs).", "$n $(laugh|laughs) with $t."},
    {"nod", "$n $(nod|nods).", "$n $(nod|nods) to $t."},
    {"bow", "$n $(bow|bows).", "$n $(bow|bows) to $t."},
    {"wave", "$n $(wave|waves).", "$n $(wave|waves) to $t."},
    {"shrug", "$n $(shrug|shrugs).", "$n $(shrug|shrugs) at $t."},
    {"cheer", "$n $(cheer|cheers)!", "$n $(cheer|cheers) $t on!"},
    {"hug", "$n could do with a hug.", "$n $(hug|hugs) $t."},
    {"thank", "$n $(thank|thanks) everyone.", "$n $(thank|thanks) $t."},
}};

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
    return refused(chosen.why_not +
                   (call.world.names.contains(lowercase(name)) ? " You could mail them." : ""));
  Thing& other = chosen.one();
  if (&other == &call.actor) return refused("You knew that already.");
  if (ignores(call.world, other, call.actor)) return refused(name_of(other) + " is not listening to you.");
  const auto led_by = [&](const std::string& lead) {
    return SpokenLine{call.world, call.actor, "tell", spoken(lead, words, Color::bright_magenta)}.meant_for(
        other);
  };
  led_by("You tell " + name_of(other)).tell_to(call.world, call.actor);
  led_by(call.me().name + " tells you").tell_to(call.world, other);
  other.character->tell_history.reply_to = call.me().id;
  return connection_of(other).is_up
             ? done()
             : call.reply("Their link is lost, but they will find it in their history.");
}

Result reply(const Call& call) {
  const CharacterId last = call.me().tell_history.reply_to;
  if (last == CharacterId{}) return refused("Nobody has told you anything.");
  const Thing* other = call.world.player(last);
  if (other == nullptr) return refused("The one who told you something is gone for good.");
  return tell_player(call, other->character->name, call.args);
}

std::vector<Channel> channels_of(const World& world) {
  std::vector<Channel> all{kChannels.begin(), kChannels.end()};
  std::ranges::copy(world.defs->rules.ruleset->dialect.channels(), std::back_inserter(all));
  return all;
}

bool is_about_channels(const World& /*world*/, std::string_view args) {
  const std::string verb = lowercase(first_word(args).first);
  return verb.empty() || verb == "join" || verb == "leave";
}

bool is_about_a_player(const World& world, std::string_view args) {
  return args.empty() || world.names.contains(lowercase(args));
}

Result channels(const Call& call) {
  const std::string args = lowercase(call.args);
  const auto [verb, name] = first_word(args);
  const auto& left = call.me().preferences->left_channels;
  if (!verb.empty()) {
    if (verb != "join" && verb != "leave") return wrong_usage();
    if (std::ranges::count(channels_of(call.world), name, &Channel::name) == 0)
      return refused("There is no such channel. To list them: channel");
    auto& edited = call.world.ledger.edit_preferences(call.actor).left_channels;
    if (verb == "leave") edited.emplace(name);
    if (verb == "join") edited.erase(std::string{name});
    return call.reply(fmt::format("You {} the {} channel.", verb, name));
  }
  for (const Channel& channel : channels_of(call.world))
    call.reply(fmt::format("  {:8}{:8}{}", channel.name, left.contains(channel.name) ? "left" : "joined",
                           channel.purpose));
  return done();
}

Result history(const Call& call) {
  const Preferences& preferences = preferences_of(call.actor);
  std::vector<Remark> remarks = call.me().tell_history.missed;
  for (const auto& [channel, said] : call.world.channel_history) {
    if (!preferences.left_channels.contains(channel)) remarks.insert(remarks.end(), said.begin(), said.end());
  }
  std::ranges::sort(remarks, {}, &Remark::number);
  std::vector<Text> lines;
  for (const Remark& remark : remarks) {
    if (!ignores(call.world, call.actor, remark.author.id)) lines.push_back(*remark.line.text);
  }
  if (lines.empty()) return call.reply("You have missed nothing.");
  tell_pages(call.world, call.actor, std::move(lines));
  return done();
}

Result ignore(const Call& call) {
  constexpr std::size_t kMostIgnored = 100;
  std::set<CharacterId>& ignored = call.world.ledger.edit_preferences(call.actor).ignored;
  std::erase_if(ignored, [&](CharacterId id) { return call.world.player(id) == nullptr; });
  if (call.args.empty()) {
    std::vector<std::string> names;
    names.reserve(ignored.size());
    for (const CharacterId id : ignored) names.push_back(name_of(*call.world.player(id)));
    std::ranges::sort(names);
    return call.reply(fmt::format("You are ignoring {}.", names.empty() ? "nobody" : listed(names)));
  }

  const Chosen chosen = choose_player(call.world, call.args, true);
  if (!chosen) return refused(chosen.why_not);
  if (ignored.erase(chosen.one().character->id) > 0)
    return call.reply(fmt::format("You stop ignoring {}.", name_of(chosen.one())));
  if (&chosen.one() == &call.actor) return refused("You cannot ignore yourself.");
  if (ignored.size() >= kMostIgnored)
    return refused(fmt::format("You can ignore at most {} players.", kMostIgnored));
  ignored.insert(chosen.one().character->id);
  shed_followers(call.world, call.actor);
  review_spectators(call.world, call.actor);
  return call.reply(fmt::format("You now ignore {}. The same command undoes it.", name_of(chosen.one())));
}

Result gesture(const Call& call, const Social& social) {
  if (call.args.empty()) return call.attempt_freely(Gesture{call.actor, social});
  if (social.aimed.empty()) return refused(fmt::format("Type \"{}\" with nothing after it.", social.id));
  const std::vector<Thing*> creatures =
      only(things_in_sight(call.actor), [](const Thing& thing) { return thing.creature != nullptr; });
  const Chosen target = choose(without_leading(call.args, {"at", "to", "with"}), creatures);
  return target ? call.attempt_freely(Gesture{call.actor, social, &target.one()}) : refused(target.why_not);
}

}  // namespace

Result broadcast(const Call& call, std::string_view channel) {
  if (call.args.empty()) return wrong_usage();
  if (call.actor.is_player() && call.me().preferences->left_channels.contains(channel))
    return refused(fmt::format("You have left that channel. Type: channel join {}", channel));
  Text line{fmt::format("[{}] {}: ", channel, capitalized(name_of(call.actor))), Color::bright_blue};
  line.add(call.args);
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

Result make_named_gesture(const Call& call) {
  const auto [word, whom] = first_word(call.args);
  return gesture({call.world, call.commands, call.actor, whom},
                 *call.world.defs->rules.socials.at(lowercase(word)));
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
       .help = "Act something out: \"emote yawns.\"",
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
  for (const Channel& channel : kChannels) {
    commands.push_back({.name = std::string{channel.name},
                        .pace = Pace::speech,
                        .usage = fmt::format("{} WORDS", channel.name),
                        .help = fmt::format("Speak to everyone on the channel for {}.", channel.purpose),
                        .run = [&channel](const Call& call) { return broadcast(call, channel.name); }});
  }
  for (const Social& social : kSocials) {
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

#include "world/scripting/lua/script_speech.hpp"

#include <fmt/format.h>

#include "world/base/words.hpp"
#include "world/engine/rules/performing.hpp"
#include "world/engine/rules/speaking.hpp"
#include "world/engine/sight/views.hpp"
#include "world/engine/state/authors.hpp"
#include "world/engine/state/budgets.hpp"
#include "world/engine/state/holding.hpp"
#include "world/engine/state/script_channels.hpp"
#include "world/engine/state/traits.hpp"
#include "world/language/wording.hpp"
#include "world/play/view/channel_speech.hpp"
#include "world/play/view/hearing.hpp"
#include "world/play/view/sentence.hpp"
#include "world/play/view/telling.hpp"
#include "world/scripting/lua/confinement.hpp"
#include "world/scripting/lua/lua_fields.hpp"
#include "world/scripting/lua/members.hpp"

namespace riffle::world {
namespace {

/// Lines are kept for histories and reports, so they cannot be as long as Lua's strings.
constexpr std::size_t kLongestScriptedSpeech = 8192;

/// A handler may speak for a pet long after the order that set it off, so while this lives a pet's words are
/// its master's in any case.
class SpeakingForMaster {
 public:
  SpeakingForMaster(World& world, const Thing& speaker) {
    if (const Thing* master = master_of(world, speaker)) orders_.emplace(world, speaker, *master);
  }

 private:
  std::optional<UnderOrders> orders_;
};

/// The scheduler has already held back a command that is declared as speech, and charged for it.
bool was_paced_as_command(const HandlerRun& run, const Thing& speaker) {
  return run.intent && run.intent->pace() == Pace::speech && !run.has_waited && run.actor == speaker.id;
}

/// Unless there is an objection, the words are charged to their author's pace.
Objection admit_speech(const HandlerRun& run, const Thing& speaker, std::string_view words) {
  World& world = run.world;
  if (Objection objection = check_voice(world, speaker)) return objection;
  if (words.size() > kLongestScriptedSpeech)
    return Refusal{worded<"speech.too_long", "That is too long to say: the limit is {most} bytes.">(
        kLongestScriptedSpeech)};
  const Thing* author = author_of(world, speaker);
  if (author == nullptr || !is_online(*author) || was_paced_as_command(run, speaker)) return std::nullopt;
  if (next_chance_to_speak(world, *author) > world.now)
    return Refusal{worded<"command.speaking_too_fast", "You are speaking too fast. Wait a moment.">()};
  charge_for_speech(world, *author, words);
  return std::nullopt;
}

Objection check_membership(const World& world, const Thing& player, std::string_view key) {
  if (!is_on_channel(player, key))
    return Refusal{worded<"channel.not_a_member", "You are not on that channel.">()};
  if (!preferences_of(player).left_script_channels.contains(key)) return std::nullopt;
  return Refusal{worded<"channel.has_left", "You have left that channel. Type: {!channel} join {channel}">(
      shown_name_of_channel(world, key))};
}

void show_channel_history(World& world, Thing& member, std::string_view key) {
  const std::deque<Remark>& history = find_channel(world, key)->history;
  if (!show_history(world, member, {history.begin(), history.end()}))
    tell(world, member, worded<"channel.no_history", "Nothing has been said on that channel lately.">());
}

CanReach reach_of_script(const ScriptCall& call) {
  return [&script = call.script()](const Thing& member) { return reaches(script, member.place()); };
}

int give_speech_outcome(const ScriptCall& call, const Objection& objection) {
  call.give_truth(!objection);
  return objection ? 1 + call.give_text(objection->why) : 1;
}

std::string talker_as_known_to(const World& world, const Thing& listener, const Thing& speaker) {
  return is_unseen_by(speaker, listener) ? capitalized(someone()) : name_shown_to(world, listener, speaker);
}

struct AddressedLine {
  Thing* listener;
  Text text;
  std::string talker;
};

std::vector<AddressedLine> read_addressed_lines(const ScriptCall& call, const Thing& speaker) {
  constexpr int kLines = 3;
  if (!is_plain_list(call.thread, kLines)) call.refuse(kLines, "a list of { to = ..., text = ... }");
  std::vector<AddressedLine> lines;
  for_each_element(call.thread, kLines, [&](int table) {
    const LuaFields fields{call, table, "a listener's line", {"to", "text", "talker"}};
    if (!fields.has("text")) fields.refuse("text", "text");
    AddressedLine line{&fields.creature("to"), fields.prose("text"), fields.string("talker")};
    if (line.talker.empty()) line.talker = talker_as_known_to(call.world(), *line.listener, speaker);
    lines.push_back(std::move(line));
  });
  return lines;
}

}  // namespace

int send_on_channel(ScriptCall& call) {
  World& world = call.world();
  const std::string key{call.handle().name};
  const Thing& speaker = call.creature(2);
  const std::string words = call.line(3);
  const SpeakingForMaster for_master{world, speaker};
  Thing* author = author_of(world, speaker);

  Objection objection;
  if (author != nullptr) objection = check_membership(world, *author, key);
  if (!objection && !words.empty()) objection = admit_speech(call.run(), speaker, words);

  if (objection) {
    if (author != nullptr) tell(world, *author, objection->why);
  } else if (!words.empty()) {
    speak_on_channel(world, key, speaker, words, reach_of_script(call));
  } else if (author != nullptr) {
    show_channel_history(world, *author, key);
  }
  return give_speech_outcome(call, objection);
}

int announce_to_channel(ScriptCall& call) {
  const Text text = call.prose(2);
  if (text.empty() || text.chars.size() > kLongestScriptedSpeech)
    throw ScriptError(fmt::format("an announcement has 1 to {} bytes, and this has {}",
                                  kLongestScriptedSpeech, text.chars.size()));
  announce_on_channel(call.world(), std::string{call.handle().name}, text, reach_of_script(call));
  return 0;
}

int ask_to_emote(ScriptCall& call) {
  Thing& actor = call.creature();
  const std::string words = call.line(2);
  Objection objection = check_voice(call.world(), actor);
  if (!objection) objection = ask_hooks(call.world(), Emote{actor, words});
  return give_speech_outcome(call, objection);
}

int address_listeners(ScriptCall& call) {
  World& world = call.world();
  const Thing& speaker = call.creature();
  const std::string words = call.line(2);
  std::vector<AddressedLine> lines = read_addressed_lines(call, speaker);
  const SpeakingForMaster for_master{world, speaker};
  if (const Objection objection = admit_speech(call.run(), speaker, words))
    return give_speech_outcome(call, objection);

  const Prose quotation{fmt::format("{}: {}", ordinary_name_of(speaker), words)};
  for (AddressedLine& line : lines) {
    if (line.text.empty() || is_oblivious(*line.listener)) continue;
    SpokenLine{world, speaker, "say", std::move(line.text), line.talker}.quoted_as(quotation).tell_to(
        world, *line.listener);
  }
  return call.give_truth(true);
}

}  // namespace riffle::world

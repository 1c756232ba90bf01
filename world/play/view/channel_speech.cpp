#include "world/play/view/channel_speech.hpp"

#include <algorithm>

#include "world/engine/sight/views.hpp"
#include "world/engine/state/script_channels.hpp"
#include "world/language/wording.hpp"
#include "world/play/view/hearing.hpp"
#include "world/play/view/telling.hpp"

namespace riffle::world {
namespace {

std::vector<Thing*> audience_of_channel(const World& world, std::string_view key, const CanReach& can_reach) {
  const ScriptChannel* channel = find_channel(world, key);
  if (channel == nullptr) return {};
  std::vector<Thing*> members = members_in_game(world, *channel);
  std::erase_if(members, [&](const Thing* member) {
    return preferences_of(*member).left_script_channels.contains(key) || !can_reach(*member);
  });
  return members;
}

}  // namespace

Text line_on_channel(std::string_view shown_name, const Thing& speaker, std::string_view words) {
  Text line{worded<"channel.speaker", "[{channel}] {Speaker}:">(shown_name, ordinary_name_of(speaker)) + " ",
            Color::bright_blue};
  line.add(words);
  return line;
}

void speak_on_channel(World& world, const std::string& key, const Thing& speaker, std::string_view words,
                      const CanReach& can_reach) {
  const SeenBy nobody;
  const SpokenLine said{world, speaker, key,
                        line_on_channel(shown_name_of_channel(world, key), speaker, words)};
  for (Thing* member : audience_of_channel(world, key, can_reach)) said.tell_to(world, *member);
  add_to_history(world, key, said.remark(world));
}

void announce_on_channel(World& world, const std::string& key, const Text& text, const CanReach& can_reach) {
  Text line{worded<"channel.announcer", "[{channel}]">(shown_name_of_channel(world, key)) + " ",
            Color::bright_blue};
  line.append(text);
  const Prose prose{std::move(line)};
  const Speech speech{std::make_shared<const Speech::Utterance>(
      Speech::Utterance{.channel = key, .line = prose.text->chars})};
  for (Thing* member : audience_of_channel(world, key, can_reach)) {
    send_privately(world, *member, prose);
    if (connection_of(*member).client.topics.speech) send_privately(world, *member, speech);
  }
  add_to_history(world, key, {.number = ++world.remarks, .line = prose, .at = world.now});
}

bool show_history(World& world, Thing& reader, std::vector<Remark> remarks) {
  std::ranges::sort(remarks, {}, &Remark::number);
  std::vector<Text> lines;
  for (const Remark& remark : remarks) {
    if (!ignores(world, reader, remark.author.id)) lines.push_back(*remark.line.text);
  }
  if (lines.empty()) return false;
  tell_pages(world, reader, std::move(lines));
  return true;
}

}  // namespace riffle::world

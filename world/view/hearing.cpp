#include "world/view/hearing.hpp"

#include <fmt/format.h>

#include "world/base/words.hpp"
#include "world/sight/naming.hpp"
#include "world/view/telling.hpp"

namespace riffle::world {
namespace {

constexpr std::size_t kKeptForReports = 20;

}  // namespace

bool ignores(const Thing& listener, const Thing& talker) {
  const auto& ignored = preferences_of(listener).ignored;
  return talker.is_player() && !ignored.empty() && standing_of(talker).role != Role::admin &&
         ignored.contains(lowercase(talker.character->name));
}

bool minds_passing_of(const Thing& viewer, const Thing& mover) {
  const Visit& visit = visit_of(viewer);
  const bool looks_elsewhere = visit.is_watching() && visit.watching != mover.place().level;
  return !looks_elsewhere && !ignores(viewer, mover) && !is_unseen_staff(mover, viewer);
}

SpokenLine::SpokenLine(const Thing& talker, std::string_view channel, Text line, std::string_view alias)
    : talker_(talker),
      prose_(std::move(line)),
      speech_{std::make_shared<const Speech::Utterance>(Speech::Utterance{
          std::string{channel}, alias.empty() ? name_of(talker) : std::string{alias}, prose_.text->chars})},
      is_on_a_channel_(channel != "say" && channel != "tell" && channel != "whisper" && channel != "shout" &&
                       channel != "group") {}

void SpokenLine::tell_to(World& world, Thing& listener) const {
  if (!is_online(listener) || ignores(listener, talker_)) return;
  const Connection& connection = connection_of(listener);
  const std::string_view channel = speech_.said->channel;
  if (channel == "tell" || (channel == "say" && !connection.is_up)) {
    std::vector<Remark>& missed = listener.character->hearsay.missed;
    if (missed.size() == kRemembered) missed.erase(missed.begin());
    missed.push_back({++world.remarks, speech_.said->talker, prose_, world.now});
  }
  if (talker_.is_player() && !is_on_a_channel_) {
    std::vector<Remark>& heard = visit_of(listener).heard;
    if (heard.size() == kKeptForReports) heard.erase(heard.begin());
    heard.push_back({++world.remarks, talker_.character->name, prose_, world.now});
  }
  send_privately(world, listener, prose_);
  if (connection.client.topics.speech) send(world, listener, speech_);
}

void tell_what_was_missed(World& world, Thing& player) {
  Hearsay& hearsay = player.character->hearsay;
  const std::optional<Tick> since = std::exchange(hearsay.cut_off_at, std::nullopt);
  bool is_first = true;
  for (const Remark& remark : hearsay.missed) {
    if (!since || remark.at < *since || remark.talker == player.character->name) continue;
    if (std::exchange(is_first, false))
      send_privately(world, player, Prose{{"While your link was down:", Color::bright_yellow}});
    send_privately(world, player, remark.line);
  }
}

Text spoken(std::string_view lead, std::string_view words, Color color) {
  Text line{fmt::format("{}, \"", lead), color};
  return std::move(line.add(words, color).add("\"", color));
}

}  // namespace riffle::world

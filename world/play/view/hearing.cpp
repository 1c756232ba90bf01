#include "world/play/view/hearing.hpp"

#include "world/base/words.hpp"
#include "world/engine/rules/speaking.hpp"
#include "world/engine/sight/naming.hpp"
#include "world/language/wording.hpp"
#include "world/play/view/presentation.hpp"
#include "world/play/view/telling.hpp"

namespace riffle::world {
namespace {

constexpr std::size_t kKeptForReports = 20;

}  // namespace

bool minds_passing_of(const World& world, const Thing& viewer, const Thing& mover) {
  const Visit& visit = visit_of(viewer);
  const bool looks_elsewhere = visit.is_watching() && visit.watching != mover.place().level;
  return !looks_elsewhere && !ignores(world, viewer, mover) && !is_unseen_staff(mover, viewer);
}

SpokenLine::SpokenLine(const World& world, const Thing& talker, std::string_view channel, Text line,
                       std::string_view alias)
    : is_muted_(check_voice(world, talker).has_value()),
      prose_(std::move(line)),
      speech_{std::make_shared<const Speech::Utterance>(Speech::Utterance{
          std::string{channel}, alias.empty() ? name_of(talker) : std::string{alias}, prose_.text->chars})},
      is_private_(channel == "tell" || channel == "whisper" || channel == "group"),
      is_on_a_channel_(!is_private_ && channel != "say" && channel != "shout") {
  if (const Thing* author = author_of(world, talker))
    author_ = {author->character->id, author->character->name};
}

SpokenLine& SpokenLine::meant_for(const Thing& addressee) {
  to_ = claim_of(addressee).by;
  return *this;
}

SpokenLine& SpokenLine::quoted_as(const Prose& quotation) {
  quotation_ = quotation;
  return *this;
}

Remark SpokenLine::remark(World& world) const {
  return {++world.remarks, author_, prose_, world.now, is_private_, to_};
}

void SpokenLine::tell_to(World& world, Thing& listener) const {
  if (!is_online(listener) || ignores(world, listener, author_.id)) return;
  if (is_muted_ && listener.character->id != author_.id) return;
  const Connection& connection = connection_of(listener);
  // One who is still being created hears only the game's own creatures.
  if (is_being_created(listener) && author_.id != CharacterId{} && !is_private_) return;
  const std::string_view channel = speech_.said->channel;
  if (channel == "tell" || (channel == "say" && !connection.is_up)) {
    std::vector<Remark>& missed = listener.character->tell_history.missed;
    if (missed.size() == kRemembered) missed.erase(missed.begin());
    missed.push_back(remark(world));
  }
  if (author_.id != CharacterId{} && !is_on_a_channel_) {
    count_work(cost::kName);
    std::vector<Remark>& heard = visit_of(listener).heard;
    if (heard.size() == kKeptForReports) heard.erase(heard.begin());
    heard.push_back(remark(world));
    if (quotation_) heard.back().line = *quotation_;
  }
  const bool is_own_line = listener.character->id == author_.id && speech_.said->talker == name_of(listener);
  if (!is_own_line || presentation_for(listener).view_options_of(listener).repeats_speech)
    send_privately(world, listener, prose_);
  if (connection.client.topics.speech) send(world, listener, speech_);
}

void tell_what_was_missed(World& world, Thing& player) {
  TellHistory& tell_history = player.character->tell_history;
  const std::optional<Tick> since = std::exchange(tell_history.cut_off_at, std::nullopt);
  bool is_first = true;
  for (const Remark& remark : tell_history.missed) {
    if (!since || remark.at < *since || remark.author.id == player.character->id) continue;
    if (std::exchange(is_first, false))
      send_privately(
          world, player,
          Prose{{worded<"speech.while_link_was_down", "While your link was down:">(), Color::bright_yellow}});
    send_privately(world, player, remark.line);
  }
}

}  // namespace riffle::world

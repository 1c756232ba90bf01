#include "server/session/sessions.hpp"

#include <utility>

#include "server/session/player_session.hpp"
#include "world/language/wording.hpp"

namespace riffle::server {

std::unique_ptr<Session> Sessions::open(Link& link, Pass pass, const world::ClientTraits& client) {
  return std::make_unique<PlayerSession>(*this, link, std::move(pass), client);
}

std::unique_ptr<Session> Sessions::take_over(Link& link, Pass pass, const SessionSoFar& so_far) {
  return std::make_unique<PlayerSession>(*this, link, std::move(pass), so_far);
}

void Sessions::finish_takeover() {
  for (PlayerSession& session : all_) session.finish_takeover();
}

world::Links Sessions::links() const {
  world::Links links;
  for (const PlayerSession& session : all_) {
    const Fate fate = session.link().fate_in_upgrade();
    if (session.character() && fate == Fate::kept) links.kept.insert(*session.character());
    if (session.character() && fate == Fate::ends) links.ended.insert(*session.character());
  }
  return links;
}

void Sessions::part_for_upgrade() {
  for (PlayerSession& session : all_) {
    session.attend();
    const Fate fate = session.link().fate_in_upgrade();
    if (fate == Fate::drops)
      session.close(world::worded<"server.upgrading", "The server is being upgraded.">(), Parting::for_now);
    if (fate == Fate::ends)
      session.close(
          world::worded<"server.upgrading_connect_again",
                        "The server is being upgraded. Everything is saved: please connect again.">(),
          Parting::for_now);
  }
}

std::vector<PlayerSession*> Sessions::open_sessions() {
  std::vector<PlayerSession*> sessions;
  for (PlayerSession& session : all_) {
    if (!session.is_closed()) sessions.push_back(&session);
  }
  return sessions;
}

void Sessions::deliver(world::Delivery& delivery) {
  if (PlayerSession* session = of(delivery.to)) session->receive(delivery);
}

void Sessions::release_held() {
  while (!holding_.empty()) {
    PlayerSession& session = holding_.front();
    holding_.pop_front();
    session.after_commit();
  }
}

PlayerSession* Sessions::of(world::CharacterId who) const { return playing_.find(who); }

void Sessions::words_changed() {
  for (PlayerSession& session : all_) session.words_changed();
}

void Sessions::close_all(const std::string& farewell) {
  for (PlayerSession& session : all_) session.close(farewell, Parting::for_now);
}

void Sessions::attend_soon(PlayerSession& session, Haste haste) {
  if (haste == Haste::answer) session.InLine::unlink();
  if (!session.InLine::is_linked()) (haste == Haste::answer ? with_answers_ : with_news_).push_back(session);
  if (!std::exchange(will_attend_, true)) loop_.post([this] { attend(); });
}

void Sessions::attend() {
  // A command that comes meanwhile waits for all of these writes, so news gets the smaller share.
  constexpr int kAnswersAtATime = 32;
  constexpr int kNewsAtATime = 8;
  for (const auto& [line, most] : {std::pair{&with_answers_, kAnswersAtATime}, {&with_news_, kNewsAtATime}}) {
    for (int attended = 0; attended < most && !line->empty(); ++attended) {
      PlayerSession& session = line->front();
      line->pop_front();
      session.attend();
    }
  }
  will_attend_ = !with_answers_.empty() || !with_news_.empty();
  if (will_attend_) loop_.post([this] { attend(); });
}

std::vector<world::Delivery> Sessions::lend_list() {
  if (spare_lists_.empty()) return {};
  std::vector<world::Delivery> list = std::move(spare_lists_.back());
  spare_lists_.pop_back();
  return list;
}

void Sessions::take_back(std::vector<world::Delivery> list) {
  constexpr std::size_t kMostSpareLists = 64;
  constexpr std::size_t kLongestSpareList = 64;
  if (spare_lists_.size() == kMostSpareLists || list.capacity() > kLongestSpareList) return;
  list.clear();
  spare_lists_.push_back(std::move(list));
}

}  // namespace riffle::server

#pragma once

#include <map>
#include <set>

#include "server/accounts/accounts.hpp"
#include "server/session/link.hpp"
#include "server/session/player_session.hpp"
#include "world/base/by_character.hpp"

namespace riffle::server {

/// Every client's session, whatever its transport. It hands each the world's output for its character.
class Sessions final : public SessionSource {
 public:
  Sessions(EventLoop& loop, WorldDriver& driver, Accounts& accounts, const Settings& settings)
      : loop_(loop), driver_(driver), accounts_(accounts), settings_(settings) {}

  [[nodiscard]] std::unique_ptr<Session> open(Link& link, Pass pass,
                                              const world::ClientTraits& client) override;

  [[nodiscard]] std::unique_ptr<Session> take_over(Link& link, Pass pass,
                                                   const SessionSoFar& so_far) override;
  /// Once the world's clock has started.
  void finish_takeover();
  /// For the world, ahead of an upgrade.
  [[nodiscard]] world::Links links() const;
  /// Once all is saved. It sends what was held, and closes the links that cannot be kept.
  void part_for_upgrade();

  [[nodiscard]] bool is_playing(world::CharacterId who) const override { return of(who) != nullptr; }

  void deliver(world::Delivery& delivery);
  /// Lets out what was waiting for a commit.
  void release_held();
  /// Null if no link drives that character.
  [[nodiscard]] PlayerSession* of(world::CharacterId who) const;
  [[nodiscard]] std::size_t playing() const { return playing_.size(); }

  /// In the order in which they connected.
  [[nodiscard]] std::vector<PlayerSession*> open_sessions();

  /// After a reload that may have changed the game's words.
  void words_changed();
  void close_all(const std::string& farewell);

 private:
  friend class PlayerSession;

  /// Has the session looked at once the work in hand is done, so that it gets one write for all its output.
  void attend_soon(PlayerSession& session, Haste haste);
  /// A few at a time, with the sockets read in between, so that a message to thousands holds nobody up.
  void attend();
  /// A session holds output for a moment and then has none for long, so all share the lists that hold it.
  [[nodiscard]] std::vector<world::Delivery> lend_list();
  void take_back(std::vector<world::Delivery> list);

  EventLoop& loop_;
  WorldDriver& driver_;
  Accounts& accounts_;
  const Settings& settings_;
  SessionList<InAll> all_;
  world::ByCharacter<PlayerSession> playing_;
  SessionList<InHolding> holding_;    ///< Those with output that waits for a commit.
  SessionList<InLine> with_answers_;  ///< These two wait to be attended to, and the first go first.
  SessionList<InLine> with_news_;
  std::vector<std::vector<world::Delivery>> spare_lists_;
  bool will_attend_ = false;
  std::int64_t last_number_ = 0;

  /// Characters whose last link was dropped before it could be told why.
  std::map<world::CharacterId, world::Wording> untold_farewells_;
};

}  // namespace riffle::server

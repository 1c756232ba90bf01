#pragma once

#include <set>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "server/accounts/accounts.hpp"
#include "server/session/link.hpp"

namespace riffle::server {

class PlayerSession;

/// Every client's session, whatever its transport. It hands each the world's output for its character.
class Sessions final : public SessionSource {
 public:
  Sessions(EventLoop& loop, WorldDriver& driver, Accounts& accounts, const Settings& settings)
      : loop_(loop), driver_(driver), accounts_(accounts), settings_(settings) {}

  [[nodiscard]] std::unique_ptr<Session> open(Link& link, Pass pass,
                                              const world::ClientTraits& client) override;

  void deliver(world::Delivery& delivery);
  /// Lets out what was waiting for a commit.
  void release_held();
  /// Null if no link drives that character.
  [[nodiscard]] PlayerSession* of(world::CharacterId who) const;
  [[nodiscard]] std::size_t playing() const { return playing_.size(); }

  /// Returns how many there were.
  std::size_t close_from(const AddressRange& range, const std::string& farewell);
  void close_all(const std::string& farewell);

 private:
  friend class PlayerSession;

  /// Has the session looked at once the work in hand is done, so that it gets one write for all its output.
  void attend_soon(PlayerSession& session);
  void attend();

  EventLoop& loop_;
  WorldDriver& driver_;
  Accounts& accounts_;
  const Settings& settings_;
  std::unordered_set<PlayerSession*> all_;
  std::unordered_map<std::uint64_t, PlayerSession*> playing_;
  std::unordered_set<PlayerSession*> holding_;
  std::vector<PlayerSession*> to_attend_;  ///< Null where one has since been destroyed.
};

}  // namespace riffle::server

#include "server/session/sessions.hpp"

#include <utility>

#include "server/session/player_session.hpp"

namespace riffle::server {

std::unique_ptr<Session> Sessions::open(Link& link, Pass pass, const world::ClientTraits& client) {
  return std::make_unique<PlayerSession>(*this, link, std::move(pass), client);
}

void Sessions::deliver(world::Delivery& delivery) {
  if (PlayerSession* session = of(delivery.to)) session->receive(delivery);
}

void Sessions::release_held() {
  for (PlayerSession* session : std::exchange(holding_, {})) session->release_held();
}

PlayerSession* Sessions::of(world::CharacterId who) const {
  const auto found = playing_.find(who.value);
  return found == playing_.end() ? nullptr : found->second;
}

std::size_t Sessions::close_from(const AddressRange& range, const std::string& farewell) {
  std::size_t closed = 0;
  for (PlayerSession* session : std::vector(all_.begin(), all_.end())) {
    if (!range.contains(session->address())) continue;
    session->close(farewell);
    ++closed;
  }
  return closed;
}

void Sessions::close_all(const std::string& farewell) { close_from({.bits = 0}, farewell); }

void Sessions::attend_soon(PlayerSession& session) {
  if (to_attend_.empty()) loop_.post([this] { attend(); });
  to_attend_.push_back(&session);
}

void Sessions::attend() {
  // Attending to one can add others to the list.
  for (std::size_t next = 0; next < to_attend_.size(); ++next) {  // NOLINT(modernize-loop-convert)
    if (PlayerSession* session = std::exchange(to_attend_[next], nullptr)) session->attend();
  }
  to_attend_.clear();
}

}  // namespace riffle::server

#include "server/net/listening.hpp"

#include <algorithm>

#include "server/net/listener.hpp"

namespace riffle::server {

Listening::Listening(const std::vector<ListeningSocket>& inherited) {
  for (const auto& [where, number] : inherited) inherited_.emplace_back(where, Descriptor{number});
}

Descriptor Listening::take_inherited(const ListenAddress& where) {
  const auto found =
      std::ranges::find_if(inherited_, [&](const auto& one) { return one.first == where && one.second; });
  return found != inherited_.end() ? std::move(found->second) : Descriptor{};
}

void Listening::set_accepting(bool accepts) {
  for (Listener* listener : listeners_) listener->set_accepting(accepts);
}

bool Listening::is_quiet() const { return std::ranges::all_of(listeners_, &Listener::is_quiet); }

std::vector<ListeningSocket> Listening::sockets() const {
  std::vector<ListeningSocket> sockets;
  sockets.reserve(listeners_.size());
  for (const Listener* listener : listeners_) sockets.push_back(listener->socket());
  return sockets;
}

void try_listening(const ListenAddress& where) {
  boost::asio::io_context io;
  ConnectionLimiter limiter{{}};
  Listening listening{{}};
  const Listener listener{io, limiter, listening, where, {}};
}

}  // namespace riffle::server

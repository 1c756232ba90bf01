#pragma once

#include <vector>

#include "server/base/descriptor.hpp"
#include "server/config/settings.hpp"

namespace riffle::server {

class Listener;

struct ListeningSocket {
  ListenAddress where;  ///< As the settings gave it.
  int number = -1;
};

/// All the server's listeners. Their sockets stay open through an upgrade, so that newcomers only wait.
class Listening {
 public:
  explicit Listening(const std::vector<ListeningSocket>& inherited);

  /// None, if the last program did not listen there.
  [[nodiscard]] Descriptor take_inherited(const ListenAddress& where);
  void close_unclaimed() { inherited_.clear(); }

  // A listener calls these two itself.
  void add(Listener& listener) { listeners_.push_back(&listener); }
  void remove(Listener& listener) { std::erase(listeners_, &listener); }

  void set_accepting(bool accepts);
  /// Whether no connection is waiting for its PROXY header.
  [[nodiscard]] bool is_quiet() const;
  [[nodiscard]] std::vector<ListeningSocket> sockets() const;

 private:
  std::vector<std::pair<ListenAddress, Descriptor>> inherited_;
  std::vector<Listener*> listeners_;
};

/// Throws `std::runtime_error` if nothing could listen there now.
void try_listening(const ListenAddress& where);

}  // namespace riffle::server

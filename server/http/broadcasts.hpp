#pragma once

#include <map>
#include <memory>
#include <set>
#include <string>

#include "server/http/page_words.hpp"
#include "server/http/wire/connection.hpp"
#include "server/net/services.hpp"
#include "world/engine/boundary/public_view.hpp"

namespace riffle::server::http {

/// Shows runs to people who have only a link. They have no character, and the world does not know of them:
/// each run is looked at a few times a second, once for all who watch it.
class Broadcasts {
 public:
  Broadcasts(Services& services, PageWords& words)
      : services_(services), words_(words), next_look_(services.loop) {}

  /// The receiver must not outlive this.
  [[nodiscard]] std::unique_ptr<Receiver> add_viewer(WebSocket& socket, Pass pass, const std::string& runner);

 private:
  class Viewer;
  struct Audience {
    std::set<Viewer*> viewers;
    std::optional<world::Broadcast> unsaved;  ///< What waits for its commit.
    std::string scene;                        ///< As it was last sent.
    std::vector<world::Prose> news;
  };

  void look_at_all();
  void look_at(const std::string& runner, Audience& audience);
  void show(const world::Broadcast& broadcast, Audience& audience);

  Services& services_;
  PageWords& words_;
  std::map<std::string, Audience> audiences_;
  Alarm next_look_;
};

}  // namespace riffle::server::http

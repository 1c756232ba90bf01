#include "server/http/broadcasts.hpp"

#include <fmt/format.h>

#include "server/http/scene_json.hpp"
#include "server/http/to_page.hpp"
#include "server/loop/world_driver.hpp"
#include "world/base/words.hpp"
#include "world/content/documents/document.hpp"

namespace riffle::server::http {
namespace {

constexpr std::chrono::milliseconds kBetweenLooks{150};

}  // namespace

class Broadcasts::Viewer final : public Receiver {
 public:
  Viewer(Broadcasts& owner, WebSocket& socket, Pass pass, std::string runner)
      : owner_(owner),
        socket_(socket),
        pass_(std::move(pass)),
        runner_(std::move(runner)),
        pause_(owner.services_.loop) {}
  Viewer(const Viewer&) = delete;
  Viewer& operator=(const Viewer&) = delete;
  ~Viewer() override {
    std::set<Viewer*>& viewers = owner_.audiences_.at(runner_).viewers;
    viewers.erase(this);
    if (viewers.empty()) owner_.audiences_.erase(runner_);
  }

  /// All that a viewer has to say is a ping, and one a second is plenty.
  void received(std::string_view /*message*/) override {
    send(R"([["Pong",null]])");
    is_pausing_ = true;
    pause_.set(std::chrono::seconds{1}, [this] {
      is_pausing_ = false;
      socket_.resume_reading();
    });
  }
  void fell_behind() override { socket_.close(); }
  [[nodiscard]] bool wants_input() const override { return !is_pausing_; }

  void send(std::string json) {
    if (!json.empty()) socket_.send(std::move(json));
  }

 private:
  Broadcasts& owner_;
  WebSocket& socket_;
  Pass pass_;
  std::string runner_;
  Alarm pause_;
  bool is_pausing_ = false;
};

std::unique_ptr<Receiver> Broadcasts::add_viewer(WebSocket& socket, Pass pass, const std::string& runner) {
  const std::string name = world::folded(runner);
  auto viewer = std::make_unique<Viewer>(*this, socket, std::move(pass), name);
  if (audiences_.empty()) next_look_.set(Clock::duration{}, [this] { look_at_all(); });
  Audience& audience = audiences_[name];
  audience.viewers.insert(viewer.get());
  viewer->send(audience.scene);
  return viewer;
}

void Broadcasts::look_at_all() {
  for (auto& [runner, audience] : audiences_) look_at(runner, audience);
  if (!audiences_.empty()) next_look_.set(kBetweenLooks, [this] { look_at_all(); });
}

void Broadcasts::look_at(const std::string& runner, Audience& audience) {
  const auto is_saved = [&](const world::Broadcast& broadcast) {
    return broadcast.needs <= services_.driver.committed();
  };
  if (audience.unsaved) {
    if (!is_saved(*audience.unsaved)) return;
    show(*std::exchange(audience.unsaved, std::nullopt), audience);
  }
  world::Broadcast broadcast = services_.driver.game().broadcast_of(runner);
  if (is_saved(broadcast)) return show(broadcast, audience);
  audience.unsaved = std::move(broadcast);
}

void Broadcasts::show(const world::Broadcast& broadcast, Audience& audience) {
  PageBatch batch{services_.renderings};
  for (const world::Prose& line : broadcast.news) {
    if (std::ranges::count(audience.news, line.text, &world::Prose::text) == 0) batch.add(line);
  }
  const std::string news = batch.take();
  audience.news = broadcast.news;

  if (broadcast.tiles) {
    batch.add("Tiles", json_of(*broadcast.tiles));
    batch.add(broadcast.vitals);
    batch.add("Status", spans_of(broadcast.status));
  } else {
    batch.add("OffAir", boost::json::string_view{broadcast.why_not});
  }
  batch.add("Words", boost::json::string_view{words_.edition()});
  const std::string earlier = std::exchange(audience.scene, batch.take());
  for (Viewer* viewer : audience.viewers) {
    viewer->send(news);
    if (audience.scene != earlier) viewer->send(audience.scene);
  }
}

}  // namespace riffle::server::http

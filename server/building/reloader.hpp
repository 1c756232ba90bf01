#pragma once

#include <deque>
#include <functional>

#include "server/building/zone_set.hpp"
#include "server/control/control_server.hpp"
#include "server/loop/world_driver.hpp"
#include "world/game/game.hpp"

namespace riffle::server {

/// Reads zone files on another thread, and swaps them in between ticks: all of them, or none.
class Reloader {
 public:
  using Done = std::function<void(const ControlAnswer&)>;
  /// Gives the zones that are to replace `current`, if any are. It must not throw.
  using Change = std::function<std::optional<ZoneSet>(const ZoneSet& current, const world::ZoneJudge&)>;

  Reloader(EventLoop& loop, WorldDriver& driver, const Settings& settings, ZoneSet zones);

  /// With no `zone`, all of them.
  void reload(std::string_view zone, Done done);
  /// Changes are made one at a time, on another thread. `then` is called once any new zones are live.
  void change(Change make, std::function<void()> then);
  [[nodiscard]] std::shared_ptr<const ZoneSet> current() const { return current_; }

 private:
  void begin_next();
  void watch();
  void on_signature(std::uint64_t signature);

  EventLoop& loop_;
  WorldDriver& driver_;
  const Settings& settings_;
  std::shared_ptr<const ZoneSet> current_;
  std::deque<std::pair<Change, std::function<void()>>> requests_;
  Alarm watch_alarm_;
  std::uint64_t loaded_signature_ = 0;
  std::uint64_t last_signature_ = 0;
  Worker reader_;
};

}  // namespace riffle::server

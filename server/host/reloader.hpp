#pragma once

#include <deque>
#include <functional>

#include "server/control/control_server.hpp"
#include "server/files/parsed_file.hpp"
#include "server/loop/world_driver.hpp"

namespace riffle::server {

struct ZoneSet {
  std::vector<std::shared_ptr<const ParsedFile>> files;
  std::shared_ptr<const world::Atlas> atlas;
  std::vector<world::Diagnostic> warnings;  ///< Of Lua files that are new or edited.
  std::vector<world::ZoneSource> sources;   ///< Only while a recording is made.
};

/// Reads the zones folder, or with `only` just that zone's files beside the rest of `current`, and parses
/// those that differ from `current`. It checks that the settings' places exist. Throws `Mistakes`, or
/// `std::runtime_error` if a file cannot be read.
ZoneSet read_zones(const Settings& settings, const ZoneSet& current = {}, const std::string& only = {});

/// Reads zone files on another thread, and swaps them in between ticks: all of them, or none.
class Reloader {
 public:
  using Done = std::function<void(const ControlAnswer&)>;

  Reloader(EventLoop& loop, WorldDriver& driver, const Settings& settings, ZoneSet zones);

  /// With no `zone`, all of them.
  void reload(std::string_view zone, Done done);

 private:
  void begin_next();
  void watch();
  void on_signature(std::uint64_t signature);

  EventLoop& loop_;
  WorldDriver& driver_;
  const Settings& settings_;
  std::shared_ptr<const ZoneSet> current_;
  std::deque<std::pair<std::string, Done>> requests_;
  Alarm watch_alarm_;
  std::uint64_t loaded_signature_ = 0;
  std::uint64_t last_signature_ = 0;
  Worker reader_;
};

}  // namespace riffle::server

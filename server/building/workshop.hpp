#pragma once

#include <functional>

#include "server/building/reloader.hpp"
#include "server/building/zone_file_editor.hpp"

namespace riffle::server {

/// Gives builders a `ZoneFileEditor` on another thread, and makes what they have written live.
class Workshop {
 public:
  using Job = std::function<void(ZoneFileEditor&)>;
  /// Gets why the job failed, or nothing. It is called on the loop's thread.
  using Done = std::function<void(const std::string& failure)>;

  Workshop(EventLoop& loop, WorldDriver& driver, Reloader& reloader, const Settings& settings)
      : loop_(loop), driver_(driver), reloader_(reloader), settings_(settings) {}

  /// For a job that writes nothing. However long it takes, it holds up no save.
  void inspect(world::Rights rights, Job job, Done done);
  /// For one that may write. It is done once that is live.
  void change(world::Rights rights, Job job, Done done);
  /// Answers the world itself.
  void take(const world::EditRequest& request);

 private:
  EventLoop& loop_;
  WorldDriver& driver_;
  Reloader& reloader_;
  const Settings& settings_;
  Worker inspector_;
};

}  // namespace riffle::server

#pragma once

#include <functional>
#include <string>

#include "server/building/reloader.hpp"

namespace riffle::server {

/// Tries what a builder has recorded in a new world, on another thread, and writes it to the zones folder.
class TestKeeper {
 public:
  using Done = std::function<void(const ControlAnswer&)>;

  TestKeeper(EventLoop& loop, const Settings& settings) : loop_(loop), settings_(settings) {}

  /// `recording` is the test's name, a line feed, and its text.
  void keep(std::string recording, std::shared_ptr<const world::WorldDefs> defs, Done done);

 private:
  EventLoop& loop_;
  const Settings& settings_;
  Worker prover_;
};

}  // namespace riffle::server

#pragma once

#include <functional>

#include "server/host/program.hpp"

namespace riffle::server {

/// The steps of `upgrade` up to the point of no return: the check, and the wait for a quiet moment.
class Upgrader {
 public:
  struct Reach {
    EventLoop& loop;
    WorldDriver& driver;
    Listening& listening;
    std::function<Handover()> outline;
    /// Whether nothing is under way that an upgrade would cut short, such as a login.
    std::function<bool()> is_quiet;
    std::function<void()> hand_over;
  };
  using Done = std::function<void(const ControlAnswer&)>;

  explicit Upgrader(Reach reach) : reach_(std::move(reach)), alarm_(reach_.loop) {}

  /// If it goes ahead, `done` is called just before `hand_over`.
  void upgrade(Done done);
  [[nodiscard]] bool is_under_way() const { return done_ != nullptr; }
  /// For a server that is stopping.
  void abandon();

 private:
  void on_checked(ControlAnswer check);
  void await_quiet(Clock::time_point deadline);
  void give_up(std::vector<std::string> lines);

  Reach reach_;
  Done done_;
  std::string program_;
  std::string version_checked_;
  std::vector<std::string> findings_;
  Alarm alarm_;
  Worker checker_;
};

}  // namespace riffle::server

#pragma once

#include <spdlog/sinks/base_sink.h>

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <string>
#include <string_view>
#include <thread>

namespace riffle::server::log {

/// Writes to standard output, from a thread of its own. That waits for a reader that is slow, but only for a
/// moment once the sink is being destroyed. The queue of spdlog is not used, because it takes the memory for
/// all of its lines from the start.
class PatientSink final : public spdlog::sinks::base_sink<std::mutex> {
 public:
  static constexpr std::size_t kQueuedLines = 2048;  ///< Past it, the oldest are dropped.

  /// Even then, only a terminal gets color.
  explicit PatientSink(bool may_color);
  ~PatientSink() override;

 private:
  using Clock = std::chrono::steady_clock;

  void sink_it_(const spdlog::details::log_msg& message) override;
  /// Waits, but only for a moment, until all has been written.
  void flush_() override;

  void run();
  void write_out(std::string_view bytes) const;

  bool colors_;
  std::mutex queue_mutex_;
  std::condition_variable changed_;
  std::deque<std::string> lines_;
  bool is_writing_ = false;
  /// It is set as the sink is destroyed. After it, whatever cannot be written at once is dropped.
  std::atomic<Clock::time_point> deadline_{Clock::time_point::max()};
  std::thread writer_;
};

}  // namespace riffle::server::log

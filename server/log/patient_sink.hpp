#pragma once

#include <spdlog/sinks/base_sink.h>

#include <atomic>
#include <chrono>
#include <mutex>
#include <string_view>

namespace riffle::server::log {

/// Writes to standard output. It waits for a reader that is slow, but only until it is told that time is up.
class PatientSink final : public spdlog::sinks::base_sink<std::mutex> {
 public:
  /// Even then, only a terminal gets color.
  explicit PatientSink(bool may_color);

  /// Any thread may call it. After that time, whatever cannot be written at once is dropped.
  void give_up_at(std::chrono::steady_clock::time_point time) { deadline_ = time; }
  [[nodiscard]] std::uint64_t flushes() const { return flushes_; }

 private:
  void sink_it_(const spdlog::details::log_msg& message) override;
  void flush_() override { ++flushes_; }

  void write_out(std::string_view bytes) const;

  bool colors_;
  std::atomic<std::uint64_t> flushes_ = 0;
  std::atomic<std::chrono::steady_clock::time_point> deadline_{std::chrono::steady_clock::time_point::max()};
};

}  // namespace riffle::server::log

#include "server/log/patient_sink.hpp"

#include <poll.h>
#include <spdlog/details/os.h>
#include <unistd.h>

#include <cerrno>
#include <climits>
#include <string>

#include "server/base/signals.hpp"

namespace riffle::server::log {
namespace {

constexpr std::chrono::milliseconds kLongestWait{200};

std::string_view color_of(spdlog::level::level_enum level) {
  if (level == spdlog::level::err) return "\x1b[1;31m";
  if (level == spdlog::level::warn) return "\x1b[1;33m";
  return level == spdlog::level::info ? "\x1b[32m" : "\x1b[36m";
}

}  // namespace

PatientSink::PatientSink(bool may_color)
    : colors_(may_color && ::isatty(STDOUT_FILENO) == 1 && spdlog::details::os::is_color_terminal()),
      writer_([this] { run(); }) {}

PatientSink::~PatientSink() {
  {
    const std::scoped_lock lock{queue_mutex_};
    deadline_ = Clock::now() + kLongestWait;
  }
  changed_.notify_all();
  writer_.join();
}

void PatientSink::sink_it_(const spdlog::details::log_msg& message) {
  spdlog::memory_buf_t formatted;
  formatter_->format(message, formatted);
  std::string line{formatted.data(), formatted.size()};
  if (colors_)
    line.insert(message.color_range_end, "\x1b[m").insert(message.color_range_start, color_of(message.level));
  {
    const std::scoped_lock lock{queue_mutex_};
    if (lines_.size() == kQueuedLines) lines_.pop_front();
    lines_.push_back(std::move(line));
  }
  changed_.notify_all();
}

void PatientSink::flush_() {
  std::unique_lock lock{queue_mutex_};
  changed_.wait_for(lock, kLongestWait, [this] { return lines_.empty() && !is_writing_; });
}

void PatientSink::run() {
  block_stop_and_reload_signals();
  std::unique_lock lock{queue_mutex_};
  while (true) {
    changed_.wait(lock, [this] { return !lines_.empty() || deadline_.load() != Clock::time_point::max(); });
    if (lines_.empty()) return;
    const std::string line = std::move(lines_.front());
    lines_.pop_front();
    is_writing_ = true;
    lock.unlock();
    write_out(line);
    lock.lock();
    is_writing_ = false;
    changed_.notify_all();
  }
}

void PatientSink::write_out(std::string_view bytes) const {
  constexpr int kPollMs = 50;
  while (!bytes.empty()) {
    const bool is_time_up = Clock::now() >= deadline_.load();
    pollfd output{STDOUT_FILENO, POLLOUT, 0};
    if (::poll(&output, 1, is_time_up ? 0 : kPollMs) != 1) {
      if (is_time_up) return;
      continue;
    }
    // A pipe that is ready has room for this much, so the write cannot block.
    const ssize_t written =
        ::write(STDOUT_FILENO, bytes.data(), std::min<std::size_t>(bytes.size(), PIPE_BUF));
    if (written >= 0) {
      bytes.remove_prefix(static_cast<std::size_t>(written));
    } else if (errno != EINTR && errno != EAGAIN) {
      return;
    }
  }
}

}  // namespace riffle::server::log

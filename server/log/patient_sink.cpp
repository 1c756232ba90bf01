#include "server/log/patient_sink.hpp"

#include <poll.h>
#include <spdlog/details/os.h>
#include <unistd.h>

#include <cerrno>
#include <climits>
#include <string>

namespace riffle::server::log {
namespace {

std::string_view color_of(spdlog::level::level_enum level) {
  if (level == spdlog::level::err) return "\x1b[1;31m";
  if (level == spdlog::level::warn) return "\x1b[1;33m";
  return level == spdlog::level::info ? "\x1b[32m" : "\x1b[36m";
}

}  // namespace

PatientSink::PatientSink(bool may_color)
    : colors_(may_color && ::isatty(STDOUT_FILENO) == 1 && spdlog::details::os::is_color_terminal()) {}

void PatientSink::sink_it_(const spdlog::details::log_msg& message) {
  spdlog::memory_buf_t formatted;
  formatter_->format(message, formatted);
  std::string line{formatted.data(), formatted.size()};
  if (colors_)
    line.insert(message.color_range_end, "\x1b[m").insert(message.color_range_start, color_of(message.level));
  write_out(line);
}

void PatientSink::write_out(std::string_view bytes) const {
  constexpr int kPollMs = 50;
  while (!bytes.empty()) {
    const bool is_time_up = std::chrono::steady_clock::now() >= deadline_.load();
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

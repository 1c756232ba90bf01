#include "server/cli/progress.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cstdio>

#include "world/content/documents/encoding.hpp"

namespace riffle::server {

Progress::Progress() : is_on_terminal_(::isatty(STDERR_FILENO) == 1) {}

Progress::~Progress() {
  if (is_on_terminal_) std::fputs("\r\x1b[K", stderr);
}

void Progress::show(std::string_view doing) const {
  if (is_on_terminal_) fmt::print(stderr, "\r\x1b[K{}", world::printable(doing.substr(0, 70)));
}

void Progress::count(std::string_view stage, std::size_t done, std::size_t total) {
  const std::chrono::milliseconds pause{is_on_terminal_ ? 100 : 5000};
  const auto now = std::chrono::steady_clock::now();
  if (stage == stage_ && now - counted_at_ < pause) return;
  stage_ = stage;
  counted_at_ = now;
  const std::string line = total == 0 ? stage_ + "..." : fmt::format("{}: {} of {}", stage, done, total);
  if (is_on_terminal_) return show(line);
  fmt::print(stderr, "{}\n", line);
}

}  // namespace riffle::server

#include "world/engine/state/tape.hpp"

#include <fmt/format.h>

#include "world/base/words.hpp"

namespace riffle::world {

bool Tape::is_full() const {
  constexpr std::size_t kMostBytes = 200'000;
  return text_.size() >= kMostBytes;
}

void Tape::catch_up(Tick now) {
  // A test is not to take as long as its builder stayed away.
  constexpr Ticks kLongestWait = seconds(3600);
  constexpr Ticks kShortestWait{kTicksPerSecond / 2};
  if (now - last_ < kShortestWait) return;
  const Ticks wait = std::min(now - std::exchange(last_, now), kLongestWait);
  text_ += fmt::format("wait {}s\n", static_cast<double>(wait.count) / kTicksPerSecond);
}

void Tape::add_typed(Tick now, std::string_view line) {
  if (is_full()) return;
  if (!std::exchange(has_commands_, true)) last_ = now;
  catch_up(now);
  text_ += fmt::format("\n{}: {}\n", player_, line);
}

void Tape::add_read(Tick now, std::string_view text) {
  if (!has_commands_ || is_full()) return;
  catch_up(now);
  while (!text.empty()) {
    const std::string_view line = text.substr(0, text.find('\n'));
    if (!trimmed(line).empty()) text_ += fmt::format("{} reads: {}\n", player_, trimmed(line));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
  }
}

}  // namespace riffle::world

#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

// Any thread may log. Whatever a message holds, it makes exactly one line with no control codes.

namespace riffle::server::log {

enum class Severity : std::uint8_t { debug, info, warning, error };
enum class Format : std::uint8_t { text, json };

struct Options {
  Severity level = Severity::info;
  Format format = Format::text;
};

/// While one lives, lines go to standard output from a thread of their own, so a slow reader never stalls
/// the game, or keeps it from stopping. Without one, warnings and errors go straight to standard error.
class Output {
 public:
  explicit Output(Options options);
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;
  ~Output();
};

/// Waits, but only for a moment, until all that was logged has been written.
void flush();

bool enabled(Severity level);
void write(Severity level, std::string_view message);
/// The message as it stands in a line: control codes and broken UTF-8 are spelled out as escapes.
std::string escaped(std::string_view message, Format format);

template <class... Args>
void debug(fmt::format_string<Args...> pattern, Args&&... args) {
  if (enabled(Severity::debug)) write(Severity::debug, fmt::format(pattern, std::forward<Args>(args)...));
}
template <class... Args>
void info(fmt::format_string<Args...> pattern, Args&&... args) {
  if (enabled(Severity::info)) write(Severity::info, fmt::format(pattern, std::forward<Args>(args)...));
}
template <class... Args>
void warn(fmt::format_string<Args...> pattern, Args&&... args) {
  write(Severity::warning, fmt::format(pattern, std::forward<Args>(args)...));
}
template <class... Args>
void error(fmt::format_string<Args...> pattern, Args&&... args) {
  write(Severity::error, fmt::format(pattern, std::forward<Args>(args)...));
}

}  // namespace riffle::server::log

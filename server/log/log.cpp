#include "server/log/log.hpp"
#include "server/log/patient_sink.hpp"

#include <spdlog/logger.h>

#include <utf8proc.h>

#include <array>
#include <cstdio>
#include <iterator>

namespace riffle::server::log {
namespace {

struct Destination {
  Options options{.level = Severity::warning};
  std::shared_ptr<spdlog::logger> logger;
};

// Changed only by `Output`, before other threads start and after they end.
Destination& destination() {
  static Destination current;
  return current;
}

spdlog::level::level_enum to_spdlog(Severity level) {
  constexpr std::array kLevels{spdlog::level::debug, spdlog::level::info, spdlog::level::warn,
                               spdlog::level::err};
  return kLevels[static_cast<std::size_t>(level)];
}

/// Controls, line separators, and the marks that reorder text on the screen.
bool disturbs_a_line(utf8proc_int32_t code) {
  return code < 0x20 || (code >= 0x7F && code < 0xA0) || (code >= 0x2028 && code <= 0x202E) ||
         (code >= 0x2066 && code <= 0x2069);
}

}  // namespace

Output::Output(Options options) {
  Destination& to = destination();
  const bool json = options.format == Format::json;
  to.options = options;
  to.logger = std::make_shared<spdlog::logger>("riffle", std::make_shared<PatientSink>(!json));
  to.logger->set_level(spdlog::level::debug);
  to.logger->set_pattern(json ? R"({"time":"%Y-%m-%dT%H:%M:%S.%eZ","level":"%l","message":"%v"})"
                              : "%Y-%m-%dT%H:%M:%S.%eZ %^%l%$ %v",
                         spdlog::pattern_time_type::utc);
}

Output::~Output() { destination() = {}; }

void flush() {
  if (destination().logger) destination().logger->flush();
}

bool enabled(Severity level) { return level >= destination().options.level; }

void write(Severity level, std::string_view message) {
  if (!enabled(level)) return;
  const Destination& to = destination();
  const std::string line = escaped(message, to.options.format);
  if (to.logger) {
    to.logger->log(to_spdlog(level), spdlog::string_view_t{line});
  } else {
    std::fprintf(stderr, "%s\n", line.c_str());
  }
}

std::string escaped(std::string_view message, Format format) {
  const bool json = format == Format::json;
  std::string line;
  while (!message.empty()) {
    utf8proc_int32_t code = 0;
    const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(message.data()),
                                         static_cast<utf8proc_ssize_t>(message.size()), &code);
    const std::string_view character = message.substr(0, length > 0 ? static_cast<std::size_t>(length) : 1);
    message.remove_prefix(character.size());
    if (length <= 0) {
      fmt::format_to(std::back_inserter(line), "{}x{:02x}", json ? R"(\\)" : R"(\)",
                     static_cast<unsigned char>(character[0]));
    } else if (disturbs_a_line(code)) {
      fmt::format_to(std::back_inserter(line), "\\u{:04x}", code);
    } else {
      if (json && (code == '"' || code == '\\')) line += '\\';
      line += character;
    }
  }
  return line;
}

}  // namespace riffle::server::log

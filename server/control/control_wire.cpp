#include "server/control/control_wire.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/un.h>

#include <algorithm>

#include "server/log/log.hpp"
#include "world/base/words.hpp"

namespace riffle::server {

std::optional<std::string> fault_in_request(std::string_view line) {
  if (line.size() > kControlLineBytes)
    return fmt::format("A command may have at most {} bytes.", kControlLineBytes);
  if (world::trimmed(line).empty()) return "The command is empty.";
  if (log::escaped(line, log::Format::text) != line)
    return "A command must be UTF-8 with no control characters.";
  return std::nullopt;
}

std::string encode_answer(const ControlAnswer& answer) {
  std::string body;
  for (const std::string& line : answer.lines) body.append(line).push_back('\n');
  return fmt::format("{} {}\n{}", answer.ok ? "ok" : "failed", std::ranges::count(body, '\n'), body);
}

std::optional<ControlAnswer> decode_answer(std::string_view bytes) {
  if (!bytes.ends_with('\n')) return std::nullopt;
  const auto take_line = [&bytes] {
    const std::string_view line = bytes.substr(0, bytes.find('\n'));
    bytes.remove_prefix(line.size() + 1);
    return line;
  };
  const auto [verdict, count] = world::first_word(take_line());
  ControlAnswer answer{.ok = verdict == "ok"};
  while (!bytes.empty()) answer.lines.emplace_back(take_line());
  if ((!answer.ok && verdict != "failed") || count != std::to_string(answer.lines.size()))
    return std::nullopt;
  return answer;
}

ControlAddress::ControlAddress(const std::filesystem::path& data_folder)
    : file_(data_folder / "riffle.sock"), short_name_(file_.string()) {
  if (short_name_.size() < sizeof sockaddr_un::sun_path - 1) return;
  folder_ = Descriptor{::open(data_folder.c_str(), O_PATH | O_DIRECTORY | O_CLOEXEC)};
  short_name_ = fmt::format("/proc/self/fd/{}/{}", folder_.number(), file_.filename().string());
}

}  // namespace riffle::server

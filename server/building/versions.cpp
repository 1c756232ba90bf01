#include "server/building/versions.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "server/files/files.hpp"
#include "server/loop/event_loop.hpp"
#include "world/base/words.hpp"
#include "world/content/documents/encoding.hpp"

// A version's file is called by its number. Its first line is "TIME NAME#ID CHANGE", and the text follows.

namespace riffle::server {
namespace {

constexpr std::string_view kUndone = ".undone";
constexpr std::string_view kNobody = "-";
constexpr std::size_t kLongestChange = 200;

}  // namespace

std::vector<FileVersion> Versions::list() const {
  std::vector<FileVersion> versions;
  std::error_code none_yet;
  for (const auto& entry : std::filesystem::directory_iterator{folder_, none_yet}) {
    const auto number =
        world::parse_count(entry.path().stem().string(), std::numeric_limits<std::int32_t>::max());
    if (!number) continue;
    const std::string head = read_file(entry.path(), 2 * kLongestChange);
    const auto [time, rest] = world::first_word(std::string_view{head}.substr(0, head.find('\n')));
    const auto [who, change] = world::first_word(rest);
    const std::string_view by = who.substr(0, who.find('#'));
    const std::int64_t author =
        world::parse_count(who.substr(std::min(by.size() + 1, who.size())), world::kMostGold).value_or(0);
    versions.push_back({.number = {static_cast<std::uint32_t>(*number)},
                        .by = std::string{by == kNobody ? "" : by},
                        .time = std::chrono::sys_seconds{std::chrono::seconds{
                            world::parse_count(time, world::kMostGold).value_or(0)}},
                        .change = std::string{change},
                        .was_undone = entry.path().extension() == kUndone,
                        .author = {static_cast<std::uint64_t>(author)}});
  }
  std::ranges::sort(versions, std::greater{}, &FileVersion::number);
  return versions;
}

std::vector<FileVersion> Versions::standing() const {
  std::vector<FileVersion> versions = list();
  std::erase_if(versions, [](const FileVersion& version) { return version.was_undone; });
  return versions;
}

std::string Versions::text_of(const FileVersion& version) const {
  std::string bytes = read_file(file_of(version));
  return bytes.erase(0, bytes.find('\n') + 1);
}

void Versions::add(const world::Rights& by, const std::string& change, const std::string& text) const {
  const std::vector<FileVersion> earlier = list();
  std::filesystem::create_directories(folder_);
  const FileVersion version{earlier.empty() ? VersionNumber{1} : earlier.front().number.next()};
  replace_file(file_of(version), fmt::format("{} {}#{} {}\n{}", wall_time().time_since_epoch().count(),
                                             by.name.empty() ? kNobody : by.name, by.id.value,
                                             world::printable(change.substr(0, kLongestChange)), text));
  std::size_t kept = 1;
  std::uintmax_t bytes = text.size();
  for (const FileVersion& old : earlier) {
    bytes += std::filesystem::file_size(file_of(old));
    // However large the file, one change can be undone.
    if (++kept > kMostKept || (bytes > kMostBytes && kept > 2)) std::filesystem::remove(file_of(old));
  }
}

void Versions::mark_as_undone(const FileVersion& version) const {
  std::filesystem::rename(file_of(version), file_of({.number = version.number, .was_undone = true}));
}

std::filesystem::path Versions::file_of(const FileVersion& version) const {
  return folder_ / fmt::format("{:06}{}", version.number.value, version.was_undone ? kUndone : "");
}

}  // namespace riffle::server

#include "server/files/files.hpp"

#include <fcntl.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <map>
#include <stdexcept>

#include <sys/stat.h>
#include <thread>
#include <tuple>
#include "server/base/descriptor.hpp"
#include "server/files/passed_over.hpp"
#include "server/files/side_by_side.hpp"
#include "world/base/words.hpp"
#include "world/content/documents/encoding.hpp"
#include "world/scripting/lua/checking.hpp"

namespace riffle::server {
namespace {

namespace fs = std::filesystem;

std::vector<std::string> lines_of(const world::ZoneSource& source) {
  std::vector<world::Diagnostic> ignored;
  world::Findings findings{source.path, ignored};
  const std::string text = world::plain_text(source.bytes, findings).value_or("");
  std::vector<std::string> lines;
  for (std::size_t start = 0; start < text.size(); start += lines.back().size() + 1)
    lines.push_back(text.substr(start, text.find('\n', start) - start));
  return lines;
}

/// A long line is shown only around the column.
std::string excerpt(std::string_view line, std::size_t column) {
  constexpr std::size_t kBefore = 60;
  constexpr std::size_t kShown = 110;
  const auto skip = [](std::string_view text, std::size_t characters) {
    std::size_t at = 0;
    for (; at < text.size() && characters > 0; --characters) {
      for (++at; at < text.size() && (static_cast<unsigned char>(text[at]) & 0xC0U) == 0x80;) ++at;
    }
    return at;
  };
  const std::size_t hidden = column > kShown ? column - kBefore : 0;
  line.remove_prefix(skip(line, hidden));
  return fmt::format("    {}\n    {:>{}}\n", world::printable(line.substr(0, skip(line, kShown))), "^",
                     std::max<std::size_t>(column - hidden, 1));
}

bool write_all(const Descriptor& file, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = ::write(file.number(), bytes.data(), bytes.size());
    if (count <= 0) return false;
    bytes.remove_prefix(static_cast<std::size_t>(count));
  }
  return true;
}

std::vector<ZoneFile> zone_files_with_packs(const fs::path& folder) {
  std::vector<ZoneFile> files;
  for (fs::path& path : zone_files_in(folder)) files.push_back({std::move(path)});
  for (const PackFolder& pack : packs_in(folder))
    std::ranges::move(pack.loaded_files(), std::back_inserter(files));
  return files;
}

}  // namespace

std::string read_file(const fs::path& file, std::size_t most_bytes) {
  const Descriptor source{::open(file.c_str(), O_RDONLY | O_CLOEXEC)};
  std::string bytes;
  std::error_code no_size;
  if (const std::uintmax_t size = fs::file_size(file, no_size); !no_size)
    bytes.reserve(std::min<std::size_t>(size, most_bytes));
  std::array<char, 65536> piece;  // Clearing it would take as long as reading most files.
  while (source) {
    const ssize_t count =
        ::read(source.number(), piece.data(), std::min(piece.size(), most_bytes + 1 - bytes.size()));
    if (count < 0) break;
    if (count == 0) return bytes;
    bytes.append(piece.data(), static_cast<std::size_t>(count));
  }
  throw std::runtime_error(fmt::format("cannot read {}: {}", file.string(), system_cause()));
}

void write_file(const fs::path& file, std::string_view bytes) {
  std::ofstream out{file, std::ios::binary};
  if (!out.write(bytes.data(), std::ssize(bytes)).flush())
    throw std::runtime_error(fmt::format("cannot write {}: {}", file.string(), system_cause()));
}

void create_file(const fs::path& file, std::string_view bytes, fs::perms most_permissions) {
  std::error_code error;
  if (file.has_parent_path()) fs::create_directories(file.parent_path(), error);
  if (error)
    throw std::runtime_error(
        fmt::format("cannot create the folder {}: {}", file.parent_path().string(), error.message()));
  const mode_t mode = DEFFILEMODE & static_cast<mode_t>(most_permissions);
  const Descriptor made{::open(file.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode)};
  if (!made) throw std::runtime_error(fmt::format("cannot create {}: {}", file.string(), system_cause()));
  if (!write_all(made, bytes))
    throw std::runtime_error(fmt::format("cannot write {}: {}", file.string(), system_cause()));
}

void replace_file(const fs::path& file, std::string_view bytes) {
  std::error_code ignored;
  const fs::path target = fs::is_symlink(file, ignored) ? fs::weakly_canonical(file) : fs::absolute(file);
  const fs::path draft = target.parent_path() / fmt::format(".{}.saving", target.filename().string());
  const auto require = [&](bool went_well) {
    if (went_well) return;
    const std::error_code cause{errno, std::generic_category()};
    fs::remove(draft, ignored);
    throw std::system_error(cause, fmt::format("cannot write {}", file.filename().string()));
  };
  struct stat old{};
  const bool exists = ::stat(target.c_str(), &old) == 0;
  require(!exists || ::access(target.c_str(), W_OK) == 0);
  constexpr mode_t kUsualMode = 0644;
  const Descriptor out{
      ::open(draft.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_CLOEXEC, kUsualMode)};
  require(static_cast<bool>(out));
  if (exists) {
    // Only root can keep another's file theirs, but any member of its group can keep that.
    constexpr auto kSameOwner = static_cast<uid_t>(-1);
    if (::fchown(out.number(), old.st_uid, old.st_gid) != 0)
      std::ignore = ::fchown(out.number(), kSameOwner, old.st_gid);
    require(::fchmod(out.number(), old.st_mode & ACCESSPERMS) == 0);
  }
  require(write_all(out, bytes));
  require(::fsync(out.number()) == 0 && ::rename(draft.c_str(), target.c_str()) == 0);
  const Descriptor folder{::open(target.parent_path().c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)};
  ::fsync(folder.number());
}

bool is_script_file(const fs::path& file) {
  const std::string name = world::lowercase(file.filename().string());
  return name.ends_with(".lua") || name.ends_with(".trg");
}

bool is_name_of_zone_file(std::string_view name) {
  const std::string lower = world::lowercase(name);
  const bool is_zone = lower.ends_with(".toml") || is_script_file(lower) ||
                       (lower.ends_with(".json") && !lower.ends_with(".schema.json"));
  const bool is_leaving = lower.find_first_of(".#~") == 0;
  return is_zone && !is_leaving;
}

std::vector<fs::path> zone_files_in(const fs::path& folder) {
  std::error_code error;
  std::vector<fs::path> files;
  for (const fs::directory_entry& entry : fs::directory_iterator{folder, error}) {
    std::error_code unknown;
    if (is_name_of_zone_file(entry.path().filename().string()) && !is_stray_copy(entry.path()) &&
        !entry.is_directory(unknown) && !entry.is_other(unknown))
      files.push_back(entry.path());
  }
  if (error)
    throw std::runtime_error(
        fmt::format("cannot read the zones folder {}: {}", folder.string(), error.message()));
  std::ranges::sort(files);
  return files;
}

std::vector<ZoneFile> files_of_world(const fs::path& folder) {
  std::vector<ZoneFile> files = zone_files_with_packs(folder);
  if (files.empty())
    throw std::runtime_error(
        fmt::format("there are no zone files, ID.toml or ID.json, in {}", folder.string()));
  return files;
}

std::vector<world::ZoneSource> read_zone_folder(const fs::path& folder, const world::ZoneLimits& limits) {
  std::vector<world::ZoneSource> sources;
  const PacksLock lock{folder, PacksLock::For::reading};
  for (const ZoneFile& file : files_of_world(folder)) sources.push_back(file.read(limits));
  return sources;
}

std::uint64_t folder_signature(const fs::path& folder) {
  std::uint64_t signature = 0;
  const PacksLock lock{folder, PacksLock::For::reading};
  for (const ZoneFile& entry : zone_files_with_packs(folder)) {
    const fs::path& file = entry.path;
    std::error_code gone;
    const auto written = fs::last_write_time(file, gone).time_since_epoch().count();
    signature = world::stable_hash(
        fmt::format("{} {} {} {}", signature, file.string(), written, fs::file_size(file, gone)));
  }
  return signature;
}

world::LoadedZones load_side_by_side(const std::vector<world::ZoneSource>& sources, const ZoneParser& parse,
                                     const world::GameSettings& game) {
  std::vector<world::ParsedZone> parsed(sources.size());
  side_by_side(sources.size(), std::thread::hardware_concurrency(),
               [&](std::size_t index) { parsed[index] = parse(sources[index]); });
  world::LoadedZones loaded = world::link_zones(std::move(parsed));
  world::check_scripts(loaded, game);
  return loaded;
}

ZoneParser parser_within(const world::ZoneLimits& limits) {
  return [limits](const world::ZoneSource& source) { return world::parse_zone(source, limits); };
}

std::string with_excerpts(const std::vector<world::Diagnostic>& diagnostics,
                          const std::vector<world::ZoneSource>& sources) {
  std::string report;
  std::map<std::string, std::vector<std::string>> files;
  for (const world::Diagnostic& diagnostic : diagnostics) {
    report += world::printable(world::to_string(diagnostic)) + "\n";
    const auto source = std::ranges::find(sources, diagnostic.file, &world::ZoneSource::path);
    if (source == sources.end() || diagnostic.position.line == 0) continue;
    if (!files.contains(source->path)) files = {{source->path, lines_of(*source)}};
    const std::vector<std::string>& lines = files[source->path];
    if (diagnostic.position.line <= lines.size())
      report += excerpt(lines[diagnostic.position.line - 1], diagnostic.position.column);
  }
  return report;
}

}  // namespace riffle::server

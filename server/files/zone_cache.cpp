#include "server/files/zone_cache.hpp"

#include <fmt/format.h>

#include <set>

#include "server/base/build_id.hpp"
#include "server/files/hashing.hpp"
#include "world/content/compiling/compiled_zone.hpp"

namespace riffle::server {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kCopyExtension = ".compiled";

/// The start of a copy. The structure and the prose follow.
struct CopyHead {
  std::uint64_t checksum = 0;  ///< Of all that comes after it.
  std::uint64_t key = 0;
  std::uint64_t structure_size = 0;
};

std::uint64_t checksum_of_copy(std::string_view copy) {
  return hash_of_bytes(copy.substr(sizeof CopyHead::checksum));
}

std::string name_of_copy(const fs::path& file) { return file.filename().string().append(kCopyExtension); }

/// Stands for all that the outcome of parsing depends on.
std::uint64_t key_of(const world::ZoneSource& source, const world::ZoneLimits& limits) {
  const auto& [file_bytes, cells, spawns_in_zone, spawns_in_place] = limits;
  return hash_of_bytes(fmt::format(
      "{} {} {} {} {} {} {} {}", build_id(), fs::path{source.path}.filename().string(), source.bytes.size(),
      hash_of_bytes(source.bytes), file_bytes, cells, spawns_in_zone, spawns_in_place));
}

std::string copy_of(const world::CompiledZone& zone, std::uint64_t key) {
  const CopyHead head{.key = key, .structure_size = zone.structure.size()};
  std::string copy{reinterpret_cast<const char*>(&head), sizeof head};
  copy.append(zone.structure).append(zone.prose);
  const std::uint64_t checksum = checksum_of_copy(copy);
  return copy.replace(0, sizeof checksum, reinterpret_cast<const char*>(&checksum), sizeof checksum);
}

/// Unless anyone may read the zone's file, only its maker may read its copy.
fs::perms most_permissions_for_copy_of(const fs::path& original) {
  const bool is_public = (fs::status(original).permissions() & fs::perms::others_read) != fs::perms::none;
  return is_public ? fs::perms::all : fs::perms::owner_all;
}

/// One that is half written fails its checksum.
void write_copy(const fs::path& file, std::string_view copy, const fs::path& original) {
  try {
    fs::remove(file);
    create_file(file, copy, most_permissions_for_copy_of(original));
  } catch (const std::runtime_error&) {
    // The next start will parse that zone again.
  }
}

bool can_hold_cache(const fs::path& home) {
  const fs::path folder = home / kCacheFolder;
  std::error_code unknown;
  const fs::file_status status = fs::symlink_status(folder, unknown);
  if (!fs::exists(status)) return ::access(home.c_str(), W_OK) == 0;
  return fs::is_directory(status) && ::access(folder.c_str(), W_OK) == 0;
}

std::uintmax_t free_bytes_at(const fs::path& folder) {
  std::error_code unknown;
  const std::uintmax_t bytes = fs::space(folder, unknown).available;
  return unknown ? 0 : bytes;
}

std::size_t bytes_in(const std::vector<ZoneFile>& files) {
  std::size_t total = 0;
  for (const ZoneFile& file : files) {
    std::error_code gone;
    const std::uintmax_t size = fs::file_size(file.path, gone);
    if (!gone && file.in_packs.empty()) total += size;
  }
  return total;
}

}  // namespace

ZoneCache::ZoneCache(const std::vector<fs::path>& homes, const std::vector<ZoneFile>& files, Use use,
                     std::uintmax_t bytes_left_free)
    : use_(use) {
  const std::size_t bytes = bytes_in(files);
  const auto home = std::ranges::find_if(homes, can_hold_cache);
  if (bytes < kLeastBytes || home == homes.end() || build_id().empty()) return;
  folder_ = *home / kCacheFolder;
  // Text can grow on its way into UTF-8. What the arena does not use of this is only addresses.
  const std::size_t most_bytes = 2 * bytes;
  const std::uintmax_t most_with_arena = 2 * most_bytes;
  if (free_bytes_at(*home) < bytes_left_free + most_with_arena) use_ = Use::read;
  if (use_ != Use::read) prepare_folder(files);
  if (use_ == Use::serve) arena_.emplace(folder_, most_bytes);
}

void ZoneCache::prepare_folder(const std::vector<ZoneFile>& files) const {
  std::set<std::string> wanted;
  for (const ZoneFile& file : files) wanted.insert(name_of_copy(file.path));
  try {
    if (!fs::exists(folder_ / ".gitignore")) create_file(folder_ / ".gitignore", "*\n");
    for (const fs::path& file : fs::directory_iterator{folder_}) {
      if (file.extension() == kCopyExtension && !wanted.contains(file.filename())) fs::remove(file);
    }
  } catch (const std::runtime_error&) {
    // What cannot be written is done without.
  }
}

world::ParsedZone ZoneCache::parse(const world::ZoneSource& source, const world::ZoneLimits& limits) {
  if (folder_.empty() || !source.in_packs.empty()) {
    ++misses_;
    return world::parse_zone(source, limits);
  }
  const std::uint64_t key = key_of(source, limits);
  if (std::optional<world::ParsedZone> known = read_copy(source, key)) return *std::move(known);

  ++misses_;
  world::ParsedZone parsed = world::parse_zone(source, limits);
  if (use_ == Use::read) return parsed;
  const std::optional<world::CompiledZone> compiled = world::compile_zone(parsed);
  if (!compiled) return parsed;
  write_copy(folder_ / name_of_copy(source.path), copy_of(*compiled, key), source.path);
  // What is made from the copy takes less memory.
  parsed = {};
  return revive(source.path, compiled->structure, compiled->prose);
}

std::optional<world::ParsedZone> ZoneCache::read_copy(const world::ZoneSource& source, std::uint64_t key) {
  constexpr std::size_t kMostGrowth = 64;
  constexpr std::size_t kMostForAnEmptyFile = 4096;
  const fs::path file = folder_ / name_of_copy(source.path);
  try {
    const fs::file_status status = fs::status(file);
    if (!fs::is_regular_file(status)) return std::nullopt;
    const fs::perms excess = status.permissions() & ~most_permissions_for_copy_of(source.path);
    if (excess != fs::perms::none) return std::nullopt;
    const std::string copy = read_file(file, source.bytes.size() * kMostGrowth + kMostForAnEmptyFile);
    CopyHead head;
    if (copy.copy(reinterpret_cast<char*>(&head), sizeof head) < sizeof head) return std::nullopt;
    const std::string_view body = std::string_view{copy}.substr(sizeof head);
    if (head.key != key || head.checksum != checksum_of_copy(copy) || head.structure_size > body.size())
      return std::nullopt;
    return revive(source.path, body.substr(0, head.structure_size), body.substr(head.structure_size));
  } catch (const std::runtime_error&) {
    return std::nullopt;
  }
}

world::ParsedZone ZoneCache::revive(const std::string& path, std::string_view structure,
                                    std::string_view prose) {
  if (const auto kept = arena_ ? arena_->keep(prose) : std::nullopt)
    return world::read_compiled_zone(path, structure, *kept, world::ProseLife::lasting);
  return world::read_compiled_zone(path, structure, prose, world::ProseLife::passing);
}

}  // namespace riffle::server

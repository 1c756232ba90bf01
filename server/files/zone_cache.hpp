#pragma once

#include <atomic>
#include <filesystem>
#include <optional>
#include <vector>

#include "server/files/files.hpp"
#include "server/files/prose_arena.hpp"
#include "world/content/loading/loader.hpp"

namespace riffle::server {

inline constexpr std::string_view kCacheFolder = ".riffle-cache";

/// A compiled copy of each zone file, so that a start parses only those that have changed. It is never the
/// truth: a copy is used only if it is whole, and was made by this build from these very bytes under these
/// limits. Nothing that goes wrong with it is an error.
class ZoneCache {
 public:
  enum class Use : std::uint8_t {
    read,    ///< It writes nothing.
    update,  ///< It replaces the copies that it cannot use, and removes those of files that are gone.
    serve,   ///< The same, and prose is kept in a `ProseArena`. It is for the one start of a server.
  };

  /// A smaller world is parsed in a few hundredths of a second, and has no cache.
  static constexpr std::size_t kLeastBytes = std::size_t{512} << 10U;

  /// The database may be on the same disk, and must never lack room for the sake of a cache.
  static constexpr std::uintmax_t kBytesLeftFree = std::uintmax_t{512} << 20U;

  /// It lies in the first of `homes` where this user can write. `files` are all those of the world. It is
  /// only read if writing it might leave less than `bytes_left_free` on its disk.
  ZoneCache(const std::vector<std::filesystem::path>& homes, const std::vector<ZoneFile>& files, Use use,
            std::uintmax_t bytes_left_free = kBytesLeftFree);

  /// It gives what `world::parse_zone` would. Any thread may call it, for as long as the cache lives.
  [[nodiscard]] ZoneParser parser(const world::ZoneLimits& limits) {
    return [this, limits](const world::ZoneSource& source) { return parse(source, limits); };
  }
  /// How many files it has had to parse.
  [[nodiscard]] std::size_t misses() const { return misses_; }

 private:
  void prepare_folder(const std::vector<ZoneFile>& files) const;
  world::ParsedZone parse(const world::ZoneSource& source, const world::ZoneLimits& limits);
  std::optional<world::ParsedZone> read_copy(const world::ZoneSource& source, std::uint64_t key);
  world::ParsedZone revive(const std::string& path, std::string_view structure, std::string_view prose);

  std::filesystem::path folder_;  ///< Empty if there is no cache.
  Use use_;
  std::optional<ProseArena> arena_;
  std::atomic<std::size_t> misses_ = 0;
};

}  // namespace riffle::server

#pragma once

#include <chrono>
#include <filesystem>
#include <string>
#include <vector>

#include "world/base/units.hpp"
#include "world/engine/boundary/edits.hpp"

namespace riffle::server {

using VersionNumber = world::Id<struct VersionTag, std::uint32_t>;

struct FileVersion {
  VersionNumber number;
  std::string by;  ///< Empty if it was found on disk.
  std::chrono::sys_seconds time;
  std::string change;
  bool was_undone = false;
  world::CharacterId author;  ///< Blank for the console, and if 0.2.0 kept it.
};

/// The states that one file of the zones folder has had, each in a file of its own under `versions` in the
/// data folder. The oldest go once there are too many. Each function throws `std::runtime_error` if the disk
/// fails it.
class Versions {
 public:
  static constexpr std::size_t kMostKept = 200;
  static constexpr std::uintmax_t kMostBytes = std::uintmax_t{32} << 20U;

  Versions(const std::filesystem::path& data, const std::string& file_name)
      : folder_(data / "versions" / file_name) {}

  /// Newest first.
  [[nodiscard]] std::vector<FileVersion> list() const;
  /// Those that `undo` has not taken back.
  [[nodiscard]] std::vector<FileVersion> standing() const;
  [[nodiscard]] std::string text_of(const FileVersion& version) const;

  void add(const world::Rights& by, const std::string& change, const std::string& text) const;
  void mark_as_undone(const FileVersion& version) const;

 private:
  [[nodiscard]] std::filesystem::path file_of(const FileVersion& version) const;

  std::filesystem::path folder_;
};

}  // namespace riffle::server

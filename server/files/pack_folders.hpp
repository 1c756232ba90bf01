#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "server/base/descriptor.hpp"
#include "world/base/embedded_file.hpp"
#include "world/content/loading/loader.hpp"

// Where packs and their files are. These throw `std::runtime_error` with the file's name and the cause.

namespace riffle::server {

inline constexpr std::string_view kPacksFolder = "packs";
/// A file `packs/NAME.shipped` stands for the program's own copy of that pack.
inline constexpr std::string_view kShippedMark = ".shipped";

/// A file of the game or of one of its packs.
struct ZoneFile {
  std::filesystem::path path;
  std::string in_packs;                      ///< As `world::ZoneSource` has it.
  std::optional<std::string_view> built_in;  ///< Its bytes, if they are not to be read from the disk.

  [[nodiscard]] world::ZoneSource read(const world::ZoneLimits& limits) const;
  /// Its path from its pack's folder, such as `help/market.txt`.
  [[nodiscard]] std::string name_in_pack() const { return in_packs.substr(in_packs.find('/') + 1); }
  /// Whether it is a manifest, a zone, a script or a page of help, and so is loaded in a game.
  [[nodiscard]] bool is_loaded_from_pack() const;
};

struct PackFolder {
  std::string name;
  std::filesystem::path path;  ///< For one that is built in, only what messages call it.
  bool is_built_in = false;

  /// In order, without hidden files. It refuses a link that leads out of the folder.
  [[nodiscard]] std::vector<ZoneFile> all_files() const;
  /// Those that a game loads.
  [[nodiscard]] std::vector<ZoneFile> loaded_files() const;
  /// Its `pack.toml`, by itself.
  [[nodiscard]] world::PackDef manifest() const;
};

/// Each is named by its path from the repository's folder `packs`.
std::span<const world::EmbeddedFile> shipped_pack_files();
std::vector<std::string> shipped_pack_names();
std::optional<PackFolder> shipped_pack(const std::string& name);

bool is_pack_folder(const std::filesystem::path& folder);
/// The pack in a folder that may have any name.
PackFolder pack_at(const std::filesystem::path& folder);
/// Those of a zones folder, by name. Whatever has one of the names in `unchecked` is listed even if it is a
/// broken link or a mark of no shipped pack, so that it can be removed.
std::vector<PackFolder> packs_in(const std::filesystem::path& zones,
                                 const std::vector<std::string>& unchecked = {});

/// While a reader holds one, no pack is put in or taken out, so it never reads parts of two versions.
class PacksLock {
 public:
  enum class For : std::uint8_t { reading, changing };
  PacksLock(const std::filesystem::path& zones, For purpose);

 private:
  Descriptor folder_;
};

}  // namespace riffle::server

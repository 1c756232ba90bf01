#include "server/building/shelf.hpp"

#include <algorithm>

#include "world/base/words.hpp"

namespace riffle::server {
namespace {

/// A test may be `ID-anything.play`, and the longest id that fits has it.
std::string zone_owning(const std::filesystem::path& file, const world::WorldDefs& defs) {
  std::string stem = world::lowercase(file.stem().string());
  const bool is_test = world::lowercase(file.extension().string()) == ".play";
  while (!defs.zones.contains(stem)) {
    const std::size_t dash = stem.rfind('-');
    if (!is_test || dash == std::string::npos) return "";
    stem.erase(dash);
  }
  return defs.pack_of(stem) == nullptr ? stem : "";
}

bool is_open_to(const ShelvedFile& file, const world::Rights& rights) {
  if (file.zone.empty())
    return rights.role >= world::Role::builder && (file.has_extension(".lua") || file.has_extension(".play"));
  // DG Scripts cannot be confined to a zone.
  if (file.has_extension(".trg")) return rights.role >= world::Role::builder;
  return rights.cover(file.zone) &&
         (file.is_zones_own() || file.has_extension(".lua") || file.has_extension(".play"));
}

bool is_plain_name(std::string_view name) {
  constexpr std::size_t kLongestName = 80;
  return name.size() <= kLongestName && !name.starts_with('.') &&
         name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-.") == std::string_view::npos;
}

}  // namespace

bool ShelvedFile::has_extension(std::string_view extension) const {
  return world::lowercase(path.extension().string()) == extension;
}

std::vector<ShelvedFile> files_open_to(const world::Rights& rights, const std::filesystem::path& folder,
                                       const world::WorldDefs& defs) {
  std::vector<ShelvedFile> files;
  for (const auto& entry : std::filesystem::directory_iterator{folder}) {
    ShelvedFile file{entry.path(), zone_owning(entry.path(), defs)};
    std::error_code unknown;
    if (!file.name().starts_with('.') && is_open_to(file, rights) && entry.is_regular_file(unknown))
      files.push_back(std::move(file));
  }
  std::ranges::sort(files, {}, &ShelvedFile::path);
  return files;
}

std::optional<ShelvedFile> file_named(std::string_view name, const world::Rights& rights,
                                      const std::filesystem::path& folder, const world::WorldDefs& defs) {
  for (ShelvedFile& file : files_open_to(rights, folder, defs)) {
    if (world::lowercase(file.name()) == world::lowercase(name)) return std::move(file);
  }
  if (!is_plain_name(name)) return std::nullopt;
  ShelvedFile file{folder / name, zone_owning(name, defs), false};
  const bool can_be_made = file.has_extension(".lua") || file.has_extension(".play");
  std::error_code unknown;
  const bool is_taken = std::filesystem::exists(std::filesystem::symlink_status(file.path, unknown));
  return can_be_made && !is_taken && is_open_to(file, rights) ? std::optional{std::move(file)} : std::nullopt;
}

}  // namespace riffle::server

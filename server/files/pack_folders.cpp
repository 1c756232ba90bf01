#include "server/files/pack_folders.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>

#include <algorithm>
#include <map>
#include <set>
#include <stdexcept>

#include "server/files/files.hpp"
#include "server/files/passed_over.hpp"
#include "world/base/words.hpp"
#include "world/content/documents/encoding.hpp"
#include "world/content/loading/pack_reading.hpp"

namespace riffle::server {
namespace {

namespace fs = std::filesystem;

/// So that a folder which was named by mistake is not walked or copied without end.
constexpr std::size_t kMostFilesInPack = 5000;

void require_link_within(const fs::path& link, const PackFolder& pack) {
  std::error_code broken;
  const fs::path target = fs::canonical(link, broken);
  const fs::path way = target.lexically_relative(fs::canonical(pack.path));
  if (broken || *way.begin() == ".." || !fs::is_regular_file(target))
    throw std::runtime_error(fmt::format("{} is a link, and a pack's links can lead only to its own files",
                                         world::printable(link.string())));
}

std::vector<ZoneFile> files_on_disk_of(const PackFolder& pack) {
  std::vector<ZoneFile> files;
  for (auto at = fs::recursive_directory_iterator{pack.path}; at != fs::recursive_directory_iterator{};
       ++at) {
    if (at->path().filename().string().starts_with('.')) {
      at.disable_recursion_pending();
      continue;
    }
    if (at->is_symlink()) require_link_within(at->path(), pack);
    if (!at->is_regular_file()) continue;
    files.push_back({at->path(), (pack.name / at->path().lexically_relative(pack.path)).string()});
    if (files.size() > kMostFilesInPack)
      throw std::runtime_error(fmt::format("{} has more than the {} files that a pack can have",
                                           pack.path.string(), kMostFilesInPack));
  }
  return files;
}

PackFolder pack_marked_by(const fs::path& mark) {
  const std::string name = mark.stem().string();
  if (shipped_pack(name)) return {name, mark.parent_path() / name, true};
  const std::vector<std::string> names = shipped_pack_names();
  throw std::runtime_error(fmt::format("{}: no pack {} is shipped{}", world::printable(mark.string()),
                                       world::in_quotes(name),
                                       world::suggestion(name, {names.begin(), names.end()})));
}

/// It throws for what cannot be read, which must not pass for a pack that has been removed.
bool is_readable_pack(const fs::directory_entry& entry) {
  std::error_code error;
  const bool is_pack = entry.is_directory(error) && fs::exists(entry.path() / world::kPackManifest, error);
  if (error)
    throw std::runtime_error(
        fmt::format("cannot read the pack {}: {}", entry.path().string(), error.message()));
  return is_pack;
}

world::PackDef manifest_from(const world::ZoneSource& source) {
  std::vector<world::Diagnostic> mistakes;
  if (std::optional<world::PackDef> pack = world::read_manifest(source, mistakes)) return *std::move(pack);
  std::string report = with_excerpts(mistakes, {source});
  throw std::runtime_error(report.erase(report.find_last_not_of('\n') + 1));
}

}  // namespace

world::ZoneSource ZoneFile::read(const world::ZoneLimits& limits) const {
  return {path.string(), built_in ? std::string{*built_in} : read_file(path, limits.file_bytes), in_packs};
}

bool ZoneFile::is_loaded_from_pack() const {
  const std::string name = name_in_pack();
  const auto depth = std::ranges::count(name, '/');
  if (depth == 0) return is_name_of_zone_file(name) && !is_stray_copy(path);
  return name.starts_with("help/") && depth <= 2 && world::lowercase(name).ends_with(".txt");
}

std::vector<ZoneFile> PackFolder::all_files() const {
  std::vector<ZoneFile> files;
  if (is_built_in) {
    for (const world::EmbeddedFile& file : shipped_pack_files()) {
      if (file.name.starts_with(name + "/"))
        files.push_back({path / file.name.substr(name.size() + 1), std::string{file.name}, file.bytes});
    }
  } else {
    try {
      files = files_on_disk_of(*this);
    } catch (const fs::filesystem_error& error) {
      throw std::runtime_error(
          fmt::format("cannot read the pack {}: {}", path.string(), error.code().message()));
    }
  }
  std::ranges::sort(files, {}, &ZoneFile::in_packs);
  return files;
}

std::vector<ZoneFile> PackFolder::loaded_files() const {
  std::vector<ZoneFile> files = all_files();
  std::erase_if(files, [](const ZoneFile& file) { return !file.is_loaded_from_pack(); });
  return files;
}

world::PackDef PackFolder::manifest() const {
  for (const ZoneFile& file : all_files()) {
    if (file.name_in_pack() == world::kPackManifest) return manifest_from(file.read({}));
  }
  throw std::runtime_error(
      fmt::format("{} has no file {}, so it is no pack", path.string(), world::kPackManifest));
}

std::vector<std::string> shipped_pack_names() {
  std::set<std::string> names;
  for (const world::EmbeddedFile& file : shipped_pack_files()) {
    const fs::path path{file.name};
    const bool is_manifest =
        path.filename() == world::kPackManifest && std::ranges::count(file.name, '/') == 1;
    if (is_manifest) names.insert(path.parent_path().string());
  }
  return {names.begin(), names.end()};
}

std::optional<PackFolder> shipped_pack(const std::string& name) {
  if (std::ranges::count(shipped_pack_names(), name) == 0) return std::nullopt;
  return PackFolder{name, fs::path{kPacksFolder} / name, true};
}

bool is_pack_folder(const fs::path& folder) {
  std::error_code unknown;
  return fs::is_regular_file(folder / world::kPackManifest, unknown);
}

PackFolder pack_at(const fs::path& folder) {
  PackFolder pack{.name = "pack", .path = folder};
  if (!is_pack_folder(folder))
    throw std::runtime_error(fmt::format("{} has no file {}, so it is no pack",
                                         world::printable(folder.string()), world::kPackManifest));
  pack.name = pack.manifest().name;
  return pack;
}

std::vector<PackFolder> packs_in(const fs::path& zones, const std::vector<std::string>& unchecked) {
  const fs::path folder = zones / kPacksFolder;
  std::error_code error;
  if (!fs::is_directory(folder, error)) return {};
  std::map<std::string, PackFolder> by_name;
  for (const fs::directory_entry& entry : fs::directory_iterator{folder, error}) {
    const std::string name = entry.path().filename().string();
    if (name.starts_with('.')) continue;
    const std::string stem = entry.path().stem().string();
    const bool is_unchecked = std::ranges::count(unchecked, stem) > 0;
    // A folder comes before a mark of the same name.
    if (entry.path().extension() == kShippedMark) {
      by_name.emplace(stem,
                      is_unchecked ? PackFolder{stem, folder / stem, true} : pack_marked_by(entry.path()));
    } else if (world::is_pack_name(name) &&
               ((is_unchecked && entry.is_symlink()) || is_readable_pack(entry))) {
      by_name[name] = {name, entry.path()};
    }
  }
  if (error)
    throw std::runtime_error(
        fmt::format("cannot read the packs in {}: {}", folder.string(), error.message()));
  std::vector<PackFolder> packs;
  packs.reserve(by_name.size());
  for (auto& [name, pack] : by_name) packs.push_back(std::move(pack));
  return packs;
}

// A file system with no locks leaves only the renames, each of which is whole.
PacksLock::PacksLock(const fs::path& zones, For purpose)
    : folder_(::open((zones / kPacksFolder).c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)) {
  if (!folder_) return;
  while (::flock(folder_.number(), purpose == For::reading ? LOCK_SH : LOCK_EX) != 0 && errno == EINTR) {
  }
}

}  // namespace riffle::server

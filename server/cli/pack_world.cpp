#include "server/cli/pack_world.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <stdexcept>

#include "server/files/files.hpp"
#include "world/content/documents/encoding.hpp"
#include "world/content/loading/pack_reading.hpp"

namespace riffle::server {
namespace {

namespace fs = std::filesystem;

class NeedFinder {
 public:
  NeedFinder(const std::vector<PackFolder>& chosen, const std::vector<PackFolder>& present)
      : chosen_(chosen) {
    for (const PackFolder& pack : present) {
      if (std::ranges::count(chosen, pack.name, &PackFolder::name) == 0) seen_.insert(pack.name);
    }
  }

  std::vector<PackFolder> find_all() {
    for (const PackFolder& pack : chosen_) add(pack);
    return std::move(found_);
  }

 private:
  void add(const PackFolder& pack) {
    if (!seen_.insert(pack.name).second) return;
    const world::PackDef manifest = pack.manifest();
    for (const auto& [name, at] : manifest.needs) {
      if (!seen_.contains(name)) add(needed_by(pack, name));
    }
    found_.push_back(pack);
  }

  [[nodiscard]] PackFolder needed_by(const PackFolder& pack, const std::string& name) const {
    if (const auto own = std::ranges::find(chosen_, name, &PackFolder::name); own != chosen_.end())
      return *own;
    const fs::path beside = (pack.path / ".." / name).lexically_normal();
    if (!pack.is_built_in && is_pack_folder(beside)) return {name, beside};
    if (std::optional<PackFolder> shipped = shipped_pack(name)) return *std::move(shipped);
    throw std::runtime_error(fmt::format("the pack {} needs the pack {}, which is neither shipped nor in {}",
                                         world::in_quotes(pack.name), world::in_quotes(name),
                                         beside.string()));
  }

  const std::vector<PackFolder>& chosen_;
  std::set<std::string> seen_;
  std::vector<PackFolder> found_;
};

/// A game may have a zone called `pack`. That file has no `version`.
bool holds_a_manifest(const fs::path& folder) {
  if (!is_pack_folder(folder)) return false;
  const fs::path whole = fs::weakly_canonical(fs::absolute(folder));
  if (whole.parent_path().filename() == kPacksFolder) return true;
  const std::string text = read_file(folder / world::kPackManifest, world::ZoneLimits{}.file_bytes);
  std::vector<world::Diagnostic> ignored;
  world::Findings findings{"", ignored};
  const std::optional<world::Node> root = world::parse_toml(world::to_utf8(text), findings);
  return !root || root->find("version") != nullptr;
}

}  // namespace

std::optional<fs::path> pack_holding(const fs::path& path) {
  const fs::path folder = fs::is_directory(path) ? path : path.parent_path() / ".";
  const fs::path whole = fs::weakly_canonical(fs::absolute(folder));
  fs::path pack = folder;
  if (whole.filename() == kTestsOfPack) {
    pack = folder / "..";
  } else if (whole.parent_path().filename() == kTestsOfPack && !is_pack_folder(folder)) {
    pack = folder / "../..";
  }
  pack = pack.lexically_normal();
  if (!pack.has_filename() && pack.has_relative_path()) pack = pack.parent_path();
  if (!holds_a_manifest(pack)) return std::nullopt;
  return pack;
}

std::vector<PackFolder> with_needed_packs(const std::vector<PackFolder>& packs,
                                          const std::vector<PackFolder>& present) {
  return NeedFinder{packs, present}.find_all();
}

std::vector<world::ZoneSource> read_world_of_pack(const fs::path& pack, const fs::path& variant,
                                                  const world::ZoneLimits& limits) {
  const fs::path tests = pack / kTestsOfPack;
  std::vector<fs::path> folders;
  if (fs::is_directory(tests)) folders.push_back(tests);
  if (std::error_code missing; !variant.empty() && fs::equivalent(variant / "..", tests, missing))
    folders.push_back(variant);

  std::vector<PackFolder> packs{pack_at(pack)};
  std::map<fs::path, fs::path> zones_by_name;
  for (const fs::path& folder : folders) {
    for (const fs::path& file : zone_files_in(folder)) zones_by_name[file.filename()] = file;
    std::ranges::move(packs_in(folder), std::back_inserter(packs));
  }

  std::vector<world::ZoneSource> sources;
  sources.reserve(zones_by_name.size());
  for (const auto& [name, file] : zones_by_name) sources.push_back(ZoneFile{file}.read(limits));
  for (const PackFolder& one : with_needed_packs(packs)) {
    for (const ZoneFile& file : one.loaded_files()) sources.push_back(file.read(limits));
  }
  return sources;
}

}  // namespace riffle::server

#include "server/cli/pack_commands.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <deque>
#include <stdexcept>

#include "server/building/pack_summary.hpp"
#include "server/building/zone_set.hpp"
#include "server/cli/pack_world.hpp"
#include "server/config/configure.hpp"
#include "server/files/files.hpp"
#include "server/files/pack_copy.hpp"
#include "world/base/words.hpp"
#include "world/content/documents/encoding.hpp"
#include "world/content/loading/pack_options.hpp"
#include "world/content/loading/pack_reading.hpp"

namespace riffle::server {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kHowToReload =
    "If the server is running, and does not watch its zones: riffle ctl reload\n";

const PackFolder* pack_among(const std::vector<PackFolder>& packs, const std::string& name) {
  const auto found = std::ranges::find(packs, name, &PackFolder::name);
  return found != packs.end() ? &*found : nullptr;
}

const PackFolder& pack_of_game(const std::vector<PackFolder>& present, const std::string& name) {
  if (const PackFolder* pack = pack_among(present, name)) return *pack;
  std::vector<std::string_view> names;
  names.reserve(present.size());
  for (const PackFolder& pack : present) names.emplace_back(pack.name);
  throw std::runtime_error(
      fmt::format("the game has no pack {}{}", world::in_quotes(name), world::suggestion(name, names)));
}

PackFolder pack_offered_as(const std::string& word) {
  if (std::optional<PackFolder> shipped = shipped_pack(word)) return *std::move(shipped);
  if (std::error_code unknown; fs::is_directory(word, unknown)) return pack_at(word);
  const std::vector<std::string> names = shipped_pack_names();
  const std::string hint = world::suggestion(word, {names.begin(), names.end()});
  throw std::runtime_error(fmt::format("{} is neither a shipped pack nor a folder{}", world::in_quotes(word),
                                       hint.empty() ? "; to list the packs: riffle packs" : hint));
}

/// The game's own files, and those of its packs but for `left_out`. Those are not read, so they may be
/// broken.
std::vector<ZoneFile> files_of_game_without(const fs::path& zones, const std::vector<PackFolder>& left_out) {
  std::vector<ZoneFile> files;
  for (fs::path& path : zone_files_in(zones)) files.push_back({std::move(path)});
  std::vector<std::string> names;
  names.reserve(left_out.size());
  for (const PackFolder& pack : left_out) names.push_back(pack.name);
  for (const PackFolder& pack : packs_in(zones, names)) {
    if (pack_among(left_out, pack.name) == nullptr)
      std::ranges::move(pack.loaded_files(), std::back_inserter(files));
  }
  return files;
}

world::LoadedZones load_or_refuse(const Settings& settings, const std::vector<ZoneFile>& files) {
  constexpr std::string_view kRefusal = "Nothing was changed, since the game would not load.\n";
  try {
    return try_zones(settings, files);
  } catch (const Mistakes& mistakes) {
    throw Mistakes(fmt::format("{}{}", mistakes.what(), kRefusal));
  } catch (const std::runtime_error& error) {
    throw Mistakes(fmt::format("riffle: {}\n{}", error.what(), kRefusal));
  }
}

void print_additions(const world::WorldDefs& defs, const world::PackDef& pack) {
  if (!pack.description.empty()) fmt::print("  {}\n", pack.description);
  for (const auto& [heading, names] : additions_of(defs, pack))
    fmt::print("  {:<10}{}\n", fmt::format("{}:", heading), world::printable(names));
}

void print_kept_folders(const std::map<std::string, fs::path>& kept) {
  for (const auto& [name, folder] : kept)
    fmt::print("The old folder of {} had changes of yours, and is now {}.\n", name, folder.string());
}

/// One pack on its way into a game.
struct PackArrival {
  PackFolder source;
  std::string version;
  std::optional<std::string> old_version;  ///< It is empty if the old manifest cannot be read.
  PackReceipt receipt;
  PackMerge merge;
  bool changes_nothing = false;
};

std::string version_or_nothing(const PackFolder& pack) {
  try {
    return pack.manifest().version;
  } catch (const std::runtime_error&) {
    return "";
  }
}

void plan_update(PackArrival& arrival, const PackFolder& old, const Settings& settings) {
  const std::string& name = old.name;
  if (world::parse_version(*arrival.old_version) > world::parse_version(arrival.version))
    throw std::runtime_error(
        fmt::format("the game has {} {}, which is later than {}; to go back, add --force", name,
                    *arrival.old_version, arrival.version));
  if (old.is_built_in) return;
  const PackContents present = contents_of(old, settings.zone_limits);
  const PackReceipt receipt = receipt_in(old.path);
  arrival.merge = merge_update(present, receipt, arrival.merge.contents);
  if (!arrival.merge.conflicts.empty())
    throw std::runtime_error(fmt::format(
        "nothing was changed, since both you and {} {} have changed {}. With --force the pack replaces all "
        "your changes, and the old folder is kept",
        name, arrival.version, world::listed(arrival.merge.conflicts)));
  arrival.changes_nothing = receipt == arrival.receipt && present == arrival.merge.contents;
}

PackArrival plan_arrival(const PackFolder& source, const PackFolder* old, bool is_forced,
                         const Settings& settings) {
  PackArrival arrival{.source = source, .version = source.manifest().version};
  arrival.merge.contents = contents_of(source, settings.zone_limits);
  arrival.receipt = receipt_for(arrival.merge.contents, source.is_built_in);
  if (old == nullptr) return arrival;
  if (std::error_code missing; !source.is_built_in && fs::equivalent(source.path, old->path, missing))
    throw std::runtime_error(fmt::format("{} is the game's own copy of that pack", source.path.string()));
  arrival.old_version = version_or_nothing(*old);
  if (!is_forced) plan_update(arrival, *old, settings);
  return arrival;
}

/// The files point into `arrival`, so that what is checked is what will be written.
void add_files_to_load(const PackArrival& arrival, const fs::path& zones, std::vector<ZoneFile>& files) {
  const PackFolder& pack = arrival.source;
  for (const auto& [name, bytes] : arrival.merge.contents) {
    const bool is_admins = std::ranges::count(arrival.merge.kept, name) > 0;
    const fs::path folder = is_admins ? zones / kPacksFolder / pack.name : pack.path;
    ZoneFile file{folder / name, fmt::format("{}/{}", pack.name, name), bytes};
    if (file.is_loaded_from_pack()) files.push_back(std::move(file));
  }
}

void print_arrival(const PackArrival& arrival, const world::WorldDefs& defs, const fs::path& zones) {
  const world::PackDef& pack = *defs.packs.at(arrival.source.name);
  const fs::path folder = zones / kPacksFolder / pack.name;
  if (arrival.changes_nothing) return fmt::print("The game has {} {} already.\n", pack.name, pack.version);
  fmt::print("{} {} {} in {}.\n", arrival.old_version ? "Updated to" : "Added", pack.name, pack.version,
             folder.string());
  print_additions(defs, pack);
  std::vector<std::string> options;
  for (const auto& [name, option] : pack.options) options.push_back(world::printable(name));
  if (!options.empty())
    fmt::print("  Options:  {}; to see them: riffle packs {}\n", fmt::join(options, ", "), pack.name);
  if (arrival.merge.contents.contains("README.md"))
    fmt::print("  Read:     {}\n", (folder / "README.md").string());
  if (!arrival.merge.kept.empty())
    fmt::print("  Your changes to {} stand.\n", world::listed(arrival.merge.kept));
}

std::vector<PackFolder> packs_to_add(const PackRequest& request, const std::vector<PackFolder>& present) {
  std::vector<PackFolder> chosen;
  for (const std::string& word : request.packs) {
    PackFolder pack = pack_offered_as(word);
    const PackFolder* namesake = pack_among(chosen, pack.name);
    if (namesake != nullptr && namesake->path != pack.path)
      throw std::runtime_error(fmt::format("two of those are packs called {}", world::in_quotes(pack.name)));
    chosen.push_back(std::move(pack));
  }
  for (const PackFolder& pack : present) {
    if (!request.updates_all || pack.is_built_in || !receipt_in(pack.path).is_of_shipped_pack) continue;
    if (std::optional<PackFolder> shipped = shipped_pack(pack.name)) chosen.push_back(*std::move(shipped));
  }
  return with_needed_packs(chosen, present);
}

void refuse_if_needed(const std::vector<PackFolder>& leaving, const std::vector<PackFolder>& present) {
  for (const PackFolder& pack : present) {
    if (pack_among(leaving, pack.name) != nullptr) continue;
    const world::PackDef manifest = pack.manifest();
    for (const auto& [needed, at] : manifest.needs) {
      if (pack_among(leaving, needed) != nullptr)
        throw std::runtime_error(
            fmt::format("the pack {0} needs {1}; to remove both: riffle remove {0} {1}", pack.name, needed));
    }
  }
}

std::string state_of_pack(const PackFolder& pack, const Settings& settings) {
  if (pack.is_built_in) return "follows the program";
  const PackReceipt receipt = receipt_in(pack.path);
  if (receipt.hashes.empty()) return "copied by hand";
  std::vector<std::string> notes;
  const std::optional<PackFolder> shipped = shipped_pack(pack.name);
  if (receipt.is_of_shipped_pack && shipped && receipt_for(contents_of(*shipped, {}), true) != receipt)
    notes.push_back(fmt::format("can be updated to {}", shipped->manifest().version));
  if (const auto edited = edited_files(contents_of(pack, settings.zone_limits), receipt); !edited.empty())
    notes.push_back("you have changed " + world::listed(edited));
  return fmt::format("{}", fmt::join(notes, "; "));
}

void print_pack_in_list(const world::PackDef& pack, const std::string& state) {
  fmt::print("  {:<10} {:<7} {}\n", pack.name, pack.version, pack.description);
  if (!state.empty()) fmt::print("  {:<18} ({})\n", "", state);
}

}  // namespace

int add_packs(const PackRequest& request, const Settings& settings) {
  const std::vector<PackFolder> present = packs_in(settings.zones);
  const std::vector<PackFolder> sources = packs_to_add(request, present);
  if (sources.empty()) {
    fmt::print("The game has no copy of a shipped pack to update.\n");
    return 0;
  }
  std::deque<PackArrival> arrivals;
  std::vector<ZoneFile> files = files_of_game_without(settings.zones, sources);
  for (const PackFolder& source : sources) {
    arrivals.push_back(plan_arrival(source, pack_among(present, source.name), request.is_forced, settings));
    add_files_to_load(arrivals.back(), settings.zones, files);
  }
  const world::LoadedZones loaded = load_or_refuse(settings, files);

  PackChanges changes{settings.zones};
  for (const PackArrival& arrival : arrivals) {
    if (!arrival.changes_nothing) changes.put(arrival.source.name, arrival.merge.contents, arrival.receipt);
  }
  const auto kept = changes.commit();
  for (const PackArrival& arrival : arrivals) print_arrival(arrival, *loaded.defs, settings.zones);
  print_kept_folders(kept);
  if (!std::ranges::all_of(arrivals, &PackArrival::changes_nothing)) fmt::print("{}", kHowToReload);
  return 0;
}

int remove_packs(const PackRequest& request, const Settings& settings) {
  const std::vector<PackFolder> present = packs_in(settings.zones, request.packs);
  std::vector<PackFolder> leaving;
  for (const std::string& name : request.packs) {
    if (pack_among(leaving, name) == nullptr) leaving.push_back(pack_of_game(present, name));
  }
  if (!request.is_forced) {
    refuse_if_needed(leaving, present);
    load_or_refuse(settings, files_of_game_without(settings.zones, leaving));
  }
  PackChanges changes{settings.zones};
  for (const PackFolder& pack : leaving) changes.remove(pack.name);
  const auto kept = changes.commit();
  for (const PackFolder& pack : leaving)
    fmt::print("Removed {}. What it has saved sleeps, and wakes if it is added again.\n", pack.name);
  print_kept_folders(kept);
  fmt::print("{}", kHowToReload);
  return 0;
}

int list_packs(const Settings* settings) {
  const std::vector<PackFolder> present =
      settings != nullptr ? packs_in(settings->zones) : std::vector<PackFolder>{};
  if (settings != nullptr) {
    fmt::print("{}\n", present.empty() ? "The game has no packs." : "The game has:");
    for (const PackFolder& pack : present)
      print_pack_in_list(pack.manifest(), state_of_pack(pack, *settings));
  }
  std::vector<std::string> others = shipped_pack_names();
  std::erase_if(others, [&](const std::string& name) { return pack_among(present, name) != nullptr; });
  if (!others.empty()) fmt::print("These are shipped, and riffle add NAME adds one:\n");
  for (const std::string& name : others) print_pack_in_list(pack_offered_as(name).manifest(), "");
  return 0;
}

int show_pack(const std::string& name, const Settings& settings) {
  const std::vector<PackFolder> present = packs_in(settings.zones);
  if (pack_among(present, name) == nullptr && shipped_pack(name))
    throw std::runtime_error(fmt::format("the game does not have {0}; to add it: riffle add {0}", name));
  pack_of_game(present, name);
  const world::LoadedZones loaded = try_zones(settings, files_of_world(settings.zones));
  const world::PackDef& pack = *loaded.defs->packs.at(name);
  fmt::print("{} {}\n", pack.name, pack.version);
  print_additions(*loaded.defs, pack);
  if (pack.options.empty()) return 0;
  fmt::print("\nIts options, as any zone file of the game can set them:\n\n[packs.{}]\n", pack.name);
  for (const auto& [key, option] : pack.options) {
    if (!option.help.empty()) fmt::print("# {}\n", option.help);
    fmt::print("{} = {}\n", world::printable(key), world::value_as_toml(option.value));
  }
  return 0;
}

}  // namespace riffle::server

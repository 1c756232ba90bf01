#include "server/building/zone_set.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <thread>

#include "server/config/configure.hpp"
#include "server/files/files.hpp"
#include "server/files/passed_over.hpp"
#include "server/files/side_by_side.hpp"
#include "server/log/log.hpp"
#include "world/base/words.hpp"
#include "world/content/loading/pack_options.hpp"
#include "world/content/loading/spawn_limits.hpp"
#include "world/content/loading/zone_format.hpp"
#include "world/scripting/lua/checking.hpp"

namespace riffle::server {
namespace {

std::string zone_id_of(const std::filesystem::path& file) { return world::lowercase(file.stem().string()); }

ParsedFile::Bytes bytes_to_keep(const Settings& settings) {
  return settings.record.empty() ? ParsedFile::Bytes::dropped : ParsedFile::Bytes::kept;
}

ParsedFiles read_files(const Settings& settings, const std::vector<ZoneFile>& paths, const ParsedFiles& known,
                       const ZoneParser& parse) {
  std::map<std::string_view, std::shared_ptr<const ParsedFile>> by_path;
  for (const auto& file : known) by_path.emplace(file->path(), file);
  // Once people are playing, a reload takes only one processor.
  const unsigned threads = known.empty() ? std::thread::hardware_concurrency() : 1;

  ParsedFiles files(paths.size());
  side_by_side(paths.size(), threads, [&](std::size_t index) {
    world::ZoneSource source = paths[index].read(settings.zone_limits);
    if (const auto old = by_path.find(source.path);
        old != by_path.end() && old->second->was_made_from(source.bytes)) {
      files[index] = old->second;
    } else {
      world::ParsedZone parsed = parse(source);
      files[index] =
          std::make_shared<const ParsedFile>(std::move(source), std::move(parsed), bytes_to_keep(settings));
    }
  });
  return files;
}

/// A pack is read again whole, by its own name or by that of one of its zones.
ParsedFiles with_one_read_again(const Settings& settings, const ZoneSet& current, const std::string& zone) {
  const ParsedFiles& known = current.files;
  const world::PackDef* owner = current.defs->pack_of(zone);
  std::string pack = owner != nullptr ? owner->name : zone;
  if (owner == nullptr && current.defs->zone(zone)) pack.clear();
  const auto is_meant = [&](const std::filesystem::path& path, std::string_view its_pack) {
    return its_pack.empty() ? zone_id_of(path) == zone : its_pack == pack;
  };
  std::vector<ZoneFile> paths = files_of_world(settings.zones);
  std::erase_if(paths, [&](const ZoneFile& file) {
    return !is_meant(file.path, file.in_packs.substr(0, file.in_packs.find('/')));
  });
  ParsedFiles files = known;
  std::erase_if(files, [&](const auto& file) { return is_meant(file->path(), file->pack()); });
  if (paths.empty() && files.size() == known.size()) {
    std::vector<std::string> ids;
    for (const auto& file : known)
      ids.push_back(file->pack().empty() ? zone_id_of(file->path()) : file->pack());
    throw std::runtime_error(fmt::format("there is no zone {}{}", world::in_quotes(zone),
                                         world::suggestion(zone, {ids.begin(), ids.end()})));
  }
  std::ranges::move(read_files(settings, paths, known, parser_within(settings.zone_limits)),
                    std::back_inserter(files));
  return files;
}

world::LoadedZones link_files(const Settings& settings, const ParsedFiles& files) {
  std::vector<world::ParsedZone> parsed;
  parsed.reserve(files.size());
  for (const auto& file : files) parsed.push_back(file->to_link());
  world::LoadedZones loaded = world::link_zones(std::move(parsed));
  world::check_scripts(loaded, settings.game);
  return loaded;
}

void check_places(const Settings& settings, const world::WorldDefs& defs) {
  if (std::ranges::none_of(defs.zones, [](const auto& zone) { return zone.second->has_places(); }))
    throw std::runtime_error("no zone has a place to stand in");
  for (const auto& [key, written] :
       {std::pair{"start", settings.game.start}, std::pair{"home", settings.game.home}}) {
    if (const auto place = defs.place(written); place && is_closed(defs, *defs.zone(place->zone)))
      throw std::runtime_error(fmt::format(
          "the zone {} cannot be closed, since the setting \"{}\" leads there", place->zone, key));
    if (written.empty() || defs.place(written) || settings.places_are_optional) continue;
    std::vector<std::string> places;
    for (const auto& [id, zone] : defs.zones) {
      places.push_back(id);
      for (const world::RoomDef& room : zone->rooms) places.push_back(id + ":" + room.id);
    }
    throw std::runtime_error(fmt::format("the setting \"{}\" names no place: {}{}", key,
                                         world::in_quotes(written),
                                         world::suggestion(written, {places.begin(), places.end()})));
  }
}

/// A zone from before these limits has to go on opening. So at start-up one that is over them is only warned
/// of, unless it could never be held, and a reload lets it be for as long as it is over and unedited.
std::vector<world::Diagnostic> check_spawns(const Settings& settings, const world::WorldDefs& defs,
                                            const ZoneSet& current) {
  constexpr std::size_t kMostThatCanBeHeld = 5'000'000;
  const world::ZoneLimits& limits = settings.zone_limits;
  const auto is_excused = [&](const world::ZoneDef& zone) {
    if (!current.defs) return world::things_spawned_by(defs, zone) <= kMostThatCanBeHeld;
    const auto before = current.defs->zone(zone.id);
    return before && before->fingerprint == zone.fingerprint &&
           world::things_spawned_by(defs, zone) <= world::things_spawned_by(*current.defs, *before);
  };
  std::vector<world::Diagnostic> refusals;
  for (const auto& [id, zone] : defs.zones) {
    std::optional<world::Diagnostic> excess = world::check_spawn_limits(defs, *zone, limits);
    if (!excess) continue;
    if (is_excused(*zone)) {
      excess->severity = world::Severity::warning;
      if (!current.defs)
        log::warn("{}; it is loaded all the same, and may hold players up", world::to_string(*excess));
    } else {
      refusals.push_back(*std::move(excess));
    }
  }
  return refusals;
}

/// What `check` would say of an imported world's files now, and did not say before.
std::vector<world::Diagnostic> new_warnings_of_rulesets(const world::WorldDefs& before,
                                                        const world::WorldDefs& now) {
  std::multiset<std::pair<std::string, std::string>> known;
  for (const world::Diagnostic& one : world::lint_for_rulesets(before)) known.emplace(one.file, one.message);
  std::vector<world::Diagnostic> news;
  for (world::Diagnostic& one : world::lint_for_rulesets(now)) {
    if (!known.extract({one.file, one.message})) news.push_back(std::move(one));
  }
  return news;
}

void keep_sources(const Settings& settings, ZoneSet& zones) {
  if (settings.record.empty()) return;
  for (const auto& file : zones.files) zones.sources.push_back(file->source().value());
}

bool is_unchanged(const world::WorldDefs& before, const std::string& name, const world::Script& script) {
  const world::Script* old = find_in(before.scripts, name);
  return old != nullptr && *old == script;
}

std::vector<std::string> changed_trigger_files(const ParsedFiles& before, const ParsedFiles& after) {
  const auto by_name = [](const ParsedFiles& files) {
    std::map<std::string, const ParsedFile*> found;
    for (const auto& file : files) {
      if (file->pack().empty() && world::lowercase(file->path()).ends_with(".trg"))
        found[zone_id_of(file->path()) + ".trg"] = file.get();
    }
    return found;
  };
  auto old_files = by_name(before);
  std::vector<std::string> changed;
  for (const auto& [name, file] : by_name(after)) {
    if (const auto old = old_files.extract(name); !old || old.mapped() != file)
      changed.push_back(old ? name : name + " (new)");
  }
  for (const auto& [name, file] : old_files) changed.push_back(name + " (removed)");
  return changed;
}

std::vector<std::string> changed_packs(const ZoneSet& before, const ZoneSet& after) {
  const auto by_pack = [](const ParsedFiles& files) {
    std::map<std::string, std::set<const ParsedFile*>> found;
    for (const auto& file : files) {
      if (!file->pack().empty()) found[file->pack()].insert(file.get());
    }
    return found;
  };
  auto old_packs = by_pack(before.files);
  std::vector<std::string> changed;
  for (const auto& [name, files] : by_pack(after.files)) {
    if (const auto old = old_packs.extract(name); !old || old.mapped() != files)
      changed.push_back(fmt::format("the pack {}{}", name, old ? "" : " (new)"));
  }
  for (const auto& [name, files] : old_packs) changed.push_back(fmt::format("the pack {} (removed)", name));
  return changed;
}

ParsedFiles read_folder_again(const Settings& settings, const ZoneSet& current, const std::string& only) {
  const PacksLock lock{settings.zones, PacksLock::For::reading};
  if (!only.empty()) return with_one_read_again(settings, current, only);
  return read_files(settings, files_of_world(settings.zones), current.files,
                    parser_within(settings.zone_limits));
}

ParsedFiles read_folder_through_cache(const Settings& settings, ZoneCache::Use use) {
  const PacksLock lock{settings.zones, PacksLock::For::reading};
  const std::vector<ZoneFile> paths = files_of_world(settings.zones);
  ZoneCache cache{{settings.zones, settings.data}, paths, use};
  return read_files(settings, paths, {}, cache.parser(settings.zone_limits));
}

ZoneSet checked_set(const Settings& settings, ParsedFiles files, const ZoneSet& current,
                    const std::string& only) {
  ZoneSet zones{std::move(files)};
  const world::LoadedZones loaded = link_files(settings, zones.files);
  if (!loaded.ok()) throw Mistakes(report_on(loaded.diagnostics, zones.files));
  check_places(settings, *loaded.defs);
  if (const auto refusals = check_spawns(settings, *loaded.defs, current); !refusals.empty())
    throw Mistakes(report_on(refusals, zones.files));
  zones.defs = loaded.defs;
  if (only.empty()) zones.warnings = passed_over_in(settings.zones);
  for (const auto& [name, script] : loaded.defs->scripts) {
    if (current.defs && is_unchanged(*current.defs, name, *script)) continue;
    std::ranges::copy_if(loaded.diagnostics, std::back_inserter(zones.warnings),
                         [&](const world::Diagnostic& one) { return one.file == script->file; });
  }
  std::ranges::copy_if(loaded.diagnostics, std::back_inserter(zones.warnings), world::is_of_absent_pack);
  if (current.defs && zones.files != current.files)
    std::ranges::move(new_warnings_of_rulesets(*current.defs, *loaded.defs),
                      std::back_inserter(zones.warnings));
  keep_sources(settings, zones);
  return zones;
}

}  // namespace

world::LoadedZones linked_again(const Settings& settings, const ZoneSet& zones) {
  return link_files(settings, zones.files);
}

world::LoadedZones try_zones(const Settings& settings, const std::vector<ZoneFile>& files) {
  const ParsedFiles parsed = read_files(settings, files, {}, parser_within(settings.zone_limits));
  world::LoadedZones loaded = link_files(settings, parsed);
  if (!loaded.ok()) {
    std::erase_if(loaded.diagnostics,
                  [](const world::Diagnostic& one) { return one.severity != world::Severity::error; });
    throw Mistakes(report_on(loaded.diagnostics, parsed));
  }
  check_places(settings, *loaded.defs);
  for (const auto& [id, zone] : loaded.defs->zones) {
    if (loaded.defs->pack_of(id) == nullptr) continue;
    if (const auto excess = world::check_spawn_limits(*loaded.defs, *zone, settings.zone_limits))
      throw Mistakes(report_on({*excess}, parsed));
  }
  return loaded;
}

ZoneSet read_zones(const Settings& settings, ZoneCache::Use use) {
  return checked_set(settings, read_folder_through_cache(settings, use), {}, {});
}

ZoneSet read_zones(const Settings& settings, const ZoneSet& current, const std::string& only) {
  return checked_set(settings, read_folder_again(settings, current, only), current, only);
}

Draft draft_with(const Settings& settings, const ZoneSet& current, const world::ZoneSource& source) {
  Draft draft{.zones = {.files = current.files}};
  ParsedFiles& files = draft.zones.files;
  auto place = std::ranges::find(files, source.path, &ParsedFile::path);
  if (place == files.end()) place = files.emplace(place);
  *place = std::make_shared<const ParsedFile>(source, world::parse_zone(source, settings.zone_limits),
                                              bytes_to_keep(settings));
  draft.loaded = link_files(settings, files);
  draft.zones.defs = draft.loaded.defs;
  if (!draft.loaded.ok()) return draft;

  std::ranges::move(check_spawns(settings, *draft.loaded.defs, current),
                    std::back_inserter(draft.loaded.diagnostics));
  try {
    check_places(settings, *draft.loaded.defs);
  } catch (const std::runtime_error& error) {
    draft.loaded.diagnostics.push_back({.file = source.path, .message = error.what()});
  }
  keep_sources(settings, draft.zones);
  return draft;
}

std::string report_on(const std::vector<world::Diagnostic>& diagnostics, const ParsedFiles& files) {
  std::set<std::string_view> named;
  for (const world::Diagnostic& diagnostic : diagnostics) named.insert(diagnostic.file);
  std::vector<world::ZoneSource> sources;
  for (const auto& file : files) {
    if (!named.contains(file->path())) continue;
    if (std::optional<world::ZoneSource> source = file->source()) sources.push_back(*std::move(source));
  }
  return with_excerpts(diagnostics, sources);
}

std::string summary_of(const ZoneSet& old_zones, const ZoneSet& new_zones) {
  const world::WorldDefs& before = *old_zones.defs;
  const world::WorldDefs& after = *new_zones.defs;
  std::vector<std::string> changed = changed_packs(old_zones, new_zones);
  for (const auto& [id, zone] : after.zones) {
    if (after.pack_of(id) != nullptr) continue;
    if (const auto old = before.zone(id); !old || old->fingerprint != zone->fingerprint)
      changed.push_back(id + (old ? "" : " (new)"));
  }
  for (const auto& [id, zone] : before.zones) {
    if (!after.zones.contains(id) && before.pack_of(id) == nullptr) changed.push_back(id + " (removed)");
  }
  for (const auto& [name, script] : after.scripts) {
    if (script->pack.empty() && !is_unchanged(before, name, *script))
      changed.push_back(name + (before.scripts.contains(name) ? ".lua" : ".lua (new)"));
  }
  for (const auto& [name, script] : before.scripts) {
    if (script->pack.empty() && !after.scripts.contains(name)) changed.push_back(name + ".lua (removed)");
  }
  std::ranges::move(changed_trigger_files(old_zones.files, new_zones.files), std::back_inserter(changed));
  return changed.empty() ? "Reloaded: no zone has changed."
                         : fmt::format("Reloaded {}.", world::listed(changed));
}

std::vector<std::string> lines_in(std::string_view text) {
  std::vector<std::string> lines;
  while (!text.empty()) {
    lines.emplace_back(text.substr(0, text.find('\n')));
    text.remove_prefix(std::min(lines.back().size() + 1, text.size()));
  }
  return lines;
}

}  // namespace riffle::server

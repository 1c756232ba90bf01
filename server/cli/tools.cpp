#include "server/cli/tools.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <boost/json.hpp>
#include <span>

#include "server/cli/pack_world.hpp"
#include "server/cli/player_import.hpp"
#include "server/cli/progress.hpp"
#include "server/config/configure.hpp"
#include "server/files/files.hpp"
#include "server/files/passed_over.hpp"
#include "server/files/zone_cache.hpp"
#include "server/recording/recording.hpp"
#include "world/base/words.hpp"
#include "world/content/documents/document.hpp"
#include "world/content/documents/encoding.hpp"
#include "world/content/loading/pack_reading.hpp"
#include "world/content/loading/shipped_languages.hpp"
#include "world/content/loading/spawn_limits.hpp"
#include "world/language/plural_rules.hpp"
#include "world/rulesets/circle/importing/importer.hpp"
#include "world/tools/drawing/drawing.hpp"
#include "world/tools/importing/importing.hpp"
#include "world/tools/importing/like_faults.hpp"
#include "world/tools/lint/lint.hpp"

namespace riffle::server {
namespace {

namespace fs = std::filesystem;

world::ZoneSource read_zone_file(const fs::path& file, const world::ZoneLimits& limits) {
  world::ZoneSource source{file.string(), read_file(file, limits.file_bytes)};
  const std::string extension = world::lowercase(file.extension().string());
  if (extension != ".toml" && extension != ".json")
    throw std::runtime_error(
        fmt::format("{} is not a zone file: its name must end with .toml or .json", file.string()));
  return source;
}

/// Files of one name in two folders, as a game's and a pack's may be, are not one zone's.
bool have_one_name(const fs::path& one, const fs::path& other) {
  return fs::absolute(one).lexically_normal().parent_path() ==
             fs::absolute(other).lexically_normal().parent_path() &&
         world::lowercase(one.stem().string()) == world::lowercase(other.stem().string());
}

/// The file, and those beside it that it refers to, and so on. A script or a rule may refer to any.
std::vector<world::ZoneSource> with_its_neighbors(const fs::path& file, const world::ZoneLimits& limits) {
  const fs::path folder = file.has_parent_path() ? file.parent_path() : ".";
  const auto has_beside = [&](const char* extension) {
    return fs::exists(fs::path{file}.replace_extension(extension));
  };
  const bool may_refer_to_any = has_beside(".lua") || has_beside(".trg") || !packs_in(folder).empty();
  if (fs::exists(file) && may_refer_to_any) return read_zone_folder(folder, limits);

  std::vector<world::ZoneSource> sources{read_zone_file(file, limits)};
  std::vector<fs::path> others = zone_files_in(folder);
  std::erase_if(others,
                [&](const fs::path& other) { return have_one_name(other, file) || is_script_file(other); });
  for (std::size_t next = 0; next < sources.size() && !others.empty(); ++next) {
    const world::ParsedZone parsed = world::parse_zone(sources[next], limits);
    if (!parsed.rule_names.empty() || (parsed.zone && parsed.zone->words))
      return read_zone_folder(folder, limits);
    std::set<std::string> wanted{parsed.zone ? parsed.zone->part_of : ""};
    for (const world::PlaceRef& place : parsed.places) wanted.insert(place.zone);
    for (const world::Mention& mention : parsed.mentions)
      wanted.insert(mention.reference.key.substr(0, mention.reference.key.find(':')));
    std::erase_if(others, [&](const fs::path& other) {
      const bool is_wanted = wanted.contains(world::lowercase(other.stem().string()));
      if (is_wanted) sources.push_back(read_zone_file(other, limits));
      return is_wanted;
    });
  }
  return sources;
}

std::vector<world::ZoneSource> sources_to_check(const fs::path& path, const world::ZoneLimits& limits) {
  const bool is_folder = fs::is_directory(path);
  if (const auto pack = fs::exists(path) ? pack_holding(path) : std::nullopt)
    return read_world_of_pack(*pack, is_folder ? path : path.parent_path(), limits);
  return is_folder ? read_zone_folder(path, limits) : with_its_neighbors(path, limits);
}

std::string report_as_json(const std::vector<world::Diagnostic>& diagnostics, const world::ZoneCounts& counts,
                           std::ptrdiff_t errors) {
  boost::json::array entries;
  for (const world::Diagnostic& one : diagnostics) {
    entries.push_back(
        boost::json::object{{"file", world::printable(one.file)},
                            {"line", std::max(one.position.line, 1U)},
                            {"column", std::max(one.position.column, 1U)},
                            {"severity", one.severity == world::Severity::error ? "error" : "warning"},
                            {"message", world::printable(one.message)}});
  }
  return boost::json::serialize(boost::json::object{{"zones", counts.zones},
                                                    {"rooms", counts.rooms},
                                                    {"exits", counts.exits},
                                                    {"monsters", counts.monsters},
                                                    {"items", counts.items},
                                                    {"errors", errors},
                                                    {"warnings", std::ssize(diagnostics) - errors},
                                                    {"diagnostics", std::move(entries)}});
}

world::LoadedZones load_and_lint(const std::vector<world::ZoneSource>& sources, const ZoneParser& parse,
                                 const Settings& settings, const Progress& progress) {
  world::LoadedZones loaded = load_side_by_side(sources, parse, settings.game);
  if (loaded.ok()) {
    for (const auto& [id, zone] : loaded.defs->zones) {
      if (auto excess = world::check_spawn_limits(*loaded.defs, *zone, settings.zone_limits))
        loaded.diagnostics.push_back(*std::move(excess));
    }
  }
  progress.show("Dealing mazes and walking the world...");
  if (loaded.ok())
    std::ranges::move(world::lint(loaded, settings.game.start, world::kUsualDeals, settings.game.home),
                      std::back_inserter(loaded.diagnostics));
  return loaded;
}

world::Imported import_circle_folder(const ImportRequest& request) {
  const Progress progress;
  const fs::path source = request.source;
  fs::path folder = source;
  for (const char* deeper : {"lib/world", "world"}) {
    if (!fs::exists(folder / "zon") && fs::exists(source / deeper / "zon")) folder = source / deeper;
  }
  const auto read = [&](const std::string& name) {
    progress.show("Reading " + name);
    std::error_code ignored;
    return fs::is_regular_file(folder / name, ignored) ? std::optional{read_file(folder / name)}
                                                       : std::nullopt;
  };
  return world::import_circle(folder.string(), read,
                              {request.encoding, request.fork_file, request.is_verbose});
}

world::Imported convert(const ImportRequest& request) {
  const std::string& encoding = request.encoding;
  if (request.format == "circle") return import_circle_folder(request);
  if (request.format == "basic")
    return world::import_basic(request.source, read_file(request.source), encoding);
  return world::import_json(request.source, read_file(request.source), encoding);
}

std::string drawn_as(std::string_view format, const world::Layout& layout, const world::Path& path) {
  if (format == "json") return world::draw_json(layout);
  if (format == "svg") return world::draw_svg(layout, path);
  if (format == "dot") return world::draw_dot(layout, path);
  return world::draw_text(layout, path);
}

void print_diagnostics(std::span<const world::Diagnostic> diagnostics) {
  for (const world::Diagnostic& one : diagnostics) fmt::print("{}\n", world::printable(to_string(one)));
}

/// Checks an imported world as `riffle check` does, and says what to do next. Returns the exit status.
int check_imported(const fs::path& folder, const world::Imported& imported, bool is_whole_world) {
  constexpr std::size_t kMostShown = 20;
  const Settings settings;
  std::vector<world::Diagnostic> diagnostics;
  {
    const Progress progress;
    progress.show("Reading zones...");
    std::vector<world::ZoneSource> sources;
    if (is_whole_world) {
      sources = read_zone_folder(folder, settings.zone_limits);
    } else {
      for (const auto& [name, text] : imported.files) sources.push_back({(folder / name).string(), text});
    }
    // So that the first start need not parse them all again.
    ZoneCache cache{{folder}, files_of_world(folder), ZoneCache::Use::update};
    diagnostics = load_and_lint(sources, cache.parser(settings.zone_limits), settings, progress).diagnostics;
  }
  std::ranges::stable_sort(diagnostics, {}, &world::Diagnostic::severity);
  const auto errors = std::ranges::count(diagnostics, world::Severity::error, &world::Diagnostic::severity);
  fmt::print("They have {} and {}{}\n", world::counted(errors, "error"),
             world::counted(std::ssize(diagnostics) - errors, "warning"), diagnostics.empty() ? "." : ":");
  std::vector<world::Diagnostic> shown = world::with_like_faults_counted(diagnostics);
  shown.resize(std::min(shown.size(), kMostShown));
  print_diagnostics(shown);
  if (shown.size() < diagnostics.size()) fmt::print("To see them all: riffle check {}\n", folder.string());
  fmt::print("{}: riffle serve --zones {}\n", errors == 0 ? "To play" : "Mend the errors, and then",
             folder.string());
  return errors == 0 ? 0 : 1;
}

/// A game that nobody has played has the folders of players too, and an index of only "~".
void point_to_players(const ImportRequest& request) {
  const std::optional<fs::path> lib = lib_with_players(request.source);
  if (!lib) return;
  const auto lists_anyone = [&](const char* list) {
    std::error_code missing;
    const std::uintmax_t size = fs::file_size(*lib / list, missing);
    return !missing && size > std::string_view{"~\r\n"}.size();
  };
  if (std::ranges::any_of(std::array{"plrfiles/index", "etc/players"}, lists_anyone))
    fmt::print("To bring the players over first: riffle import circle-players {} --zones {}\n", lib->string(),
               request.out);
}

}  // namespace

int check_zones(const fs::path& path, bool as_json, const Settings& settings) {
  const bool is_folder = fs::is_directory(path);
  std::vector<world::ZoneSource> sources;
  world::LoadedZones loaded;
  {
    const Progress progress;
    progress.show("Reading zones...");
    sources = sources_to_check(path, settings.zone_limits);
    loaded = load_and_lint(sources, parser_within(settings.zone_limits), settings, progress);
  }
  world::ZoneCounts counts;
  for (const auto& [id, zone] : loaded.defs->zones) {
    if (world::is_words_of_pack(*loaded.defs, id)) continue;
    if (is_folder || have_one_name(zone->file, path)) counts.add(zone, loaded.ok());
  }
  std::vector<world::Diagnostic>& diagnostics = loaded.diagnostics;
  if (is_folder) std::ranges::move(passed_over_in(path), std::back_inserter(diagnostics));
  std::erase_if(diagnostics, [&](const world::Diagnostic& one) {
    return !is_folder && (one.file.empty() || !have_one_name(one.file, path));
  });
  const auto errors = std::ranges::count(diagnostics, world::Severity::error, &world::Diagnostic::severity);
  if (as_json) {
    fmt::print("{}\n", report_as_json(diagnostics, counts, errors));
  } else {
    fmt::print("{}{} zones, {} rooms, {} exits, {} monsters, {} items; {} errors, {} warnings\n",
               with_excerpts(diagnostics, sources), counts.zones, counts.rooms, counts.exits, counts.monsters,
               counts.items, errors, std::ssize(diagnostics) - errors);
  }
  return errors == 0 ? 0 : 1;
}

int draw_map(const MapRequest& request, const Settings& settings) {
  const std::vector<world::ZoneSource> sources{read_zone_file(request.file, settings.zone_limits)};
  const world::LoadedZones loaded =
      world::load_zones(sources, settings.zone_limits, world::AbsentZones::allowed);
  if (!loaded.ok()) throw Mistakes(with_excerpts(loaded.diagnostics, sources));
  const auto zone = loaded.defs->zones.begin()->second;
  if (!zone->has_places()) throw std::runtime_error(fmt::format("{} has no places to draw", request.file));
  const auto layout = world::lay_out(zone, request.seed ? world::Seed{*request.seed} : settings.game.seed);
  const world::Path path = request.solve ? world::way_through(*layout) : world::Path{};
  fmt::print("{}", drawn_as(request.format, *layout, path));
  return 0;
}

int import_world(const ImportRequest& request) {
  const fs::path out = request.out;
  world::Imported imported;
  try {
    imported = convert(request);
  } catch (const world::ImportError& error) {
    throw Mistakes(fmt::format("{}\n", error.what()));
  }
  for (const auto& [name, text] : imported.files) {
    if (!request.overwrite && fs::exists(out / name)) {
      throw std::runtime_error(fmt::format("{} exists, so nothing was written; to overwrite it, add --force",
                                           (out / name).string()));
    }
  }
  std::error_code error;
  fs::create_directories(request.out, error);
  if (error)
    throw std::runtime_error(fmt::format("cannot create the folder {}: {}", request.out, error.message()));
  for (const auto& [name, text] : imported.files) write_file(out / name, text);
  print_diagnostics(imported.warnings);
  fmt::print("{}\nWrote {} to {}.\n", fmt::join(imported.report, "\n"),
             world::counted(std::ssize(imported.files), "file"), request.out);

  const fs::path source_folder = fs::absolute(request.source).parent_path();
  if (request.format == "json" && fs::equivalent(source_folder, out, error))
    fmt::print("Move {} out of that folder, or it will be read as a zone too.\n", request.source);
  const int status = check_imported(out, imported, request.format == "circle");
  if (request.format == "circle") point_to_players(request);
  return status;
}

int print_messages(const std::string& language, const std::optional<Settings>& game) {
  if (!world::is_language_tag(language))
    throw std::runtime_error(fmt::format(R"({} is not the code of a language, such as "es" or "pt-BR")",
                                         world::printable(world::in_quotes(language))));
  std::vector<world::ZoneSource> sources;
  if (game) sources = read_zone_folder(game->zones, game->zone_limits);
  // Mistakes are passed over: the shell may just have emptied the file that this is to be written to.
  const world::LoadedZones loaded =
      world::load_zones(sources, game ? game->zone_limits : world::ZoneLimits{});
  fmt::print("{}", world::catalog_as_toml(language, *loaded.defs));
  return 0;
}

int replay_recording(const fs::path& file) {
  const std::string recording = read_file(file);
  Replay result;
  try {
    const Progress progress;
    progress.show("Replaying...");
    result = replay(recording);
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(fmt::format("{}: {}", file.string(), error.what()));
  }
  fmt::print("replayed {} inputs up to tick {}, state hash {:016x}\n", result.inputs, result.tick.count,
             result.state_hash);
  const bool differs = result.recorded_hash && result.recorded_hash != result.state_hash;
  if (differs) fmt::print("That differs from the server's, which was {:016x}.\n", *result.recorded_hash);
  if (!differs)
    fmt::print("{}\n", result.recorded_hash
                           ? "That matches the server's."
                           : "The server did not stop cleanly, so it left no hash to compare.");
  return differs ? 1 : 0;
}

}  // namespace riffle::server

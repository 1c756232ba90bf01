#include "server/cli/zone_tests.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "server/cli/pack_world.hpp"
#include "server/files/files.hpp"
#include "server/files/passed_over.hpp"
#include "world/base/words.hpp"
#include "world/content/documents/encoding.hpp"
#include "world/tools/playtest/playing.hpp"

namespace riffle::server {
namespace {

bool is_play_file(const std::filesystem::path& file) {
  return world::lowercase(file.extension().string()) == ".play";
}

std::vector<std::filesystem::path> play_files_at(const std::filesystem::path& path) {
  if (!std::filesystem::is_directory(path)) {
    if (!std::filesystem::exists(path) || !is_play_file(path))
      throw std::runtime_error(fmt::format("{} is neither a folder nor a .play file", path.string()));
    return {path};
  }
  std::vector<std::filesystem::path> files;
  using Walk = std::filesystem::recursive_directory_iterator;
  for (Walk at{path}; at != Walk{}; ++at) {
    // The tests of a game's packs do not play that game, so they run only when they are asked for.
    const bool is_packs_of_game = at->path().filename() == kPacksFolder &&
                                  !zone_files_in(at->path().parent_path()).empty() &&
                                  !packs_in(at->path().parent_path()).empty();
    if (is_packs_of_game || at->path().filename().string().starts_with('.')) {
      at.disable_recursion_pending();
    } else if (is_play_file(at->path()) && !is_stray_copy(at->path()) && at->is_regular_file()) {
      files.push_back(at->path());
    }
  }
  std::ranges::sort(files);
  return files;
}

/// Tests may lie beside their zones, or in a folder of their own up to two deep within that one. A pack's are
/// played in a world of the pack's own.
std::filesystem::path zones_folder_for(const std::filesystem::path& file) {
  std::filesystem::path folder = file.has_parent_path() ? file.parent_path() : ".";
  if (pack_holding(file)) return folder;
  for (int up = 0; up < 3; ++up, folder = (folder / "..").lexically_normal()) {
    if (!zone_files_in(folder).empty()) return folder;
  }
  throw std::runtime_error(
      fmt::format("there are no zone files beside {}, or in the folders above it", file.string()));
}

struct TestedGame {
  Settings settings;
  std::shared_ptr<const world::WorldDefs> defs;
};

TestedGame game_in(const std::filesystem::path& folder, SettingSources setting_sources) {
  const std::optional<std::filesystem::path> pack = pack_holding(folder);
  setting_sources.zones = pack ? *pack / kTestsOfPack : folder;
  Settings settings = configure(setting_sources);
  // The game that the tool was run in has places and help that are not a pack's.
  if (pack) {
    settings.game.start.clear();
    settings.game.home.clear();
    settings.game.texts = {};
  }
  const std::vector<world::ZoneSource> sources = pack
                                                     ? read_world_of_pack(*pack, folder, settings.zone_limits)
                                                     : read_zone_folder(folder, settings.zone_limits);
  const world::LoadedZones loaded =
      load_side_by_side(sources, parser_within(settings.zone_limits), settings.game);
  if (!loaded.ok()) throw Mistakes(with_excerpts(loaded.diagnostics, sources));
  if (std::ranges::none_of(loaded.defs->zones, [](const auto& zone) { return zone.second->has_places(); }))
    throw std::runtime_error(
        fmt::format("no zone in {} has a place to stand in{}", folder.string(),
                    pack ? "; a pack's tests are played in the zones of its folder tests" : ""));
  return {std::move(settings), loaded.defs};
}

void print_failure(const world::ZoneSource& source, const world::PlayFailure& failure) {
  const world::Diagnostic where{world::Severity::error,
                                source.path,
                                {failure.line, 1},
                                failure.is_of_expectation ? "this does not hold" : "the test stops here"};
  const std::string excerpt = with_excerpts({where}, {source});
  // The caret would point at nothing in particular.
  fmt::print("{}  {}\n", excerpt.substr(0, excerpt.rfind("    ^")), failure.why);
  for (const std::string& text : failure.read) fmt::print("    {}\n", world::replaced(text, "\n", "\n    "));
}

/// Returns whether it holds.
bool run_play_file(const std::filesystem::path& file, const TestedGame& game) {
  const world::ZoneSource source{file.string(), read_file(file)};
  const world::TestResult result = world::run_test(source, game.defs, game.settings.game);
  fmt::print("{}", with_excerpts(result.mistakes, {source}));
  for (const world::PlayFailure& failure : result.failures) print_failure(source, failure);
  if (result.holds())
    fmt::print("ok {} ({})\n", world::printable(source.path),
               world::counted(result.expectations, "expectation"));
  return result.holds();
}

}  // namespace

int test_zones(const std::filesystem::path& path, const SettingSources& sources) {
  const std::vector<std::filesystem::path> files = play_files_at(path);
  fmt::print("{}", with_excerpts(passed_over_in(path), {}));
  if (files.empty()) {
    game_in(path, sources);
    fmt::print("The zones load, and there is no .play file under {} to run.\n", path.string());
    return 0;
  }

  std::map<std::filesystem::path, TestedGame> games;
  int failed = 0;
  for (const std::filesystem::path& file : files) {
    const std::filesystem::path folder = zones_folder_for(file);
    if (!games.contains(folder)) games[folder] = game_in(folder, sources);
    if (!run_play_file(file, games[folder])) ++failed;
  }
  fmt::print("{}, {} failed\n", world::counted(std::ssize(files), "test"), failed);
  return failed == 0 ? 0 : 1;
}

}  // namespace riffle::server

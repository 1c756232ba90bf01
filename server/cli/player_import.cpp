#include "server/cli/player_import.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>

#include "server/building/zone_set.hpp"
#include "server/cli/progress.hpp"
#include "server/config/configure.hpp"
#include "server/files/files.hpp"
#include "server/host/host_commands.hpp"
#include "server/importing/accounts.hpp"
#include "server/importing/bans.hpp"
#include "server/importing/saved_game.hpp"
#include "server/storage/data_folder.hpp"
#include "server/storage/live_database.hpp"
#include "server/storage/state_reader.hpp"
#include "world/base/words.hpp"
#include "world/content/definitions/ruleset.hpp"
#include "world/content/definitions/world_defs.hpp"
#include "world/rulesets/circle/players/player_importer.hpp"
#include "world/tools/importing/importing.hpp"

namespace riffle::server {
namespace {

namespace fs = std::filesystem;

std::map<std::string, std::string> renames_in(const std::vector<std::string>& pairs) {
  std::map<std::string, std::string> renames;
  for (const std::string& pair : pairs) {
    const std::size_t sign = pair.find('=');
    const std::string shown = world::printable(pair);
    if (sign == 0 || sign == std::string::npos)
      throw std::runtime_error(fmt::format("--rename {}: write it as OLD=NEW", shown));
    const std::string wanted = pair.substr(sign + 1);
    if (const std::optional<Remark> fault = fault_in_imported_name(wanted))
      throw std::runtime_error(fmt::format("--rename {}: {}", shown, fault->in_english()));
    if (!renames.emplace(world::folded(pair.substr(0, sign)), proper_name(wanted)).second)
      throw std::runtime_error(fmt::format("--rename {}: that character is renamed twice", shown));
  }
  return renames;
}

fs::path lib_to_import(const fs::path& source) {
  if (!fs::is_directory(source))
    throw std::runtime_error(fmt::format("there is no folder {}", source.string()));
  if (const std::optional<fs::path> lib = lib_with_players(source)) return *lib;
  throw std::runtime_error(fmt::format(
      "{} holds no players. Name the old game's lib folder, in which plrfiles lies, or the folder above that",
      source.string()));
}

std::vector<std::string> names_of_files_in(const fs::path& folder) {
  std::vector<std::string> names;
  if (!fs::is_directory(folder)) return names;
  for (const fs::directory_entry& entry : fs::directory_iterator{folder}) {
    if (entry.is_regular_file()) names.push_back(entry.path().filename().string());
  }
  std::ranges::sort(names);
  return names;
}

std::shared_ptr<const world::WorldDefs> read_imported_world(const Settings& settings, const fs::path& lib) {
  const std::string advice = fmt::format(
      "First: riffle import circle {} --out DIR. Then name that folder with --zones DIR", lib.string());
  if (!fs::is_directory(settings.zones))
    throw std::runtime_error(
        fmt::format("there is no folder of zones {}. {}", settings.zones.string(), advice));
  std::shared_ptr<const world::WorldDefs> defs = read_zones(settings).defs;
  if (defs->rules.ruleset->id != "circle")
    throw std::runtime_error(
        fmt::format("the zones in {} are not an imported world. {}", settings.zones.string(), advice));
  return defs;
}

/// A row that does not load would keep the server from starting, for the other players too.
void refuse_if_unsound(const world::Game& game) {
  std::vector<std::string> flaws = game.broken_invariants();
  try {
    world::Game::check_rows(game.lasting_rows());
  } catch (const world::UnreadableRow& row) {
    flaws.emplace_back(row.what());
  }
  if (flaws.empty()) return;
  throw std::runtime_error(
      fmt::format("nothing was imported, because of a bug that is worth reporting: {}", flaws.front()));
}

/// One run of the command. It writes nothing until `save`, unless the database is of an older format.
class PlayerImportRun {
 public:
  PlayerImportRun(const PlayerImportOptions& options, const Settings& settings)
      : options_(options),
        settings_(settings),
        lib_(lib_to_import(options.source)),
        renames_(renames_in(options.renames)) {
    settings_.game.host_commands = HostCommands::declarations();
  }

  /// Returns the lines of the report.
  std::vector<std::string> run() {
    // A running server is found out before any long work.
    if (!options_.is_dry_run && fs::exists(settings_.data))
      static_cast<void>(claim_data_folder(settings_.data));
    progress_.count("Reading the zones");
    const std::shared_ptr<const world::WorldDefs> defs = read_imported_world(settings_, lib_);
    const world::Speaking speaking{defs->language};
    if (!options_.is_dry_run && !is_new_data_folder(settings_.data)) database_.emplace(settings_.data);
    progress_.count("Loading the game");
    const SavedGame saved = load_saved_game(settings_, defs);

    AccountImport accounts{*saved.game, saved.state};
    const world::ImportedPlayers players = move_players(*saved.game, accounts);
    std::vector<std::string> report = players.report;
    const auto time_of_file = [this](const std::string& name) {
      return file_times_[world::lowercase(name) + ".plr"];
    };
    std::ranges::move(accounts.take(players.accounts, time_of_file), std::back_inserter(report));
    progress_.count("Checking the result");
    SaveBatch batch{.world = saved.game->take_changes()};
    refuse_if_unsound(*saved.game);
    std::ranges::move(import_bans(players, saved.state.bans, batch), std::back_inserter(report));
    if (!options_.is_dry_run) save(accounts, std::move(batch));
    return report;
  }

 private:
  std::optional<std::string> read_old_file(const std::string& path) {
    const fs::path file = lib_ / path;
    if (!fs::is_regular_file(file)) return std::nullopt;
    if (file.extension() == ".plr")
      file_times_[world::lowercase(file.filename().string())] =
          fs::last_write_time(file).time_since_epoch().count();
    return read_file(file);
  }

  world::ImportedPlayers move_players(world::Game& game, AccountImport& accounts) {
    const world::PlayerImportRequest request{
        .folder = lib_.string(),
        .read = [this](const std::string& path) { return read_old_file(path); },
        .list = [this](const std::string& path) { return names_of_files_in(lib_ / path); },
        .encoding = options_.encoding,
        .fork_file = options_.fork_file,
        .replaces_played = options_.replaces_played,
        .renames = renames_,
        .now = wall_time(),
        .open_account = [&](const std::string& name) { return accounts.open(name); },
        .progress = [this](std::string_view doing, std::size_t done,
                           std::size_t total) { progress_.count(doing, done, total); }};
    progress_.count("Reading the players' files");
    return world::import_circle_players(game.world(), request);
  }

  void save(AccountImport& accounts, SaveBatch batch) {
    if (!database_) {
      database_.emplace(settings_.data);
      if (read_all_but_things(database_->database()).world.world)
        throw std::runtime_error(
            fmt::format("a world was begun in {} just now, so nothing was imported. Run this again",
                        settings_.data.string()));
    }
    progress_.count("Hashing passwords");
    accounts.hash_passwords(settings_.passwords, [this](std::size_t done, std::size_t total) {
      progress_.count("Hashing passwords", done, total);
    });
    progress_.count("Saving");
    batch.audit.push_back(
        {wall_time(), "console", world::printable("import circle-players " + lib_.string())});
    SaveBatch clearing;
    accounts.add_to(clearing, batch);
    database_->commit(std::array{std::move(clearing), std::move(batch)});
  }

  const PlayerImportOptions& options_;
  Settings settings_;
  fs::path lib_;
  std::map<std::string, std::string> renames_;
  std::map<std::string, std::int64_t> file_times_;  ///< By the names of the characters' files.
  std::optional<LiveDatabase> database_;
  Progress progress_;
};

}  // namespace

std::optional<fs::path> lib_with_players(const fs::path& source) {
  std::vector<fs::path> folders{source, source / "lib"};
  if (fs::exists(source / "zon")) folders.push_back(fs::canonical(source).parent_path());
  for (const fs::path& folder : folders) {
    if (fs::is_directory(folder / "plrfiles") || fs::exists(folder / "etc/players")) return folder;
  }
  return std::nullopt;
}

int import_players(const PlayerImportOptions& options, const Settings& settings) {
  std::vector<std::string> report;
  try {
    report = PlayerImportRun{options, settings}.run();
  } catch (const world::ImportError& error) {
    throw Mistakes(fmt::format("{}\n", error.what()));
  }
  for (const std::string& line : report) fmt::print("{}\n", line);
  if (options.is_dry_run) {
    fmt::print("This was a rehearsal, and nothing was written. To import, leave out --dry-run.\n");
  } else {
    fmt::print("All of that is saved. To play: riffle serve --zones {} --data {}\n", settings.zones.string(),
               settings.data.string());
  }
  return 0;
}

}  // namespace riffle::server

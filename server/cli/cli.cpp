#include "server/cli/cli.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <cstdio>
#include <exception>
#include <filesystem>
#include <map>

#include "server/cli/admin.hpp"
#include "server/cli/new_game.hpp"
#include "server/cli/pack_commands.hpp"
#include "server/cli/player_import.hpp"
#include "server/cli/tools.hpp"
#include "server/cli/zone_tests.hpp"
#include "server/config/configure.hpp"
#include "server/config/version.hpp"
#include "server/files/files.hpp"
#include "server/host/serve.hpp"
#include "server/storage/live_database.hpp"
#include "world/base/words.hpp"
#include "world/content/documents/document.hpp"
#include "world/content/documents/encoding.hpp"
#include "world/content/loading/reference.hpp"
#include "world/scripting/lua/reference.hpp"

namespace riffle::server {
namespace {

constexpr int kExitFailed = 1;
constexpr int kExitWrongUsage = 2;
/// The groups of the options of `import`.
constexpr const char* kOfWorlds = "For a world";
constexpr const char* kOfPlayers = "For circle-players";

class CommandLine {
 public:
  CommandLine() {
    app_.set_version_flag("--version", fmt::format("riffle {}", version()));
    app_.require_subcommand(0, 1);
    CLI::App& making = add("new", "Make a small game of your own", [this] { return make_new_game(path_); });
    making.add_option("DIR", path_, "Its folder, after which it is named")->required();
    add_serve();
    add_pack_commands();
    add_ctl();
    CLI::App& verifying =
        add("verify", "Load a backup, to see that it is sound", [this] { return verify(path_); });
    verifying.add_option("FILE", path_, "A backup")->required()->check(CLI::ExistingFile);
    add_restore();
    add_repair();
    add_check();
    add_test();
    add_map();
    add_import();
    CLI::App& replay = add("replay", "Re-run a recording, and compare its state hash",
                           [this] { return replay_recording(path_); });
    replay.add_option("FILE", path_, "What serve --record wrote")->required();
    CLI::App& keys = add("keys", "Print every key of a zone file", [this] {
      fmt::print("{}", format_ == "schema" ? world::zone_schema() : world::zone_reference());
      return 0;
    });
    keys.add_option("--format", format_, "A page to read, or a JSON Schema for editors")
        ->check(CLI::IsMember({"markdown", "schema"}));

    CLI::App& api = add("api", "Print every event and function of a script", [this] {
      fmt::print("{}", format_ == "lua" ? world::script_stubs() : world::script_reference());
      return 0;
    });
    api.add_option("--format", format_, "A page to read, or annotations for the Lua language server")
        ->check(CLI::IsMember({"markdown", "lua"}));

    CLI::App& messages = add("messages", "Print every message that players read, as a zone file",
                             [this] { return print_messages(language_, settings_of_own_game()); });
    add_config(messages);
    add_setting(messages, "zones", "DIR", "A folder of zones, whose own sentences are printed too");
    messages.add_option("LANGUAGE", language_, "A code such as es; en by default");
  }

  int run(int argc, const char* const* argv) {
    try {
      app_.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
      return app_.exit(error) == 0 ? 0 : kExitWrongUsage;
    }
    for (const CLI::App* chosen : app_.get_subcommands()) return actions_.at(chosen)();
    fmt::print(stderr, "{}", app_.help());
    return kExitWrongUsage;
  }

 private:
  CLI::App& add(const char* name, const char* purpose, std::function<int()> action) {
    CLI::App* command = app_.add_subcommand(name, purpose);
    actions_[command] = std::move(action);
    return *command;
  }

  /// `--KEY VALUE` is short for `--set KEY=VALUE`.
  void add_setting(CLI::App& command, const std::string& key, const char* value, const char* purpose) {
    const auto take = [this, key](const std::string& text) {
      sources_.flags.push_back(key + "=" + world::string_literal(text));
    };
    command.add_option_function<std::string>("--" + key, take, purpose)
        ->type_name(value)
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
  }

  void add_config(CLI::App& command) {
    command
        .add_option_function<std::string>(
            "--config", [this](const std::string& file) { sources_.file = file; },
            "The settings; by default ./riffle.toml, or else the shipped game's")
        ->type_name("FILE");
    command.add_option("--set", sets_, "Any setting, such as limits.connections=500")
        ->type_name("KEY=VALUE")
        ->allow_extra_args(false);
  }

  [[nodiscard]] SettingSources sources() const {
    SettingSources all = sources_;
    all.flags.insert(all.flags.end(), sets_.begin(), sets_.end());
    return all;
  }

  [[nodiscard]] Settings settings() const { return configure(sources()); }

  /// Nothing where the shipped game would stand in for one of the user's.
  [[nodiscard]] std::optional<Settings> settings_of_own_game() const {
    if (sources().flags.empty() && sources_.file.empty() && !is_game_folder(".")) return std::nullopt;
    return settings();
  }

  void add_serve() {
    CLI::App& command = add("serve", "Run the world", [this] { return start_serving(); });
    add_config(command);
    add_setting(command, "zones", "DIR", "The folder of zone files");
    add_setting(command, "data", "DIR", "The folder for all that is saved");
    add_setting(command, "listen", "ADDR:PORT", "For telnet; 127.0.0.1:4000 by default");
    add_setting(command, "record", "FILE", "Record all input, for riffle replay");
    command.add_flag_callback(
        "--watch", [this] { sources_.flags.emplace_back("watch=true"); }, "Reload when a zone file is saved");
    command.add_flag("--check", only_checks_,
                     "Only check the settings, the zones and the database, and change nothing");
    command.add_flag("--new-world", begins_anew_,
                     "Begin a new world, if the data folder has lost its database");
  }

  [[nodiscard]] int start_serving() const {
    Settings chosen = settings();
    if (only_checks_) return check_before_serving(chosen);
    if (begins_anew_) begin_new_world(chosen.data);
    return serve(std::move(chosen));
  }

  void add_ctl() {
    CLI::App& command = add("ctl", "Run an admin command in the live server; \"ctl help\" lists them",
                            [this] { return order(); });
    add_config(command);
    add_setting(command, "data", "DIR", "The server's data folder");
    command.prefix_command();
    ctl_ = &command;
  }

  int order() {
    std::vector<std::string> words = ctl_->remaining();
    if (words.empty() || words.front().starts_with('-')) {
      fmt::print(stderr,
                 "Usage: riffle ctl [--data DIR] COMMAND...\nTo list the commands: riffle ctl help\n");
      return kExitWrongUsage;
    }
    return give_order(data_folder_in(sources()), words);
  }

  void add_restore() {
    CLI::App& command = add("restore", "Put a backup in place of the database, while the server is stopped",
                            [this] { return restore(path_, settings().data); });
    command.add_option("FILE", path_, "What ctl backup wrote")->required();
    add_config(command);
    add_setting(command, "data", "DIR", "The server's data folder");
  }

  void add_repair() {
    CLI::App& command =
        add("repair", "Copy a database without the rows that cannot be read, and say what each was",
            [this] { return repair(path_, settings().data); });
    command.add_option("FILE", path_, "A backup; by default the data folder's database");
    add_config(command);
    add_setting(command, "data", "DIR", "The server's data folder");
  }

  [[nodiscard]] bool is_users_own(const std::filesystem::path& zones) const {
    return !sources_.game.empty() || !sources_.file.empty() || zones != sources_.shipped / "zones";
  }

  /// Nothing, if no game is here or has been named.
  [[nodiscard]] std::optional<Settings> game_for_packs() const {
    Settings game = settings();
    const bool is_named = !sources_.flags.empty();
    if (!is_named && !is_users_own(game.zones)) return std::nullopt;
    return game;
  }

  template <class Work>
  [[nodiscard]] int in_game_for_packs(const Work& work) const {
    if (const std::optional<Settings> game = game_for_packs()) return work(*game);
    fmt::print(
        stderr,
        "There is no riffle.toml here. Name the zones with --zones DIR, or make a game: riffle new DIR\n");
    return kExitWrongUsage;
  }

  [[nodiscard]] int change_packs() const {
    if (packs_.packs.empty() && !packs_.updates_all) {
      fmt::print(stderr, "Usage: riffle add NAME|PATH...\nTo list the shipped packs: riffle packs\n");
      return kExitWrongUsage;
    }
    PackRequest request = packs_;
    request.updates_all &= request.packs.empty();
    return in_game_for_packs([&](const Settings& game) {
      return removes_packs_ ? remove_packs(request, game) : add_packs(request, game);
    });
  }

  [[nodiscard]] int show_packs() const {
    if (!path_.empty())
      return in_game_for_packs([&](const Settings& game) { return show_pack(path_, game); });
    const std::optional<Settings> game = game_for_packs();
    return list_packs(game ? &*game : nullptr);
  }

  void add_pack_commands() {
    CLI::App& adding =
        add("add", "Copy a pack into the game, or update it there", [this] { return change_packs(); });
    adding.add_option("PACK", packs_.packs, "The name of a shipped pack, or the folder of any other");
    CLI::Option* update =
        adding.add_flag("--update", packs_.updates_all, "With no PACK, update every copy of a shipped pack");
    adding.add_flag("--remove", removes_packs_, "The same as riffle remove")->excludes(update);
    adding.add_flag("--force", packs_.is_forced, "Replace files that you have changed, or a later version");

    CLI::App& removing = add("remove", "Take a pack out of the game", [this] {
      removes_packs_ = true;
      return change_packs();
    });
    removing.add_option("NAME", packs_.packs, "One of the game's packs")->required();
    removing.add_flag("--force", packs_.is_forced, "Even if the game then does not load");

    CLI::App& listing =
        add("packs", "List the game's packs, and the shipped ones", [this] { return show_packs(); });
    listing.add_option("NAME", path_, "Show what this pack of the game's adds, and its options");
    for (CLI::App* command : {&adding, &removing, &listing}) {
      add_config(*command);
      add_setting(*command, "zones", "DIR", "The folder of zone files");
    }
  }

  /// Makes `path_` name the zones to work on, if it is empty or names a game's folder. Returns false if it is
  /// empty and there is no game of the user's to take them from.
  bool find_zones() {
    if (!path_.empty() && !is_game_folder(path_)) return true;
    if (!path_.empty()) sources_.game = path_;
    const std::filesystem::path zones = settings().zones;
    if (!is_users_own(zones)) {
      fmt::print(stderr,
                 "There is no riffle.toml here. Name a folder of zones, or make a game: riffle new DIR\n");
      return false;
    }
    path_ = zones.string();
    return true;
  }

  int check() {
    if (!find_zones()) return kExitWrongUsage;
    SettingSources all = sources();
    all.zones = path_;
    if (!std::filesystem::is_directory(all.zones)) all.zones = all.zones.parent_path() / ".";
    return check_zones(path_, format_ == "json", configure(all));
  }

  int test() { return find_zones() ? test_zones(path_, sources()) : kExitWrongUsage; }

  void add_check() {
    CLI::App& command = add("check", "Find the mistakes in zone files", [this] { return check(); });
    command.add_option("PATH", path_,
                       "A game's or a pack's folder, or a zone folder or file; by default the game here");
    command.add_option("--format", format_, "json is for editors")->check(CLI::IsMember({"text", "json"}));
    add_config(command);
  }

  void add_test() {
    CLI::App& command = add("test", "Run the .play files of a zone folder", [this] { return test(); });
    command.add_option(
        "PATH", path_,
        "A game's or a pack's folder, a zone folder or one .play file; by default the game here");
    add_config(command);
  }

  void add_map() {
    CLI::App& command = add("map", "Draw one zone", [this] { return draw_map(map_, settings()); });
    command.add_option("FILE", map_.file, "A zone file")->required();
    const auto is_whole = [](const std::string& text) {
      return text.find_first_not_of("0123456789") == std::string::npos ? ""
                                                                       : "a seed is a whole number from 0";
    };
    command.add_option("--seed", map_.seed, "The deal; by default the seed setting, or else random")
        ->check(is_whole);
    command.add_option("--format", map_.format, "text by default")
        ->check(CLI::IsMember({"text", "json", "svg", "dot"}));
    command.add_flag("--solve", map_.solve, "Mark the way through");
    add_config(command);
  }

  int import_chosen() {
    const bool is_of_players = import_.format == "circle-players";
    const std::string other_group = is_of_players ? kOfWorlds : kOfPlayers;
    for (const CLI::Option* option : importing_->get_options()) {
      if (option->count() == 0 || option->get_group() != other_group) continue;
      fmt::print(stderr, "{} is not an option of riffle import {}\n", option->get_name(), import_.format);
      return kExitWrongUsage;
    }
    if (!is_of_players && import_.out.empty()) {
      app_.exit(CLI::RequiredError{"--out"});
      return kExitWrongUsage;
    }
    if (!import_.encoding.empty() && !world::is_an_encoding(import_.encoding))
      throw std::runtime_error(
          fmt::format("there is no encoding {}; common ones are windows-1252, windows-1251 and KOI8-R",
                      world::in_quotes(import_.encoding)));
    if (!fork_file_.empty() && !import_.format.starts_with("circle")) {
      fmt::print(stderr, "--fork is not an option of riffle import {}\n", import_.format);
      return kExitWrongUsage;
    }
    if (!fork_file_.empty()) import_.fork_file = {fork_file_, read_file(fork_file_)};
    if (!is_of_players) return import_world(import_);
    players_.fork_file = import_.fork_file;
    players_.source = import_.source;
    players_.encoding = import_.encoding;
    return import_players(players_, settings());
  }

  void add_import() {
    CLI::App& command = add("import", "Convert a world into zone files, or bring its players over",
                            [this] { return import_chosen(); });
    importing_ = &command;
    command
        .add_option("FORMAT", import_.format,
                    "The world or the players of CircleMUD and tbaMUD, a BASIC map table, or another game's "
                    "JSON rooms")
        ->required()
        ->check(CLI::IsMember({"circle", "circle-players", "basic", "json"}));
    command
        .add_option("SOURCE", import_.source,
                    "The old game's folder for circle and circle-players, and otherwise a file")
        ->required();
    command.add_option("--out", import_.out, "Where the zone files go")->type_name("DIR")->group(kOfWorlds);
    command
        .add_option("--encoding", import_.encoding, "That of its text, such as KOI8-R, if the guess is wrong")
        ->type_name("NAME");
    command.add_flag("--force", import_.overwrite, "Overwrite files that exist")->group(kOfWorlds);
    command.add_flag("--verbose", import_.is_verbose, "List each of many like faults")->group(kOfWorlds);
    command
        .add_option("--fork", fork_file_, "A fork's routines and flags; by default the old game's fork.toml")
        ->type_name("FILE");

    command.option_defaults()->group(kOfPlayers);
    add_setting(command, "zones", "DIR", "The folder of the imported world");
    add_setting(command, "data", "DIR", "The server's data folder, which need not exist yet");
    command.add_flag("--dry-run", players_.is_dry_run, "Only report what would happen, and write nothing");
    command.add_flag("--replace-played", players_.replaces_played,
                     "Also replace imported characters who have been played here since");
    command.add_option("--rename", players_.renames, "Bring a character over under another name")
        ->type_name("OLD=NEW")
        ->allow_extra_args(false);
    add_config(command);
  }

  CLI::App app_{"Riffle, a MUD server whose mazes are dealt anew at each reset.", "riffle"};
  std::map<const CLI::App*, std::function<int()>> actions_;
  CLI::App* ctl_ = nullptr;
  CLI::App* importing_ = nullptr;
  std::string fork_file_;
  bool only_checks_ = false;
  bool begins_anew_ = false;
  bool removes_packs_ = false;
  SettingSources sources_ = usual_sources();
  std::vector<std::string> sets_;
  std::string path_;
  std::string format_;
  std::string language_ = "en";
  PackRequest packs_;
  MapRequest map_;
  ImportRequest import_;
  PlayerImportOptions players_;
};

}  // namespace

int run_command_line(int argc, const char* const* argv) {
  try {
    return CommandLine{}.run(argc, argv);
  } catch (const Mistakes& mistakes) {
    std::fputs(mistakes.what(), stderr);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "riffle: %s\n", error.what());
  }
  return kExitFailed;
}

}  // namespace riffle::server

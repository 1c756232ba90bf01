#include "server/config/configure.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <random>
#include <set>
#include <sstream>

#include "server/config/setting_table.hpp"
#include "server/config/texts.hpp"
#include "server/files/files.hpp"
#include "world/base/words.hpp"
#include "world/content/documents/encoding.hpp"
#include "world/content/documents/scalars.hpp"

namespace riffle::server {
namespace {

namespace fs = std::filesystem;

std::string variable_for(std::string_view key) {
  std::string name = "RIFFLE_" + world::replaced(key, ".", "_");
  std::ranges::transform(name, name.begin(),
                         [](char c) { return c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c; });
  return name;
}

/// `20.0` as `20`, and `"Info "` as `"info"`.
world::Node normalized(world::Node value) {
  if (const auto whole = world::as_whole_number(value)) {
    value.type = world::Node::Type::integer;
    value.integer = *whole;
  }
  value.text = world::as_keyword(value);
  return value;
}

/// Nothing unless `written` is one TOML value.
std::optional<world::Node> as_toml_value(std::string_view written) {
  if (!world::is_utf8(written)) return std::nullopt;
  std::vector<world::Diagnostic> ignored;
  world::Findings findings{"", ignored};
  auto root = world::parse_toml(fmt::format("value = {}\n", written), findings);
  if (!root || root->children.size() != 1) return std::nullopt;
  return std::move(root->children.front());
}

/// Its `NAME=VALUE` lines, as systemd would read them. The file need not exist.
std::vector<std::string> variables_in(const fs::path& file) {
  if (!fs::exists(file)) return {};
  std::vector<std::string> variables;
  std::istringstream lines{read_file(file)};
  for (std::string line; std::getline(lines, line);) {
    const std::size_t equals = line.find('=');
    if (equals == std::string::npos) continue;
    std::string_view value = std::string_view{line}.substr(equals + 1);
    value = world::trimmed(value.substr(0, value.find('\r')));
    const bool is_quoted =
        value.size() >= 2 && (value.front() == '"' || value.front() == '\'') && value.back() == value.front();
    if (is_quoted) value = value.substr(1, value.size() - 2);
    variables.push_back(
        fmt::format("{}={}", world::trimmed(std::string_view{line}.substr(0, equals)), value));
  }
  return variables;
}

bool are_one_place(const fs::path& one, const fs::path& other) {
  std::error_code missing;
  return fs::equivalent(one, other, missing);
}

/// Admins copy the shipped zones in order to edit them, and a copy may be of an earlier release, which had
/// fewer. So a folder with a third of the shipped zones, by name, is still that game.
bool holds_shipped_game(const fs::path& zones, const fs::path& shipped_zones) {
  std::error_code missing;
  int shipped = 0;
  int shared = 0;
  for (const auto& entry : fs::directory_iterator{shipped_zones, missing}) {
    if (entry.path().extension() != ".toml") continue;
    ++shipped;
    if (fs::exists(zones / entry.path().filename(), missing)) ++shared;
  }
  return are_one_place(zones, shipped_zones) || (shared > 0 && shared * 3 >= shipped);
}

class Configuration {
 public:
  explicit Configuration(const SettingSources& sources) : sources_(sources) {
    constexpr std::uint64_t kSeeds = 1'000'000'000'000;
    std::random_device chance;
    settings_.game.seed = {(std::uint64_t{chance()} << 32U | chance()) % kSeeds};
    settings_.data = sources.usual_data;
  }

  Settings run() {
    const bool is_in_game_folder = sources_.file.empty() && !sources_.game.empty();
    const fs::path chosen =
        is_in_game_folder ? (sources_.game / "riffle.toml").lexically_normal() : sources_.file;
    TextFolders& folders = settings_.text_folders;
    if (!chosen.empty()) folders.push_back(chosen.parent_path());
    if (!sources_.own.empty()) folders.push_back(sources_.own);
    folders.push_back(sources_.shipped);
    const fs::path file = chosen.empty() ? find_among(folders, "riffle.toml") : chosen;
    settings_.zones = is_in_game_folder ? chosen.parent_path() / "zones" : find_among(folders, "zones");
    if (!chosen.empty() || fs::exists(file)) read_config(file);
    overridden_.clear();
    for (const std::string& entry : sources_.environment) read_variable(entry);
    for (const std::string& entry : sources_.flags) read_flag(entry);
    if (!sources_.zones.empty()) settings_.zones = sources_.zones;
    if (!holds_shipped_game(settings_.zones, sources_.shipped / "zones"))
      part_from_shipped_game(file, !chosen.empty());
    folders.insert(folders.begin(), settings_.zones);
    settings_.places_are_optional = sources_.file.empty() && overridden_.contains("zones") &&
                                    !overridden_.contains("start") && !overridden_.contains("home");
    AllTexts texts = read_texts(folders, files_);
    settings_.greeting = std::move(texts.greeting);
    settings_.game.texts = std::move(texts.of_world);
    settings_.game.tick_length = settings_.tick;

    if (settings_.tls.listen && (settings_.tls.certificate.empty() || settings_.tls.key.empty()))
      report_ += "error: tls.listen needs tls.certificate and tls.key\n";
    report_ = files_.mistakes() + report_;
    if (!report_.empty()) throw Mistakes(report_);
    return std::move(settings_);
  }

  /// Nothing, unless a flag or a variable has named it.
  [[nodiscard]] const std::optional<fs::path>& named_data_folder() const { return named_data_folder_; }

 private:
  /// Any other game takes no texts from the shipped one, and does not start in its places. The rest of the
  /// shipped settings still hold, since a checkout's admin keeps the server's addresses and limits there.
  void part_from_shipped_game(const fs::path& file, bool is_file_chosen) {
    TextFolders& folders = settings_.text_folders;
    folders.clear();
    if (is_file_chosen) folders.push_back(file.parent_path());
    const fs::path above = (settings_.zones / "..").lexically_normal();
    if (is_game_folder(above) && are_one_place(above / "zones", settings_.zones)) folders.push_back(above);
    if (!is_file_chosen && !sources_.own.empty()) folders.push_back(sources_.own);

    if (is_file_chosen || !are_one_place(file, sources_.shipped / "riffle.toml")) return;
    for (const auto& [key, place] :
         {std::pair{"start", &settings_.game.start}, std::pair{"home", &settings_.game.home}}) {
      const std::string zone_file = place->substr(0, place->find(':')) + ".toml";
      std::error_code unknown;
      if (!overridden_.contains(key) && fs::exists(sources_.shipped / "zones" / zone_file, unknown))
        place->clear();
    }
  }

  /// Takes the first of `readings` that fits. They are normalized only if none does, so that a name or a path
  /// stays as it was written. Returns what is wrong, if anything is.
  std::optional<std::string> set(std::string_view key, const std::vector<world::Node>& readings,
                                 const fs::path& base = {}) {
    const auto setting = std::ranges::find(setting_table(), key, &Setting::key);
    if (setting == setting_table().end()) {
      std::vector<std::string_view> keys;
      for (const Setting& known : setting_table()) keys.push_back(known.key);
      return fmt::format("unknown setting {}{}", world::in_quotes(key), world::suggestion(key, keys));
    }
    overridden_.emplace(key);
    for (const world::Node& value : readings) {
      if (setting->take(settings_, {value, base})) return std::nullopt;
    }
    for (const world::Node& value : readings) {
      if (setting->take(settings_, {normalized(value), base})) return std::nullopt;
    }
    return fmt::format("\"{}\" must be {}", key, setting->expected);
  }

  void read_table(const world::Node& table, const std::string& prefix, const fs::path& base,
                  world::Findings& findings) {
    for (const world::Node& member : table.children) {
      if (member.type == world::Node::Type::table) {
        read_table(member, prefix + member.key + ".", base, findings);
      } else if (auto mistake = set(prefix + member.key, {member}, base)) {
        const world::SourcePosition at = mistake->starts_with("unknown") ? member.key_at : member.at;
        findings.error(at, *std::move(mistake));
      }
    }
  }

  void read_config(const fs::path& file) {
    auto text = files_.text_of(file);
    world::Findings findings = files_.findings_in(file);
    if (const auto root = text ? world::parse_toml(*std::move(text), findings) : std::nullopt)
      read_table(*root, "", file.parent_path(), findings);
  }

  /// `written` is a TOML value, or else a bare word.
  void set_from(std::string_view origin, std::string_view key, std::string_view written) {
    std::vector<world::Node> readings;
    if (const auto value = as_toml_value(written)) readings.push_back(*value);
    readings.push_back({.type = world::Node::Type::text, .text = std::string{written}});
    // TOML has no `True` or `FALSE`.
    if (const auto value = as_toml_value(world::lowercase(written))) readings.push_back(*value);
    const auto mistake = set(key, readings);
    if (mistake) report_ += fmt::format("{}: error: {}\n", world::printable(origin), *mistake);
    if (!mistake && key == "data") named_data_folder_ = settings_.data;
  }

  void read_variable(std::string_view entry) {
    const std::string_view name = entry.substr(0, entry.find('='));
    // Kubernetes sets variables of the last two kinds for any service that is called riffle.
    if (!name.starts_with("RIFFLE_") || name == "RIFFLE_CONFIG" || name == "RIFFLE_VARIABLES" ||
        name == "RIFFLE_HANDOVER" || name.starts_with("RIFFLE_PORT") || name.starts_with("RIFFLE_SERVICE_"))
      return;
    std::vector<std::string> names;
    for (const Setting& setting : setting_table()) {
      if (names.emplace_back(variable_for(setting.key)) == name)
        return set_from(name, setting.key, entry.substr(std::min(name.size() + 1, entry.size())));
    }
    report_ += fmt::format("{}: error: no setting has this variable{}\n", world::printable(name),
                           world::suggestion(name, {names.begin(), names.end()}));
  }

  void read_flag(std::string_view entry) {
    const std::size_t equals = entry.find('=');
    if (equals == std::string_view::npos) {
      report_ += fmt::format("--set {}: error: expected KEY=VALUE\n", world::printable(entry));
    } else {
      set_from(entry, world::trimmed(entry.substr(0, equals)), world::trimmed(entry.substr(equals + 1)));
    }
  }

  const SettingSources& sources_;
  Settings settings_;
  std::set<std::string, std::less<>> overridden_;
  std::optional<fs::path> named_data_folder_;
  AdminFiles files_;
  std::string report_;
};

/// A checkout's `conf` comes before what is beside the program.
void find_shipped_game(SettingSources& sources, const std::string& home, const std::string& state) {
  std::error_code unknown;
  if (fs::exists("conf/riffle.toml", unknown) || fs::exists("conf/zones", unknown)) return;
  const fs::path prefix = fs::read_symlink("/proc/self/exe", unknown).parent_path().parent_path();
  if (const fs::path installed = prefix / "share/riffle"; fs::exists(installed / "zones", unknown)) {
    sources.shipped = installed;
    sources.own = (prefix.filename() == "usr" ? prefix.parent_path() : prefix) / "etc/riffle";
    if (!state.empty() || !home.empty())
      sources.usual_data = (state.empty() ? fs::path{home} / ".local/state" : fs::path{state}) / "riffle";
  } else if (const fs::path checkout = prefix.parent_path() / "conf";
             fs::exists(checkout / "zones", unknown)) {
    sources.shipped = checkout;
  }
}

}  // namespace

bool is_game_folder(const fs::path& folder) {
  std::error_code unknown;
  return fs::exists(folder / "riffle.toml", unknown) && fs::is_directory(folder / "zones", unknown);
}

SettingSources usual_sources() {
  SettingSources sources{.shipped = "conf"};
  std::string home;
  std::string state;
  for (char** entry = environ; *entry != nullptr; ++entry) sources.environment.emplace_back(*entry);
  // The server reads this file itself, so that an upgrade takes up what has changed in it.
  if (const char* file = std::getenv("RIFFLE_VARIABLES"))
    std::ranges::move(variables_in(file), std::back_inserter(sources.environment));
  for (const std::string& variable : sources.environment) {
    const std::string value = variable.substr(variable.find('=') + 1);
    if (variable.starts_with("RIFFLE_CONFIG=")) sources.file = value;
    if (variable.starts_with("HOME=")) home = value;
    if (variable.starts_with("XDG_STATE_HOME=")) state = value;
  }
  find_shipped_game(sources, home, state);
  // The settings in /etc/riffle are laid over the shipped game, also for an admin who stands in that folder.
  std::error_code unknown;
  if (fs::exists("riffle.toml", unknown) && !are_one_place(".", sources.own)) sources.game = ".";
  return sources;
}

Settings configure(const SettingSources& sources) { return Configuration{sources}.run(); }

fs::path data_folder_in(const SettingSources& sources) {
  Configuration configuration{sources};
  try {
    return configuration.run().data;
  } catch (const Mistakes&) {
    if (!configuration.named_data_folder()) throw;
    return *configuration.named_data_folder();
  }
}

}  // namespace riffle::server

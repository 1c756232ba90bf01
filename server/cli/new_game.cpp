#include "server/cli/new_game.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <stdexcept>

#include "server/files/files.hpp"
#include "world/base/rng.hpp"
#include "world/base/words.hpp"
#include "world/content/documents/document.hpp"
#include "world/content/documents/encoding.hpp"

namespace riffle::server {
namespace {

std::string as_markup(std::string_view name) { return world::replaced(name, "{", "{{"); }

std::string as_markdown(std::string_view name) {
  std::string text;
  for (const char c : name) {
    if (std::string_view{"\\`*_[]<>#&~"}.find(c) != std::string_view::npos) text += '\\';
    text += c;
  }
  return text;
}

/// Compose takes few characters in a project's name. Games with one name would share their saved world, so a
/// name that had to be changed gets a hash of what it was.
std::string as_compose_project(std::string_view name) {
  std::string project;
  for (const char c : world::folded(name)) {
    const bool is_plain = (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9');
    const bool is_joiner = (c == '-' || c == '_') && !project.empty();
    if (is_plain || is_joiner) project += c;
  }
  if (project.empty()) project = "game";
  if (project != name) project += fmt::format("-{:06x}", world::stable_hash(name) & 0xFFFFFFU);
  return world::string_literal(project);
}

struct StarterFile {
  std::string_view source;  ///< Its name among `starter_files()`.
  std::string_view path;
  std::string (*spell_name)(std::string_view) = nullptr;  ///< It gives what takes the place of `@NAME@`.
};

constexpr auto kStarter = std::to_array<StarterFile>({
    {"riffle.toml", "riffle.toml", world::string_literal},
    {"greeting.txt", "greeting.txt", as_markup},
    {"README.md", "README.md", as_markdown},
    {"compose.yaml", "compose.yaml", as_compose_project},
    {"gitignore", ".gitignore"},
    {"basics.txt", "help/basics.txt"},
    {"house.toml", "zones/house.toml"},
    {"house.lua", "zones/house.lua"},
    {"house.play", "zones/house.play"},
    {"garden.toml", "zones/garden.toml"},
});

std::string name_of_game_in(const std::filesystem::path& folder) {
  std::filesystem::path whole = std::filesystem::absolute(folder).lexically_normal();
  if (!whole.has_filename()) whole = whole.parent_path();
  const std::string name{world::trimmed(world::printable(whole.filename().string()))};
  return name.empty() ? "My game" : name;
}

std::string text_of_starter(const StarterFile& file, std::string_view name) {
  const std::span<const world::EmbeddedFile> files = starter_files();
  const auto source = std::ranges::find(files, file.source, &world::EmbeddedFile::name);
  if (source == files.end()) throw std::logic_error(fmt::format("{} is not in this build", file.source));
  if (file.spell_name == nullptr) return std::string{source->bytes};
  return world::replaced(source->bytes, "@NAME@", file.spell_name(name));
}

/// A link that leads nowhere is in the way as much as a file is.
void require_room_for(const std::filesystem::path& file) {
  const auto is_taken = [](const std::filesystem::path& path) {
    std::error_code missing;
    return std::filesystem::exists(std::filesystem::symlink_status(path, missing));
  };
  if (is_taken(file))
    throw std::runtime_error(
        fmt::format("{} exists, so nothing was written", world::printable(file.string())));
  for (auto above = file.parent_path(); above.has_relative_path(); above = above.parent_path()) {
    if (is_taken(above) && !std::filesystem::is_directory(above))
      throw std::runtime_error(
          fmt::format("{} is not a folder, so nothing was written", world::printable(above.string())));
  }
}

}  // namespace

int make_new_game(const std::filesystem::path& folder) {
  if (folder.empty()) throw std::runtime_error("the game needs a folder, as in: riffle new station");
  for (const StarterFile& file : kStarter) require_room_for(folder / file.path);

  const std::string name = name_of_game_in(folder);
  for (const StarterFile& file : kStarter) create_file(folder / file.path, text_of_starter(file, name));
  fmt::print(
      "Made the game {} in the folder {}. Its README.md says what each file is for.\n"
      "To play, run this in that folder: riffle serve\n"
      "Then open http://localhost:4080, or run: telnet localhost 4000\n",
      world::in_quotes(name), world::printable(folder.string()));
  return 0;
}

}  // namespace riffle::server

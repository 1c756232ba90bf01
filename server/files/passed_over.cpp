#include "server/files/passed_over.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <optional>

#include "server/files/pack_folders.hpp"
#include "world/base/words.hpp"
#include "world/content/loading/pack_reading.hpp"

namespace riffle::server {
namespace {

bool has_extension_of_zones(const std::filesystem::path& file) {
  constexpr auto kExtensions = std::to_array<std::string_view>({".toml", ".json", ".lua", ".trg", ".play"});
  return std::ranges::count(kExtensions, world::lowercase(file.extension().string())) > 0;
}

/// Windows, macOS, GNOME and browsers each add something after a blank, in the user's own language.
std::optional<std::filesystem::path> original_of(const std::filesystem::path& file) {
  const std::string stem = file.stem().string();
  for (const std::string_view mark : {" - ", " copy", " (", "("}) {
    const std::size_t at = stem.find(mark);
    if (at == std::string::npos) continue;
    std::filesystem::path original = file;
    original.replace_filename(stem.substr(0, at) + file.extension().string());
    if (std::error_code unknown; std::filesystem::exists(original, unknown)) return original;
  }
  return std::nullopt;
}

/// Empty if it is read, or plainly is not meant to be.
std::string why_passed_over(const std::filesystem::path& file) {
  if (file.filename().string().starts_with('.')) return "";
  if (const auto original = has_extension_of_zones(file) ? original_of(file) : std::nullopt)
    return fmt::format(
        "this file is not read, since it is named as a copy of {}. To use it, give it a name of its own",
        original->filename().string());
  if (world::lowercase(file.extension().string()) == ".txt" && has_extension_of_zones(file.stem()))
    return fmt::format("this file is not read, since its name ends with .txt. To use it, rename it to {}",
                       file.stem().string());
  return "";
}

/// The same, for what lies in the folder of packs.
std::string why_no_pack(const std::filesystem::directory_entry& entry) {
  const std::string name = entry.path().filename().string();
  if (std::error_code unknown; name.starts_with('.') || !entry.is_directory(unknown)) return "";
  if (!is_pack_folder(entry.path()))
    return fmt::format("this folder is not read, since it has no {}", world::kPackManifest);
  return world::is_pack_name(name) ? "" : "this folder is not read, since it does not have its pack's name";
}

}  // namespace

bool is_stray_copy(const std::filesystem::path& file) { return original_of(file).has_value(); }

std::vector<world::Diagnostic> passed_over_in(const std::filesystem::path& folder) {
  std::vector<world::Diagnostic> warnings;
  std::error_code missing;
  for (const auto& entry : std::filesystem::directory_iterator{folder, missing}) {
    if (std::string why = why_passed_over(entry.path()); !why.empty())
      warnings.push_back(
          {.severity = world::Severity::warning, .file = entry.path().string(), .message = std::move(why)});
  }
  for (const auto& entry : std::filesystem::directory_iterator{folder / kPacksFolder, missing}) {
    if (std::string why = why_no_pack(entry); !why.empty())
      warnings.push_back(
          {.severity = world::Severity::warning, .file = entry.path().string(), .message = std::move(why)});
  }
  std::ranges::sort(warnings, {}, &world::Diagnostic::file);
  return warnings;
}

}  // namespace riffle::server

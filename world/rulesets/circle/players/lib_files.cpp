#include "world/rulesets/circle/players/lib_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "world/content/documents/encoding.hpp"

namespace riffle::world::circle_import {
namespace {

/// A player's file has too few letters to tell an encoding by, so the world's files help if they can be read.
ReadWorldFile world_files_of(const OldLib& lib) {
  return [&lib](const std::string& name) -> std::optional<std::string> {
    try {
      return lib.read(std::filesystem::path{"world/" + name}.lexically_normal().string());
    } catch (const std::runtime_error&) {
      return std::nullopt;
    }
  };
}

}  // namespace

LibFiles::LibFiles(const OldLib& lib, Remarks& remarks)
    : lib_(&lib),
      remarks_(&remarks),
      source_(lib.folder, world_files_of(lib), lib.encoding),
      fork_(read_fork({lib.folder + "/world", world_files_of(lib), lib.encoding}, lib.fork_file)) {}

std::optional<std::string> LibFiles::bytes(const std::string& name) const {
  try {
    return lib_->read(name);
  } catch (const std::runtime_error& error) {
    remarks_->refuse(start_of(name), fmt::format("this file cannot be read: {}", error.what()));
    return std::nullopt;
  }
}

std::optional<File> LibFiles::text(const std::string& name) const {
  const std::optional<std::string> content = bytes(name);
  if (!content) return std::nullopt;
  return decoded(name, *content);
}

File LibFiles::decoded(const std::string& name, std::string_view bytes) const {
  File file{source_.path_of(name), source_.text_of(bytes), &fork_.meanings};
  const std::size_t loss = file.text.find(kReplacementCharacter);
  if (loss != std::string::npos && !is_utf8(bytes)) {
    const auto line = std::ranges::count(std::string_view{file.text}.substr(0, loss), '\n') + 1;
    remarks_->warn(
        {file.path, static_cast<std::uint32_t>(line)},
        fmt::format("this line is not in {}, so it lost letters; name another --encoding", encoding()));
  }
  return file;
}

std::vector<std::string> LibFiles::list(const std::string& folder) const {
  std::vector<std::string> names = lib_->list(folder);
  std::ranges::sort(names);
  return names;
}

bool is_binary(std::string_view bytes) {
  // Each of those structs has a zero byte near its start. So has UTF-16, but that begins with a mark.
  constexpr std::size_t kStartBytes = 16;
  const bool is_utf16 = bytes.starts_with("\xFF\xFE") && encoding_of(bytes).starts_with("UTF-16");
  return !is_utf16 && bytes.substr(0, kStartBytes).find('\0') != std::string_view::npos;
}

}  // namespace riffle::world::circle_import

#pragma once

#include <filesystem>
#include <functional>
#include <limits>
#include <string>
#include <vector>

#include "server/files/pack_folders.hpp"
#include "world/content/loading/loader.hpp"
#include "world/engine/boundary/settings.hpp"

// Each of these throws `std::runtime_error` with the file's name and the cause.

namespace riffle::server {

/// Of a file over `most_bytes`, it reads one byte more than that.
std::string read_file(const std::filesystem::path& file,
                      std::size_t most_bytes = std::numeric_limits<std::size_t>::max() - 1);
void write_file(const std::filesystem::path& file, std::string_view bytes);
/// Makes a new file, and the folders above it. It fails if anything has that name already.
void create_file(const std::filesystem::path& file, std::string_view bytes,
                 std::filesystem::perms most_permissions = std::filesystem::perms::all);
/// Whatever happens, the file then holds all of the old bytes or all of the new. It keeps its permissions.
void replace_file(const std::filesystem::path& file, std::string_view bytes);

/// Lua, or tbaMUD's triggers.
bool is_script_file(const std::filesystem::path& file);
/// Whether a file of that name would be a zone or a script.
bool is_name_of_zone_file(std::string_view name);
/// The zone files and script files in a folder, in order, without hidden files, stray copies and editors'
/// leavings.
std::vector<std::filesystem::path> zone_files_in(const std::filesystem::path& folder);
/// Those, and then the files of the folder's packs. There have to be some.
std::vector<ZoneFile> files_of_world(const std::filesystem::path& folder);
std::vector<world::ZoneSource> read_zone_folder(const std::filesystem::path& folder,
                                                const world::ZoneLimits& limits);
/// Changes whenever a zone file is saved, added or removed.
std::uint64_t folder_signature(const std::filesystem::path& folder);

using ZoneParser = std::function<world::ParsedZone(const world::ZoneSource&)>;
/// `world::load_zones`, on as many threads as help, and then `world::check_scripts`.
world::LoadedZones load_side_by_side(const std::vector<world::ZoneSource>& sources, const ZoneParser& parse,
                                     const world::GameSettings& game);
/// Parses each file, with no cache.
ZoneParser parser_within(const world::ZoneLimits& limits);

/// Each with its source line and a caret.
std::string with_excerpts(const std::vector<world::Diagnostic>& diagnostics,
                          const std::vector<world::ZoneSource>& sources);

}  // namespace riffle::server

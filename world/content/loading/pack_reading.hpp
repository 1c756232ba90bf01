#pragma once

#include <string>
#include <string_view>

#include "world/content/loading/keys.hpp"

// The files of a pack that are no zones or scripts, and the keys that packs bring to zone files.

namespace riffle::world {

/// The program's own modules are required by this name, so no pack can have it.
inline constexpr std::string_view kNameOfProgram = "riffle";

inline constexpr std::string_view kPackManifest = "pack.toml";

/// Lower-case letters, digits, `_` and `-`, beginning with a letter.
bool is_pack_name(std::string_view name);
/// The numbers of "1.10.0", which compare as versions do. Nothing for any other text.
std::optional<std::array<std::int64_t, 3>> parse_version(std::string_view text);

/// Every pack may have a `words.toml`, so the ids of such files begin with the pack's name.
std::string id_in_pack(const std::string& pack, const std::string& id);
/// Whether the zone is such a file, which lists of zones leave out.
bool is_words_of_pack(const WorldDefs& defs, const std::string& zone);
/// Returns false, having done nothing, unless the file is a pack's manifest or one of its topics of help.
bool read_file_of_pack(Reading& reading, const ZoneSource& source, const std::string& text);
/// A manifest by itself, whatever its folder is called. Nothing if it has a mistake.
std::optional<PackDef> read_manifest(const ZoneSource& source, std::vector<Diagnostic>& mistakes);

/// Adds `packs` and `stats`.
Keys<ZoneDef> with_pack_keys(Keys<ZoneDef> keys);
ValueKind<StatDef> stat_kind();

}  // namespace riffle::world

#pragma once

#include <memory>
#include <string>
#include <vector>

#include "server/config/settings.hpp"
#include "server/files/pack_folders.hpp"
#include "server/files/parsed_file.hpp"
#include "server/files/zone_cache.hpp"

namespace riffle::server {

using ParsedFiles = std::vector<std::shared_ptr<const ParsedFile>>;

struct ZoneSet {
  ParsedFiles files;
  std::shared_ptr<const world::WorldDefs> defs;
  std::vector<world::Diagnostic> warnings;  ///< Of files that are new, edited or passed over.
  std::vector<world::ZoneSource> sources;   ///< Only while a recording is made.
};

/// Reads the zones folder, and checks that the settings' places exist. Throws `Mistakes`, or
/// `std::runtime_error` if a file cannot be read.
ZoneSet read_zones(const Settings& settings, ZoneCache::Use use = ZoneCache::Use::read);
/// Reads it again, or with `only` just that zone's files, and parses those that differ from `current`.
ZoneSet read_zones(const Settings& settings, const ZoneSet& current, const std::string& only = {});

/// What a world of those files would be. It throws as `read_zones` does.
world::LoadedZones try_zones(const Settings& settings, const std::vector<ZoneFile>& files);

/// With the warnings that the files gave when they were read, and all that a lint needs.
world::LoadedZones linked_again(const Settings& settings, const ZoneSet& zones);

/// The zones as they would be if one file held other bytes.
struct Draft {
  ZoneSet zones;
  world::LoadedZones loaded;  ///< Its diagnostics hold all that a reload would refuse.
};
Draft draft_with(const Settings& settings, const ZoneSet& current, const world::ZoneSource& source);

/// Each with its source line, if the file is still as it was read.
std::string report_on(const std::vector<world::Diagnostic>& diagnostics, const ParsedFiles& files);
/// "Reloaded town."
std::string summary_of(const ZoneSet& old_zones, const ZoneSet& new_zones);
std::vector<std::string> lines_in(std::string_view text);

}  // namespace riffle::server

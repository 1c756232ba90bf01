#pragma once

#include <functional>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "world/base/enum_names.hpp"
#include "world/content/definitions/world_defs.hpp"

namespace riffle::world {

struct ZoneSource {
  std::string
      path;  ///< Its last part, such as `ID.toml`, `ID.json` or `ID.lua`, gives the zone's id and format.
  std::string bytes;  ///< As they are on disk.
  /// For a pack's file, its path from the folder of packs, such as `market/help/es/market.txt`.
  std::string in_packs;
  bool operator==(const ZoneSource&) const = default;
};

struct ZoneLimits {
  std::size_t file_bytes = std::size_t{16} << 20U;
  std::size_t cells = 1'000'000;
  std::size_t spawns_in_zone = 50'000;  ///< These two are for `check_spawn_limits`.
  std::size_t spawns_in_place = 1000;
};

struct Mention {
  DefinitionKind kind;
  DefinitionRef reference;
};

/// What a name has to be among a game's own rules.
enum class RuleKind : std::uint8_t { value, table, stat, bonus, growth, class_id, condition };

constexpr auto spellings_of(RuleKind) {
  return std::to_array<std::string_view>(
      {"stat or other value", "table", "stat", "stat", "stat", "class", "condition"});
}

struct RuleName {
  RuleKind kind;
  SmallString word;
  SmallList<SourcePosition> sources;
};

struct RulesetKey {
  const Ruleset* ruleset = nullptr;
  SourcePosition source;
};

/// One file, read by itself.
struct ParsedZone {
  std::string id;
  std::shared_ptr<ZoneDef> zone;  ///< Null if the file could not be parsed at all.
  std::vector<PlaceRef> places;   ///< With `mentions`, all that it refers to.
  std::vector<Mention> mentions;
  std::vector<RuleName> rule_names;
  SourcePosition part_of_at;
  std::shared_ptr<const ZoneSource> source;  ///< These two are for reading a zone again, in other words.
  ZoneLimits limits;
  std::vector<SourcePosition> unnamed;   ///< Items and monsters that got an English name from their ids.
  std::shared_ptr<const Script> script;  ///< In place of `zone`, for a Lua file.
  std::shared_ptr<const Extensions> ruleset_file;  ///< In place of `zone`, for a file of a ruleset's own.
  std::vector<RulesetKey> ruleset_keys;            ///< The first few, which are enough to point at.
  std::string pack;                                ///< Empty for a file of the game's own.
  std::shared_ptr<const PackDef> manifest;         ///< In place of `zone`, for a pack's `pack.toml`.
  std::shared_ptr<const PackTopic> topic;          ///< In place of `zone`, for a page of a pack's help.
  std::vector<Node> pack_settings;                 ///< Each `[packs.NAME]`.
  std::vector<StatDef> stats;                      ///< Each `[stats.ID]`.
  std::vector<Diagnostic> diagnostics;

  void note_rule_name(RuleKind kind, std::string_view word, SourcePosition at);
  void note_ruleset_key(const Ruleset& ruleset, SourcePosition source) {
    constexpr std::ptrdiff_t kMostNoted = 10;
    if (std::ranges::count(ruleset_keys, &ruleset, &RulesetKey::ruleset) < kMostNoted)
      ruleset_keys.push_back({&ruleset, source});
  }
};

struct LoadedZones {
  std::shared_ptr<const WorldDefs> defs;  ///< Fit to play only if `ok()`.
  std::vector<Diagnostic> diagnostics;
  std::vector<std::pair<DefinitionKind, std::string>> mentioned;
  [[nodiscard]] bool ok() const;
};

/// Whether a reference to a zone that is not among the files is a mistake.
enum class AbsentZones : std::uint8_t { refused, allowed };

/// Changes a zone's document before its keys are read, and returns a hash of the change.
using DocumentEdit = std::function<std::uint64_t(Node&)>;

/// A pure function, so files can be read side by side.
ParsedZone parse_zone(const ZoneSource& source, const ZoneLimits& limits = {}, const DocumentEdit& edit = {});
/// Checks the references between the files. It reports every mistake, not just the first.
LoadedZones link_zones(std::vector<ParsedZone> parsed, AbsentZones absent = AbsentZones::refused);
/// Both steps.
LoadedZones load_zones(const std::vector<ZoneSource>& sources, const ZoneLimits& limits = {},
                       AbsentZones absent = AbsentZones::refused);

}  // namespace riffle::world

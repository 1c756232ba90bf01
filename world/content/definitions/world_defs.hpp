#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "world/content/definitions/pack_def.hpp"
#include "world/content/definitions/rulebook.hpp"
#include "world/content/definitions/script.hpp"
#include "world/content/definitions/zone_def.hpp"
#include "world/language/language.hpp"

namespace riffle::world {

/// Every zone's definition. If they loaded without errors, every reference resolves.
struct WorldDefs {
  DefinitionsById<ZoneDef> zones;
  Rulebook rules;
  std::shared_ptr<const Language> language = english();
  /// By zone, for each run whose rules are not the game's.
  std::map<std::string, Rulebook, std::less<>> run_rules;
  DefinitionsById<Script> scripts;                             ///< By name. A pack's module is `PACK/NAME`.
  std::map<std::string, ScriptUses, std::less<>> script_uses;  ///< By zone.
  DefinitionsById<PackDef> packs;
  std::map<std::string, PackCommand, std::less<>>
      pack_commands;                               ///< By folded word, once scripts are checked.
  std::set<std::string, std::less<>> pack_topics;  ///< The words in `rules.help` that packs have put there.
  DefinitionsById<Extensions> ruleset_files;       ///< What rulesets read from files of their own.
  Extensions extensions;                           ///< Their indexes, which point into all of the above.

  [[nodiscard]] const Rulebook& rules_of_run(std::string_view zone) const {
    const auto own = run_rules.find(zone);
    return own != run_rules.end() ? own->second : rules;
  }
  [[nodiscard]] const Rulebook& rules_in(const ZoneDef& zone) const {
    return zone.run ? rules_of_run(zone.id) : rules;
  }

  /// Null for a zone of the game's own.
  [[nodiscard]] const PackDef* pack_of(std::string_view zone) const {
    for (const auto& [name, pack] : packs) {
      if (pack->zones.contains(zone)) return pack.get();
    }
    return nullptr;
  }

  // Each returns null for an unknown name. A `key` is `zone:id`.
  [[nodiscard]] std::shared_ptr<const ZoneDef> zone(std::string_view id) const;
  [[nodiscard]] std::shared_ptr<const ItemDef> item(std::string_view key) const;
  [[nodiscard]] std::shared_ptr<const MonsterDef> monster(std::string_view key) const;
  [[nodiscard]] std::shared_ptr<const SpellDef> spell(std::string_view key) const;
  [[nodiscard]] std::shared_ptr<const QuestDef> quest(std::string_view key) const;
  [[nodiscard]] std::shared_ptr<const LootDef> loot(std::string_view key) const;
  [[nodiscard]] bool defines(DefinitionKind kind, std::string_view key) const;

  /// Reads `zone`, `zone:room` or `zone:*` from a setting or command; nothing if there is no such place.
  [[nodiscard]] std::optional<PlaceRef> place(std::string_view written) const;
  [[nodiscard]] std::vector<std::string_view> zone_ids() const;
};

std::vector<std::string_view> ids_in(const ZoneDef& zone, DefinitionKind kind);

/// The most things that one drawing from a loot table can bring, with what is in them. Past `bound` it stops
/// counting, so a table that leads back to itself comes out above that.
std::int64_t most_things_in_loot(const WorldDefs& defs, std::string_view key, std::int64_t bound);
inline constexpr std::int64_t kMostLoot = 200;

inline bool is_closed(const WorldDefs& defs, const ZoneDef& zone) {
  const auto head = zone.part_of.empty() ? nullptr : defs.zone(zone.part_of);
  return zone.closed || (head && head->closed);
}

/// Of a grid in tiles, or of a generated maze in rooms.
Size extent_of(const ZoneDef& zone);
/// Of its maze or its map, and its written rooms: a measure of the work of laying it out.
std::size_t cells_in(const ZoneDef& zone);
inline bool is_daily(const ZoneDef& zone, const PlaceRef& place) {
  return zone.run && zone.run->daily && place.spot == PlaceRef::kDaily;
}
/// Whether `name` is one such as `x3y4`, and lies inside the zone.
bool is_cell_of(const ZoneDef& zone, std::string_view name);

}  // namespace riffle::world

#include "world/scripting/lua/names.hpp"

#include <fmt/format.h>

#include "world/base/durations.hpp"
#include "world/base/enum_names.hpp"
#include "world/base/words.hpp"
#include "world/content/loading/values.hpp"
#include "world/scripting/sandbox/sandbox.hpp"

namespace riffle::world {
namespace {

/// The zone and the id that `zone:id` or a bare id stands for.
std::pair<std::string, std::string> split_name(const std::string& zone, std::string_view written) {
  const std::size_t colon = written.find(':');
  if (colon == std::string_view::npos) return {zone, std::string{written}};
  return {lowercase(written.substr(0, colon)), std::string{written.substr(colon + 1)}};
}

const ZoneDef& zone_named(const WorldDefs& defs, const std::string& id) {
  const ZoneDef* zone = find_in(defs.zones, id);
  if (zone == nullptr)
    throw ScriptError(fmt::format("no zone {}{}", in_quotes(id), suggestion(id, defs.zone_ids())));
  return *zone;
}

std::vector<std::string_view> spots_of(const ZoneDef& zone) {
  count_work(cost::kGlance, zone.rooms.size());
  std::vector<std::string_view> names;
  for (const RoomDef& room : zone.rooms) names.emplace_back(room.id);
  for (const auto& [glyph, mark] : zone.legend) {
    if (!mark.name.empty()) names.emplace_back(mark.name);
  }
  return names;
}

bool has_spot(const ZoneDef& zone, std::string_view name) {
  return is_cell_of(zone, name) || zone.pattern_of(name) != nullptr ||
         std::ranges::count(spots_of(zone), name) > 0;
}

template <class Definition>
const Definition& rule_named(const DefinitionsById<Definition>& all, std::string_view what,
                             std::string_view id) {
  if (const Definition* found = find_in(all, id)) return *found;
  std::vector<std::string_view> ids;
  for (const auto& entry : all) ids.emplace_back(entry.first);
  throw ScriptError(fmt::format("the rules have no {} {}{}", what, in_quotes(id), suggestion(id, ids)));
}

}  // namespace

std::string key_of(const WorldDefs& defs, const std::string& zone, DefinitionKind kind, std::string_view id) {
  const auto [home, own_id] = split_name(zone, id);
  std::string key = home + ":" + own_id;
  if (defs.defines(kind, key)) return key;
  const std::string near = suggestion(own_id, ids_in(zone_named(defs, home), kind));
  throw ScriptError(fmt::format("no {} {}{}", enum_name(kind), in_quotes(id), near));
}

std::pair<DefinitionKind, std::string> spawn_of(const WorldDefs& defs, const std::string& zone,
                                                std::string_view id) {
  const auto [home, own_id] = split_name(zone, id);
  const std::string key = home + ":" + own_id;
  std::vector<std::string_view> ids;
  for (const DefinitionKind kind : {DefinitionKind::monster, DefinitionKind::item}) {
    if (defs.defines(kind, key)) return {kind, key};
    std::ranges::copy(ids_in(zone_named(defs, home), kind), std::back_inserter(ids));
  }
  throw ScriptError(fmt::format("no monster or item {}{}", in_quotes(id), suggestion(own_id, ids)));
}

PlaceRef spot_of(const WorldDefs& defs, const std::string& zone, std::string_view written) {
  // A glyph may itself be a colon.
  const auto [home, name] =
      written.size() == 1 ? std::pair{zone, std::string{written}} : split_name(zone, written);
  const ZoneDef& def = zone_named(defs, home);
  if (has_spot(def, name) || glyph_named(def, name) || def.pattern(name) != nullptr)
    return {home, name, std::string{written}};
  std::vector<std::string_view> names = spots_of(def);
  for (const RoomDef& pattern : def.patterns) names.emplace_back(pattern.id);
  throw ScriptError(fmt::format("no {} {}{}", def.kind == ZoneKind::grid ? "cell" : "room",
                                in_quotes(written), suggestion(name, names)));
}

PlaceRef place_of(const WorldDefs& defs, const std::string& zone, std::string_view written) {
  if (written == PlaceRef::kAnywhere || has_spot(zone_named(defs, zone), written))
    return {zone, std::string{written}, std::string{written}};
  const auto [home, name] = split_name(zone, written);
  count_work(cost::kGlance, zone_named(defs, home).rooms.size());
  if (std::optional<PlaceRef> place = defs.place(written)) return *std::move(place);
  if (zone_named(defs, home).pattern_of(name) != nullptr) return {home, name, std::string{written}};
  if (zone_named(defs, home).pattern(name) != nullptr)
    throw ScriptError(
        fmt::format("{} is a pattern, and no place; make a room from it with make_room", in_quotes(written)));
  std::vector<std::string_view> names = spots_of(zone_named(defs, home));
  std::ranges::copy(defs.zone_ids(), std::back_inserter(names));
  throw ScriptError(fmt::format("no place {}{}", in_quotes(written), suggestion(name, names)));
}

const RoomDef& pattern_named(const ZoneDef& zone, std::string_view id) {
  if (const RoomDef* pattern = zone.pattern(id)) return *pattern;
  if (std::ranges::count(zone.rooms, id, &RoomDef::id) > 0)
    throw ScriptError(fmt::format("the room {} is no pattern; it needs pattern = true", in_quotes(id)));
  std::vector<std::string_view> ids;
  for (const RoomDef& pattern : zone.patterns) ids.emplace_back(pattern.id);
  throw ScriptError(
      fmt::format("the zone {} has no pattern {}{}", zone.id, in_quotes(id), suggestion(id, ids)));
}

void check_pattern_id(const WorldDefs& defs, const std::string& zone, std::string_view id) {
  const auto has_it = [&](const auto& entry) { return entry.second->pattern(id) != nullptr; };
  if (std::ranges::none_of(defs.zones, has_it)) pattern_named(zone_named(defs, zone), id);
}

const ConditionDef& condition_named(const WorldDefs& defs, std::string_view id) {
  return rule_named(defs.rules.conditions, "condition", id);
}

const ClassDef& class_named(const WorldDefs& defs, std::string_view id) {
  return rule_named(defs.rules.classes, "class", id);
}

Ticks duration_of(std::string_view written) {
  const Ticks span{parse_milliseconds(written).value_or(0) * kTicksPerSecond / 1000};
  if (span.count > 0) return span;
  throw ScriptError(fmt::format(R"({} is no duration of a tick or more, such as "0.5s", "10m" or "2h")",
                                in_quotes(written)));
}

std::optional<char> glyph_named(const ZoneDef& zone, std::string_view name) {
  for (const auto& [glyph, mark] : zone.legend) {
    if (!name.empty() && (mark.name == name || name == std::string_view{&glyph, 1})) return glyph;
  }
  return std::nullopt;
}

std::optional<Spot> spot_named(const Layout& layout, std::string_view name) {
  if (const std::optional<Spot> spot = layout.find(name)) return spot;
  const std::optional<char> glyph = glyph_named(layout.zone(), name);
  if (!glyph || layout.grid() == nullptr) return std::nullopt;
  const LegendDef* mark = &layout.zone().legend.at(*glyph);
  count_work(cost::kGlance, layout.spot_count());
  for (Spot spot; spot.value < layout.spot_count(); ++spot.value) {
    if (layout.grid()->mark(spot) == mark) return spot;
  }
  return std::nullopt;
}

}  // namespace riffle::world

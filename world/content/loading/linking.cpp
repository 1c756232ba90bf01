#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "world/base/enum_names.hpp"
#include "world/content/loading/language_linking.hpp"
#include "world/content/loading/loader.hpp"
#include "world/content/loading/pack_linking.hpp"
#include "world/content/loading/rewording.hpp"
#include "world/content/loading/rule_linking.hpp"
#include "world/content/loading/zone_format.hpp"

namespace riffle::world {
namespace {

class Linker {
 public:
  Linker(const WorldDefs& defs, std::set<std::string> broken, AbsentZones absent)
      : defs_(defs), broken_(std::move(broken)), absent_(absent) {}

  void check(const ParsedZone& parsed, Findings& findings) {
    for (const PlaceRef& place : parsed.places) {
      if (findings.errors() <= Findings::kMostErrors) check_place(*parsed.zone, place, findings);
    }
    for (const Mention& mention : parsed.mentions) {
      if (findings.errors() <= Findings::kMostErrors) check_mention(*parsed.zone, mention, findings);
    }
    for (const auto& [id, item] : parsed.zone->items) {
      if (fits_in_bounds(*item)) continue;
      findings.error(item->source, fmt::format("{} contains itself, or more than {} things", in_quotes(id),
                                               kMostContained));
    }
    for (const auto& [id, table] : parsed.zone->loot) {
      if (most_things_in_loot(defs_, table->key, kMostLoot) > kMostLoot)
        findings.error(table->source, fmt::format("{} leads back to itself, or can bring more than {} things",
                                                  in_quotes(id), kMostLoot));
    }
    if (absent_ == AbsentZones::refused && broken_.empty()) check_ruleset_keys(parsed, findings);
    if (parsed.zone->run) check_deck(*parsed.zone->run, findings);
    if (absent_ == AbsentZones::refused && broken_.empty())
      check_rule_names(defs_.rules_in(*parsed.zone), parsed, findings);

    const std::string& head = parsed.zone->part_of;
    if (head.empty() || is_excused(head)) return;
    if (const auto zone = defs_.zone(head); !zone) {
      findings.error(parsed.part_of_at,
                     fmt::format("no zone {}{}", in_quotes(head), suggestion(head, defs_.zone_ids())));
    } else if (zone->run) {
      findings.error(parsed.part_of_at, fmt::format("{} is a run, which has no parts", in_quotes(head)));
    } else if (!zone->part_of.empty()) {
      findings.error(parsed.part_of_at, fmt::format("{} is itself part of {}; name that zone",
                                                    in_quotes(head), in_quotes(zone->part_of)));
    }
  }

 private:
  static constexpr std::size_t kMostContained = 200;

  /// The mistakes of a file that could not be parsed are not blamed on those that refer to it.
  [[nodiscard]] bool is_excused(const std::string& zone) const {
    return !defs_.zones.contains(zone) && (absent_ == AbsentZones::allowed || broken_.contains(zone));
  }

  const std::vector<std::string_view>& spots_in(const ZoneDef& zone) {
    const auto [entry, is_new] = spots_.try_emplace(&zone);
    if (is_new) {
      for (const RoomDef& room : zone.rooms) entry->second.emplace_back(room.id);
      for (const auto& [glyph, mark] : zone.legend) {
        if (!mark.name.empty()) entry->second.emplace_back(mark.name);
      }
      std::ranges::sort(entry->second);
    }
    return entry->second;
  }

  void check_place(const ZoneDef& from, const PlaceRef& place, Findings& findings) {
    if (is_excused(place.zone)) return;
    const auto zone = defs_.zone(place.zone);
    if (!zone) {
      const bool bare = place.written.find(':') == std::string::npos;
      std::vector<std::string_view> names = defs_.zone_ids();
      if (bare) names.insert(names.begin(), spots_in(from).begin(), spots_in(from).end());
      const std::string_view name = bare ? place.written : place.zone;
      findings.error(place.source, fmt::format("no {} {}{}", bare ? "room or zone" : "zone", in_quotes(name),
                                               suggestion(name, names)));
    } else if (zone->pattern(place.spot) != nullptr) {
      findings.error(place.source, fmt::format("{} is a pattern, and no place; a script makes rooms from it",
                                               in_quotes(place.written)));
    } else if (!zone->has_places()) {
      findings.error(place.source, fmt::format("the zone {} has no places", in_quotes(zone->id)));
    } else if (!place.spot.empty() && place.spot != PlaceRef::kAnywhere && !is_cell_of(*zone, place.spot) &&
               !is_daily(*zone, place) && !std::ranges::binary_search(spots_in(*zone), place.spot)) {
      findings.error(
          place.source,
          fmt::format("no {} {} in the zone {}{}", zone->kind == ZoneKind::grid ? "cell" : "room",
                      in_quotes(place.spot), in_quotes(zone->id), suggestion(place.spot, spots_in(*zone))));
    }
  }

  void check_mention(const ZoneDef& from, const Mention& mention, Findings& findings) const {
    const SmallString& key = mention.reference.key;
    const std::string zone_id = key.substr(0, key.find(':'));
    const std::string id = key.substr(zone_id.size() + 1);
    if (is_excused(zone_id)) return;
    const auto zone = defs_.zone(zone_id);
    if (!zone) {
      findings.error(mention.reference.source,
                     fmt::format("no zone {}{}", in_quotes(zone_id), suggestion(zone_id, defs_.zone_ids())));
      return;
    }
    if (defs_.defines(mention.kind, key)) {
      if (from.run) check_use_in_run(mention, findings);
      return;
    }
    findings.error(mention.reference.source,
                   fmt::format("no {} {}{}{}", enum_name(mention.kind), in_quotes(id),
                               zone.get() == &from ? "" : " in the zone " + in_quotes(zone_id),
                               suggestion(id, ids_in(*zone, mention.kind))));
  }

  void check_use_in_run(const Mention& mention, Findings& findings) const {
    const SmallString& key = mention.reference.key;
    const Ruleset* ruleset = nullptr;
    if (mention.kind == DefinitionKind::item) ruleset = defs_.item(key)->ruleset;
    if (mention.kind == DefinitionKind::monster) ruleset = defs_.monster(key)->ruleset;
    if (ruleset == nullptr) return;
    findings.warning(mention.reference.source,
                     fmt::format("a run is played by the {} rules, so the {} table of {} does nothing in one",
                                 default_ruleset().id, in_quotes(ruleset->id), in_quotes(key)));
  }

  void check_ruleset_keys(const ParsedZone& parsed, Findings& findings) const {
    const Ruleset* in_force = defs_.rules_in(*parsed.zone).ruleset;
    for (const auto& [ruleset, source] : parsed.ruleset_keys) {
      if (parsed.zone->run) {
        findings.error(source, fmt::format("a run is played by the {} rules, so {} has no meaning in one",
                                           in_force->id, in_quotes(ruleset->id)));
      } else if (ruleset != in_force) {
        findings.error(
            source,
            fmt::format("this game is played by the {} rules; {} needs [rules.{}] in one of its files",
                        in_force->id, in_quotes(ruleset->id), ruleset->id));
      }
    }
  }

  void check_deck(const RunDef& run, Findings& findings) const {
    for (const DefinitionRef& name : run.cards) {
      if (const auto card = defs_.item(name.key); card && card->wear != Slot::card)
        findings.error(name.source, fmt::format(R"({} needs wear = "card")", in_quotes(name.key)));
    }
  }

  [[nodiscard]] bool fits_in_bounds(const ItemDef& item) const {
    std::vector<const ItemDef*> made{&item};
    for (std::size_t next = 0; next < made.size(); ++next) {
      for (const DefinitionRef& inner : made[next]->contains) {
        if (const auto def = defs_.item(inner.key)) made.push_back(def.get());
        if (made.size() > kMostContained + 1) return false;
      }
    }
    return true;
  }

  const WorldDefs& defs_;
  std::set<std::string> broken_;
  AbsentZones absent_;
  std::map<const ZoneDef*, std::vector<std::string_view>> spots_;
};

}  // namespace

bool LoadedZones::ok() const {
  return std::ranges::count(diagnostics, Severity::error, &Diagnostic::severity) == 0;
}

LoadedZones link_zones(std::vector<ParsedZone> parsed, AbsentZones absent) {
  auto defs = std::make_shared<WorldDefs>();
  std::set<std::string> broken;
  reword_zones(parsed);
  scope_modules(parsed);
  for (ParsedZone& file : parsed) {
    if (file.manifest || file.topic) continue;
    if (file.script) {
      if (const auto [other, is_new] = defs->scripts.emplace(file.id, file.script); !is_new)
        Findings{file.script->file, file.diagnostics}.error(
            {}, fmt::format("{} has the same name", other->second->file));
    } else if (file.ruleset_file) {
      defs->ruleset_files.emplace(file.pack.empty() ? file.id : file.pack + "/" + file.id, file.ruleset_file);
    } else if (!file.zone) {
      broken.insert(file.id);
    } else if (const auto [other, is_new] = defs->zones.emplace(file.id, file.zone); !is_new) {
      Findings{file.zone->file, file.diagnostics}.error(
          {}, fmt::format("the zone {} is also defined in {}", in_quotes(file.id), other->second->file));
      file.zone = nullptr;
    }
  }

  defs->rules = gather_rules(parsed);
  defs->run_rules = gather_rules_of_runs(defs->rules, parsed);
  defs->language = gather_language(parsed, *defs->rules.ruleset);
  link_packs(*defs, parsed);
  index_for_rulesets(*defs);

  LoadedZones loaded{.defs = defs};
  Linker linker{*defs, std::move(broken), absent};
  for (ParsedZone& file : parsed) {
    if (file.zone) {
      if (file.zone->part_of == file.id) file.zone->part_of.clear();
      if (const auto head = defs->zone(file.zone->part_of)) file.zone->is_private = head->is_private;
    }
  }
  for (ParsedZone& file : parsed) {
    if (file.zone) {
      Findings findings{file.zone->file, file.diagnostics};
      linker.check(file, findings);
    }
    for (Mention& mention : file.mentions)
      loaded.mentioned.emplace_back(mention.kind, std::move(mention.reference.key));
    std::ranges::stable_sort(file.diagnostics, {}, &Diagnostic::position);
    std::ranges::move(file.diagnostics, std::back_inserter(loaded.diagnostics));
  }
  return loaded;
}

LoadedZones load_zones(const std::vector<ZoneSource>& sources, const ZoneLimits& limits, AbsentZones absent) {
  std::vector<ParsedZone> parsed;
  parsed.reserve(sources.size());
  for (const ZoneSource& source : sources) parsed.push_back(parse_zone(source, limits));
  return link_zones(std::move(parsed), absent);
}

}  // namespace riffle::world

#include "world/tools/lint/lint.hpp"

#include <fmt/format.h>

#include <algorithm>

#include <set>
#include "world/content/loading/pack_options.hpp"
#include "world/content/loading/zone_format.hpp"
#include "world/tools/lint/effect_lint.hpp"
#include "world/tools/lint/reach.hpp"

namespace riffle::world {
namespace {

/// Fewer deals are tried where they are dear, so that a check stays quick.
constexpr std::size_t kSpotsOverAllDeals = 1'500'000;

bool teleports(const Effects& effects) {
  return std::ranges::any_of(effects,
                             [](const EffectDef& effect) { return effect.has<outcome::Teleport>(); });
}

/// The most gold that `effects` can give one player. It is endless if any can be repeated.
Gold gold_in(const Effects& effects) {
  Gold total = 0;
  for (const EffectDef& effect : effects) {
    const bool ends =
        effect.once != Once::no || effect.has<outcome::Vanish>() || effect.on == EffectEvent::killed;
    if (const Dice* gift = effect.find<outcome::GiveGold>())
      total = std::min(total + (ends ? gift->most() : kMostGold), kMostGold);
  }
  return total;
}

class Linter {
 public:
  Linter(const LoadedZones& loaded, std::string_view start, std::string_view home, std::uint64_t most_deals)
      : mentioned_(loaded.mentioned.begin(), loaded.mentioned.end()),
        defs_(*loaded.defs),
        start_(defs_.place(start)),
        home_(defs_.place(home)),
        most_deals_(most_deals) {}

  std::vector<Diagnostic> run() {
    std::size_t spots = 1;
    bool has_maze = false;
    for (const auto& [id, zone] : defs_.zones) {
      check_definitions(*zone);
      std::ranges::move(lint_effects(defs_, *zone), std::back_inserter(warnings_));
      if (zone->has_places()) spots += (layouts_[id] = lay_out(zone, Seed{}))->spot_count();
      has_maze |= zone->maze.has_value();
    }
    const std::uint64_t deals =
        has_maze ? std::clamp<std::uint64_t>(kSpotsOverAllDeals / spots, 1, most_deals_) : 1;
    for (seed_ = 0; seed_ < deals; ++seed_) {
      for (auto& [id, layout] : layouts_) {
        if (seed_ > 0 && layout->zone().maze) layout = lay_out(defs_.zone(id), Seed{seed_});
      }
      check_deal();
    }
    std::ranges::stable_sort(
        warnings_, {}, [](const Diagnostic& warning) { return std::tie(warning.file, warning.position); });
    return std::move(warnings_);
  }

 private:
  /// Each is given once, with the first seed that shows it.
  void warn(const ZoneDef& zone, SourcePosition at, const std::string& message) {
    if (!given_.emplace(&zone, at, message).second) return;
    warnings_.push_back({Severity::warning, zone.file, at,
                         seed_ == 0 ? message : fmt::format("{} (when dealt with seed {})", message, seed_)});
  }

  [[nodiscard]] bool is_left_to_ruleset(const ZoneDef& zone) const {
    return defs_.rules_in(zone).ruleset->format.lints_alone(zone);
  }

  [[nodiscard]] bool script_says(const ZoneDef& zone, std::string_view word) const {
    const auto uses = defs_.script_uses.find(zone.id);
    return uses != defs_.script_uses.end() && uses->second.words.contains(word);
  }

  [[nodiscard]] bool script_may_lead_out_of(const ZoneDef& zone) const {
    return script_says(zone, "teleport") || script_says(zone, "link");
  }

  /// Any zone's script can make rooms in this one, and link them.
  [[nodiscard]] bool any_script_says(std::string_view word) const {
    return std::ranges::any_of(defs_.script_uses,
                               [&](const auto& uses) { return uses.second.words.contains(word); });
  }

  void check_pattern(const ZoneDef& zone, const RoomDef& pattern) {
    if (!any_script_says("make_room") || !any_script_says(pattern.id))
      warn(zone, pattern.source,
           fmt::format("no script makes a room from the pattern {}", in_quotes(pattern.id)));
    const bool leads_out = !pattern.exits.empty() || teleports(pattern.effects) || any_script_says("link") ||
                           script_says(zone, "teleport");
    if (!leads_out && !pattern.ending)
      warn(zone, pattern.source,
           fmt::format("the pattern {} has no way out; if that is meant, add ending = true",
                       in_quotes(pattern.id)));
  }

  void check_definitions(const ZoneDef& zone) {
    // A pack offers its definitions to games, which need not use them all.
    if (is_left_to_ruleset(zone) || defs_.pack_of(zone.id) != nullptr) return;
    const auto check = [&](const auto& definitions, DefinitionKind kind, std::string_view what) {
      for (const auto& [id, def] : definitions) {
        bool is_used = mentioned_.contains({kind, def->key}) || in_options_.contains(def->key);
        if constexpr (requires { def->classes; }) is_used |= def->level || !def->classes.empty();
        if constexpr (requires { def->giver; }) is_used |= def->giver.has_value();
        if (!is_used) warn(zone, def->source, fmt::format("nothing uses the {} {}", what, in_quotes(id)));
      }
    };
    check(zone.items, DefinitionKind::item, "item");
    check(zone.monsters, DefinitionKind::monster, "monster");
    check(zone.spells, DefinitionKind::spell, "spell");
    check(zone.quests, DefinitionKind::quest, "quest");
    check(zone.loot, DefinitionKind::loot, "loot table");
    for (const RoomDef& pattern : zone.patterns) check_pattern(zone, pattern);
    if (zone.goal && !zone.part_of.empty())
      warn(zone, zone.goal->source,
           fmt::format("this goal is ignored; an adventure's goal belongs in {}", in_quotes(zone.part_of)));
  }

  /// Zones that nothing leads to are taken to be starts of their own, since an admin may choose any.
  std::vector<PlaceRef> choose_starts(Reach& reach) const {
    std::vector<const Layout*> order;
    order.reserve(layouts_.size());
    for (const auto& [id, layout] : layouts_) order.push_back(layout.get());
    std::ranges::stable_sort(order, std::greater{}, [](const Layout* layout) {
      return std::pair{!layout->zone().back, layout->zone().rooms.size()};
    });
    std::vector<PlaceRef> starts;
    if (start_) reach.start_at(starts.emplace_back(*start_));
    for (const Layout* layout : order) {
      if (!reach.enters(*layout)) reach.start_at(starts.emplace_back(PlaceRef{.zone = layout->zone().id}));
    }
    // These come last, so that a zone's entrance is not passed over because one of them lies in that zone.
    if (home_) reach.start_at(starts.emplace_back(*home_));
    // A pack may take players to and from a place that its options name.
    for (const std::string& id : in_options_) {
      if (const auto place = defs_.place(id)) reach.start_at(starts.emplace_back(*place));
    }
    for (const auto& [id, uses] : defs_.script_uses) {
      if (layouts_.contains(id)) continue;
      for (const PlaceRef& place : destinations_of_script(defs_, id))
        reach.start_at(starts.emplace_back(place));
    }
    return starts;
  }

  void check_deal() {
    Reach open{defs_, layouts_, Reach::Locks::ignored};
    Reach keyed{defs_, layouts_, Reach::Locks::need_keys};
    for (const PlaceRef& start : choose_starts(open)) keyed.start_at(start);
    for (const auto& [id, layout] : layouts_) {
      if (is_left_to_ruleset(layout->zone())) continue;
      if (seed_ == 0 || layout->zone().maze)
        layout->grid() != nullptr ? check_grid(*layout, open) : check_rooms(*layout, open);
      // There is no telling what a script will spawn or pay.
      if (layout->zone().goal && layout->zone().part_of.empty() && !defs_.script_uses.contains(id))
        check_goal(layout->zone(), keyed);
    }
    for (const auto& [layout, from, way] : keyed.still_locked()) {
      if (way.to && keyed.reaches(*layout, *way.to)) continue;
      const DoorDef& door = *way.door;
      const SourcePosition at =
          way.written != nullptr ? way.written->source : layout->grid()->mark(*way.to)->source;
      warn(layout->zone(), at,
           door.key ? fmt::format("the key {} cannot be had before this locked {}", in_quotes(door.key->key),
                                  door.name)
                    : fmt::format("this {} is locked, has no key, and nothing opens it", door.name));
    }
  }

  void check_rooms(const Layout& layout, const Reach& reach) {
    std::vector<Way> ways;
    for (const RoomDef& room : layout.zone().rooms) {
      const Spot spot = layout.find(room.id).value_or(Spot{});
      if (!reach.reaches(layout, spot))
        warn(layout.zone(), room.source, fmt::format("the room {} cannot be reached", in_quotes(room.id)));
      layout.ways_from(spot, ways);
      const bool leads_out = std::ranges::any_of(ways, [&](const Way& way) { return way.to != spot; });
      const bool is_known_to_a_pack = in_options_.contains(layout.zone().id + ":" + room.id);
      if (!leads_out && !is_known_to_a_pack && !room.ending && !teleports(room.effects) &&
          !script_may_lead_out_of(layout.zone())) {
        warn(layout.zone(), room.source,
             fmt::format("the room {} has no way out; if that is meant, add ending = true",
                         in_quotes(room.id)));
      }
    }
    const std::optional<MazeDef>& maze = layout.zone().maze;
    if (maze && maze->shape != Shape::rooms &&
        layout.open_spots().size() <
            static_cast<std::size_t>(maze->width) * static_cast<std::size_t>(maze->height * maze->levels)) {
      warn(layout.zone(), maze->source, "fixed exits cut part of this maze off from its entrance");
    }
    if (maze) check_way_out(layout);
  }

  void check_grid(const Layout& layout, const Reach& reach) {
    const Grid& grid = *layout.grid();
    const ZoneDef& zone = layout.zone();
    for (Spot spot; spot.value < grid.tiles.size(); ++spot.value) {
      if (!is_open(grid.tiles[spot.value]) || reach.reaches(layout, spot)) continue;
      if (script_says(zone, "open_wall")) break;
      const SourcePosition at = zone.maze ? zone.maze->source : zone.map_source;
      const Point cell = grid.point_of(spot);
      warn(zone,
           zone.maze ? at
                     : SourcePosition{at.line + 1 + static_cast<std::uint32_t>(cell.y),
                                      static_cast<std::uint32_t>(cell.x) + 1},
           fmt::format("the cell {} cannot be reached", layout.name_of(spot)));
      break;
    }
    if (zone.is_for_players() && !zone.run) check_way_out(layout);
    if (zone.next && std::ranges::count(grid.tiles, Tile::stairs_on) == 0 && layout.open_spots().size() > 1)
      warn(zone, zone.next->source, "this grid has no > to lead there");
  }

  void check_way_out(const Layout& layout) {
    if (layouts_.size() == 1 || seed_ > 0 || script_may_lead_out_of(layout.zone())) return;
    std::vector<Way> ways;
    const auto leads_out = [&](Spot spot) {
      layout.ways_from(spot, ways);
      const RoomDef* room = layout.room(spot);
      return std::ranges::any_of(ways, [](const Way& way) { return !way.to; }) ||
             (room != nullptr && (room->ending || teleports(room->effects)));
    };
    const ZoneDef& zone = layout.zone();
    if (std::ranges::none_of(layout.open_spots(), leads_out))
      warn(zone, zone.maze ? zone.maze->source : zone.map_source,
           R"(no way leads out of this zone; it may need "back")");
  }

  [[nodiscard]] std::vector<std::pair<const Layout*, const SpawnDef*>> spawns_of(const ZoneDef& head) const {
    std::vector<std::pair<const Layout*, const SpawnDef*>> spawns;
    for (const auto& [id, layout] : layouts_) {
      if (layout->zone().adventure() != head.id) continue;
      for (const SpawnDef& spawn : layout->zone().spawns) spawns.emplace_back(layout.get(), &spawn);
    }
    return spawns;
  }

  [[nodiscard]] Gold gold_in_places(const ZoneDef& head) const {
    Gold total = 0;
    const auto add = [&](const Effects& effects, std::size_t times) {
      total = gold_in(effects) > 0 && times > 1 ? kMostGold : std::min(total + gold_in(effects), kMostGold);
    };
    for (const auto& [id, zone] : defs_.zones) {
      if (zone->adventure() != head.id) continue;
      add(zone->effects, 1);
      if (zone->maze) add(zone->maze->room.effects, 2);
      for (const RoomDef& room : zone->rooms) add(room.effects, 1);
      for (const auto& [glyph, mark] : zone->legend) add(mark.effects, 2);
    }
    return total;
  }

  void check_goal(const ZoneDef& zone, const Reach& reach) {
    const GoalDef& goal = *zone.goal;
    const auto cannot = [&](std::string_view why) {
      warn(zone, goal.source, fmt::format("this goal cannot be met: {}", why));
    };
    std::int64_t hostiles = 0;
    std::int64_t rescuable = 0;
    Gold gold = gold_in_places(zone);
    for (const auto& [layout, spawn] : spawns_of(zone)) {
      const auto spot = spawn->at ? layout->find(spawn->at->spot) : std::nullopt;
      const bool is_reached =
          spot && !layout->zone().maze ? reach.reaches(*layout, *spot) : reach.enters(*layout);
      const auto monster = spawn->monster ? defs_.monster(spawn->monster->key) : nullptr;
      const auto item = spawn->item ? defs_.item(spawn->item->key) : nullptr;
      if (monster && monster->hostile) {
        hostiles += spawn->count;
        if (goal.kind == GoalKind::clear && (monster->invulnerable || !is_reached))
          cannot(fmt::format("{} cannot be {}", monster->name, is_reached ? "harmed" : "reached"));
      }
      if (!is_reached) continue;
      const auto follows = [](const EffectDef& effect) {
        const bool* starts = effect.find<outcome::Follow>();
        return starts != nullptr && *starts;
      };
      if (monster && goal.monster && monster->key == goal.monster->key &&
          (monster->behavior == Behavior::follow || std::ranges::any_of(monster->effects, follows)))
        rescuable += spawn->count;
      Gold each = spawn->gold ? spawn->gold->most() : 0;
      if (monster) each += monster->gold.most() + gold_in(monster->effects);
      if (item) each += gold_in(item->effects);
      gold = spawn->count > 0 && each > kMostGold / spawn->count
                 ? kMostGold
                 : std::min(gold + each * spawn->count, kMostGold);
    }
    if (goal.kind == GoalKind::clear && hostiles == 0) cannot("no hostile monster spawns");
    if (goal.kind == GoalKind::gold && gold < goal.gold)
      cannot(fmt::format("at most {} gold can be collected", gold));
    if (goal.kind == GoalKind::rescue && rescuable < goal.count)
      cannot(fmt::format("only {} can be reached and led out", rescuable));
    if (goal.kind != GoalKind::reach) return;
    const Layout& layout = *layouts_.at(goal.place->zone);
    const Spot spot = layout.find(goal.place->spot).value_or(layout.entrance());
    const bool may_be_wall = layout.grid() != nullptr && layout.zone().maze;
    if (!(may_be_wall ? reach.enters(layout) : reach.reaches(layout, spot)))
      cannot(in_quotes(goal.place->written) + " cannot be reached");
  }

  std::set<std::pair<DefinitionKind, std::string>> mentioned_;
  const WorldDefs& defs_;
  std::set<std::string> in_options_ = ids_in_options(defs_);
  std::optional<PlaceRef> start_;
  std::optional<PlaceRef> home_;
  std::uint64_t most_deals_;
  Layouts layouts_;
  std::uint64_t seed_ = 0;
  std::set<std::tuple<const ZoneDef*, SourcePosition, std::string>> given_;
  std::vector<Diagnostic> warnings_;
};

}  // namespace

std::vector<Diagnostic> lint(const LoadedZones& loaded, std::string_view start, std::uint64_t most_deals,
                             std::string_view home) {
  std::vector<Diagnostic> warnings = Linter{loaded, start, home, most_deals}.run();
  std::ranges::move(lint_for_rulesets(*loaded.defs), std::back_inserter(warnings));
  return warnings;
}

void ZoneCounts::add(const std::shared_ptr<const ZoneDef>& zone, bool is_sound) {
  ++zones;
  monsters += zone->monsters.size();
  items += zone->items.size();
  if (zone->kind == ZoneKind::grid) return;
  if (!is_sound || (zone->maze && zone->maze->shape == Shape::rooms)) {
    rooms += zone->rooms.size();
    for (const RoomDef& room : zone->rooms) exits += room.exits.size();
    return;
  }
  const auto layout = lay_out(zone, Seed{});
  rooms += layout->spot_count();
  std::vector<Way> ways;
  for (Spot spot; spot.value < layout->spot_count(); ++spot.value) {
    layout->ways_from(spot, ways);
    exits += ways.size();
  }
}

}  // namespace riffle::world

#include "world/rulesets/circle/inspection/directory.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "world/base/words.hpp"
#include "world/rulesets/circle/inspection/facts_in_words.hpp"
#include "world/rulesets/circle/inspection/loads.hpp"
#include "world/rulesets/circle/mechanics/numbers.hpp"
#include "world/rulesets/circle/mechanics/ranks.hpp"

namespace riffle::world::circle {
namespace {

std::string triggers_in_brief(std::span<const Vnum> triggers) {
  std::vector<int> numbers;
  std::ranges::transform(triggers, std::back_inserter(numbers), &Vnum::value);
  return numbers.empty() ? "" : fmt::format("triggers {}", fmt::join(numbers, " "));
}

/// A file that is named for no zone counts with the rules.
std::vector<const Extensions*> trigger_files_of(const WorldDefs& defs, const ZoneDef& zone) {
  std::vector<const Extensions*> files;
  if (const Extensions* own = find_in(defs.ruleset_files, zone.id)) files.push_back(own);
  if (!zone.rules) return files;
  for (const auto& [id, file] : defs.ruleset_files) {
    if (!defs.zones.contains(id)) files.push_back(file.get());
  }
  return files;
}

std::vector<DirectoryEntry> trigger_entries(const WorldDefs& defs, const ZoneDef& zone) {
  std::vector<DirectoryEntry> entries;
  for (const Extensions* file : trigger_files_of(defs, zone)) {
    for (const TriggerDef& trigger : file->get<TriggerFile>().triggers) {
      const std::vector<std::string> types = type_names_of(trigger);
      entries.push_back({.number = trigger.vnum.value,
                         .key = zone.id,
                         .name = trigger.name,
                         .note = fmt::format("{}: {}", enum_name(trigger.made_for), fmt::join(types, ", ")),
                         .flags = types});
    }
  }
  return entries;
}

DirectoryEntry shop_entry(const WorldDefs& defs, const ZoneDef& zone, const Shop& shop) {
  return {.number = shop.vnum.value,
          .key = zone.id,
          .name = monster_in_words(defs, shop.keeper),
          .note = shop.rooms.empty() ? "" : "in " + room_in_words(defs, shop.rooms.front())};
}

class CircleDirectory final : public Directory {
 public:
  std::optional<int> number_in(const Extensions& tables) const override {
    Vnum vnum = kNoVnum;
    if (const auto* room = tables.find<RoomFacts>()) vnum = room->vnum;
    if (const auto* monster = tables.find<MonsterFacts>()) vnum = monster->vnum;
    if (const auto* item = tables.find<ItemFacts>()) vnum = item->vnum;
    if (vnum == kNoVnum) return std::nullopt;
    return vnum.value;
  }

  std::vector<std::string> flags_in(const Extensions& tables) const override {
    if (const auto* room = tables.find<RoomFacts>()) return spelled_members(room->flags);
    if (const auto* monster = tables.find<MonsterFacts>()) return spelled_members(monster->flags);
    if (const auto* zone = tables.find<ZoneFacts>()) return spelled_members(zone->flags);
    const auto* item = tables.find<ItemFacts>();
    if (item == nullptr) return {};
    std::vector<std::string> flags = spelled_members(item->flags);
    flags.emplace(flags.begin(), enum_name(item->type));
    return flags;
  }

  std::string note_in(const Extensions& tables) const override {
    if (const auto* room = tables.find<RoomFacts>()) return triggers_in_brief(room->triggers);
    if (const auto* monster = tables.find<MonsterFacts>()) return triggers_in_brief(monster->triggers);
    if (const auto* item = tables.find<ItemFacts>())
      return std::string{
          trimmed(fmt::format("{} {}", enum_name(item->type), triggers_in_brief(item->triggers)))};
    const auto* zone = tables.find<ZoneFacts>();
    if (zone == nullptr || zone->first == kNoVnum) return {};
    return std::string{trimmed(fmt::format("{}-{} {}", zone->first.value, zone->last.value, zone->builders))};
  }

  std::string key_numbered(const WorldDefs& defs, Category category, int number) const override {
    const Index& index = index_of(defs);
    if (const auto monster = category == Category::monster ? index.monster({number}) : nullptr)
      return monster->key;
    if (const auto item = category == Category::item ? index.item({number}) : nullptr) return item->key;
    const Index::Room* room = category == Category::room ? index.room({number}) : nullptr;
    return room != nullptr ? room->zone->id + ":" + room->def->id : "";
  }

  std::vector<DirectoryEntry> entries_in(const WorldDefs& defs, const ZoneDef& zone,
                                         Category category) const override {
    if (category == Category::trigger) return trigger_entries(defs, zone);
    std::vector<DirectoryEntry> entries;
    const ZoneFacts& facts = zone.extensions.get<ZoneFacts>();
    if (category == Category::shop) {
      for (const Shop& shop : facts.shops) entries.push_back(shop_entry(defs, zone, shop));
    } else if (category == Category::quest) {
      for (const Quest& quest : facts.quests)
        entries.push_back({.number = quest.vnum.value,
                           .key = zone.id,
                           .name = quest.name,
                           .note = "from " + monster_in_words(defs, quest.giver)});
    }
    return entries;
  }

  std::vector<std::string> loads_in(const WorldDefs& defs, const ZoneDef& zone, Category category,
                                    int number) const override {
    return loads_of(defs, zone, category, {number});
  }

  Objection check_visit(const Thing& visitor, Place place) const override {
    constexpr std::size_t kCompanyInPrivate = 2;
    if (!is_circle(place) || record_of(visitor).role == Role::admin || place == visitor.place())
      return std::nullopt;
    if (Objection objection = check_admits_staff(visitor, place)) return objection;
    if (has_flag(place, RoomFlag::secluded) &&
        only(noticed_in(place), &Thing::is_player).size() >= kCompanyInPrivate)
      return Refusal{"That room is private, and two people are in it."};
    return std::nullopt;
  }

  void describe(const WorldDefs& defs, Category category, const DirectoryEntry& entry,
                FactSheet& sheet) const override {
    const Vnum vnum{*entry.number};
    const ZoneDef& zone = *defs.zone(entry.key);
    if (category == Category::trigger) return describe_trigger(*index_of(defs).trigger(vnum), sheet);
    const auto describe_one_of = [&](const auto& tables) {
      const auto& table = *std::ranges::find(tables, vnum, [](const auto& one) { return one.vnum; });
      sheet.add("File", position_in(zone.file, table.source.line));
      describe_table(defs, table, sheet);
    };
    if (category == Category::shop) describe_one_of(table_of(zone)->shops);
    if (category == Category::quest) describe_one_of(table_of(zone)->quests);
  }

  void describe(const WorldDefs& defs, const Extensions& tables, FactSheet& sheet) const override {
    if (const auto* room = tables.find<RoomFacts>()) describe_table(defs, *room, sheet);
    if (const auto* monster = tables.find<MonsterFacts>()) describe_table(defs, *monster, sheet);
    if (const auto* item = tables.find<ItemFacts>()) describe_table(defs, *item, sheet);
    const auto* zone = tables.find<ZoneFacts>();
    if (zone == nullptr) return;
    if (zone->first != kNoVnum)
      sheet.add(fmt::format("Numbers {} to {}", zone->first.value, zone->last.value));
    if (zone->max_level > 0) sheet.add(fmt::format("For levels {} to {}", zone->min_level, zone->max_level));
    sheet.add("Builders", zone->builders);
    sheet.add_section("Resets", resets_in_words(defs, *zone));
  }

  void describe(const World& world, Thing& thing, FactSheet& sheet) const override {
    if (!thing.creature || &ruleset_of(thing) == &ruleset()) describe_in_play(world, thing, sheet);
  }

  void describe(const World& world, Place place, FactSheet& sheet) const override {
    if (!is_circle(place)) return;
    describe_in_play(world, place, sheet);
    const ZoneFacts* zone = table_of(*place.level->zone);
    if (zone != nullptr && vnum_of(place) != kNoVnum)
      sheet.add_section("Resets", resets_in_words(*world.defs, *zone, vnum_of(place)));
  }
};

}  // namespace

const Directory& staff_directory() {
  static const CircleDirectory circle;
  return circle;
}

}  // namespace riffle::world::circle

#include "world/play/commands/finding/entries.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "world/base/words.hpp"
#include "world/content/documents/diagnostic.hpp"
#include "world/content/loading/pack_reading.hpp"
#include "world/play/commands/afar.hpp"
#include "world/play/commands/finding/definition_facts.hpp"

namespace riffle::world {
namespace {

DirectoryEntry entry_with(const WorldDefs& defs, const Extensions& extensions, std::string key,
                          std::string name) {
  const Directory& directory = directory_of(defs);
  return {.number = directory.number_in(extensions),
          .key = std::move(key),
          .name = std::move(name),
          .note = directory.note_in(extensions),
          .flags = directory.flags_in(extensions)};
}

DirectoryEntry entry_for(const WorldDefs& defs, const Appearance& def) {
  DirectoryEntry entry = entry_with(defs, def.extensions, def.key, def.name);
  entry.keywords = fmt::format("{}", fmt::join(def.keywords, " "));
  return entry;
}

DirectoryEntry entry_for_room(const WorldDefs& defs, const ZoneDef& zone, const RoomDef& room) {
  DirectoryEntry entry = entry_with(defs, room.extensions, zone.id + ":" + room.id, room.title.text().chars);
  entry.keywords = room.id;
  entry.flags = flags_of(defs, room);
  std::vector<std::string_view> ways_out;
  for (const ExitDef& exit : room.exits) {
    if (exit.to.zone != zone.id) ways_out.emplace_back(exit.to.written);
  }
  if (!ways_out.empty()) entry.note = fmt::format("to {}", fmt::join(ways_out, ", "));
  return entry;
}

DirectoryEntry entry_for_monster(const WorldDefs& defs, const MonsterDef& monster) {
  DirectoryEntry entry = entry_for(defs, monster);
  entry.level = monster.level;
  entry.flags = flags_of(defs, monster);
  return entry;
}

DirectoryEntry entry_for_item(const WorldDefs& defs, const ItemDef& item) {
  DirectoryEntry entry = entry_for(defs, item);
  entry.flags = flags_of(defs, item);
  for (const auto& [stat, by] : item.stats) entry.flags.push_back(stat);
  return entry;
}

std::vector<DirectoryEntry> common_entries_of(const WorldDefs& defs, const ZoneDef& zone, Category category) {
  std::vector<DirectoryEntry> entries;
  switch (category) {
    case Category::room:
      for (const RoomDef& room : zone.rooms) entries.push_back(entry_for_room(defs, zone, room));
      break;
    case Category::monster:
      for (const auto& [id, monster] : zone.monsters) entries.push_back(entry_for_monster(defs, *monster));
      break;
    case Category::item:
      for (const auto& [id, item] : zone.items) entries.push_back(entry_for_item(defs, *item));
      break;
    case Category::shop:
      for (const auto& [id, monster] : zone.monsters) {
        if (monster->shop) entries.push_back({.key = monster->key, .name = monster->name, .keywords = id});
      }
      break;
    case Category::quest:
      for (const auto& [id, quest] : zone.quests)
        entries.push_back({.key = quest->key, .name = quest->name, .keywords = id});
      break;
    case Category::zone:
      entries.push_back(entry_with(defs, zone.extensions, zone.id, zone.name));
      entries.back().keywords = zone.id + " " + entries.back().note;
      if (const auto number = parse_definition_number(zone.id)) entries.back().number = number;
      break;
    case Category::trigger:
      break;
  }
  return entries;
}

void sort_by_their_numbers(std::vector<DirectoryEntry>& entries) {
  std::ranges::stable_sort(
      entries, {}, [](const DirectoryEntry& entry) { return std::pair{!entry.number, entry.number}; });
}

}  // namespace

std::optional<Category> category_called(std::string_view word) {
  using enum Category;
  constexpr auto kWords = std::to_array<std::pair<std::string_view, Category>>({{"mobile", monster},
                                                                                {"monster", monster},
                                                                                {"mtr", monster},
                                                                                {"object", item},
                                                                                {"item", item},
                                                                                {"otr", item},
                                                                                {"room", room},
                                                                                {"wtr", room},
                                                                                {"trigger", trigger},
                                                                                {"shop", shop},
                                                                                {"quest", quest},
                                                                                {"zone", zone}});
  const std::string typed = lowercase(word);
  for (const auto& [name, category] : kWords) {
    if (!typed.empty() && name.starts_with(typed)) return category;
  }
  return std::nullopt;
}

std::vector<DirectoryEntry> entries_of(const WorldDefs& defs, const ZoneDef& zone, Category category) {
  std::vector<DirectoryEntry> entries = common_entries_of(defs, zone, category);
  std::ranges::move(directory_of(defs).entries_in(defs, zone, category), std::back_inserter(entries));
  count_work(cost::kName * 3, entries.size());
  sort_by_their_numbers(entries);
  return entries;
}

std::vector<DirectoryEntry> entries_that(const Order& order, Category category,
                                         const std::function<bool(const DirectoryEntry&)>& test) {
  const WorldDefs& defs = *order.world.defs;
  std::vector<DirectoryEntry> found;
  for (const auto& [id, zone] : defs.zones) {
    if (check_may_inspect(order.world, order.by, id) || is_words_of_pack(defs, id)) continue;
    for (DirectoryEntry& entry : entries_of(defs, *zone, category)) {
      if (test(entry)) found.push_back(std::move(entry));
    }
  }
  sort_by_their_numbers(found);
  return found;
}

std::optional<DirectoryEntry> entry_called(const Order& order, Category category, std::string_view name) {
  const std::optional<int> number = parse_definition_number(name);
  const std::string key = key_for_number(*order.world.defs, category, name);
  const std::string id = fmt::format(":{}", name);
  if (!key.empty() && !check_may_inspect(order.world, order.by, zone_in_key(key))) {
    const WorldDefs& defs = *order.world.defs;
    const std::vector<DirectoryEntry> entries = entries_of(defs, *defs.zone(zone_in_key(key)), category);
    return *std::ranges::find(entries, key, &DirectoryEntry::key);
  }
  std::vector<DirectoryEntry> found = entries_that(order, category, [&](const DirectoryEntry& entry) {
    return entry.key == name || entry.key.ends_with(id) || (number && entry.number == number);
  });
  if (found.empty()) {
    order.refuse(fmt::format("There is no {0} {1}. To look for one: vnum {0} WORD", enum_name(category),
                             in_quotes(name)));
    return std::nullopt;
  }
  if (order.by != nullptr && !number)
    std::ranges::stable_partition(found, [&](const DirectoryEntry& entry) {
      return zone_in_key(entry.key) == order.by->place().level->key.zone;
    });
  return std::move(found.front());
}

std::string label_of(const DirectoryEntry& entry) {
  return entry.number ? std::to_string(*entry.number) : entry.key;
}

void report_bounded(const Order& order, std::vector<std::string> lines) {
  constexpr std::size_t kMostLines = 500;
  if (lines.size() > kMostLines) {
    const std::size_t left_out = lines.size() - kMostLines;
    lines.resize(kMostLines);
    lines.push_back(fmt::format("And {} more. Ask for less, to see those.", left_out));
  }
  order.report(std::move(lines));
}

}  // namespace riffle::world

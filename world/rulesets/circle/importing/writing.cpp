// Deals a world's records out to the files of their zones.

#include "world/rulesets/circle/importing/writing.hpp"

#include <set>

namespace riffle::world::circle_import {

Writing::Writing(const Realm& whole, Remarks& into)
    : realm(whole), remarks(into), scribe(color_marks_of(whole)) {
  for (const auto& [number, zone] : realm.zones) zones_by_first_.emplace(zone.first.value_or(0), number);
}

std::optional<Vnum> Writing::zone_holding(Vnum vnum) const {
  // One zone's range may lie inside another's.
  for (auto zone = std::reverse_iterator{zones_by_first_.upper_bound(vnum)}; zone != zones_by_first_.rend();
       ++zone) {
    if (vnum <= realm.zones.at(zone->second).last) return zone->second;
  }
  return std::nullopt;
}

Vnum Writing::zone_of(Vnum vnum) const {
  const auto above = zones_by_first_.upper_bound(vnum);
  const auto nearest = above == zones_by_first_.begin() ? above : std::prev(above);
  return zone_holding(vnum).value_or(nearest->second);
}

std::string Writing::reference(Vnum from, Vnum vnum) const {
  const Vnum zone = zone_of(vnum);
  return zone == zone_of(from) ? std::to_string(vnum) : fmt::format("{}:{}", zone, vnum);
}

std::string Writing::prose(const Record& record, std::string_view text) {
  std::string whole = scribe.prose(text);
  if (const std::size_t kept = fitting_part(whole).size(); kept < whole.size())
    remarks.warn(record.origin,
                 fmt::format("a text of this record is too long, and was cut to {} bytes", kept));
  return whole;
}

std::string Writing::details(const Record& record, std::string_view table, const std::vector<Extra>& extras) {
  Table details;
  std::set<std::string> keys;
  // Of two that answer to a word, the old servers show the later, and we the earlier.
  for (auto extra = extras.rbegin(); extra != extras.rend(); ++extra) {
    const std::string words = scribe.plain(extra->keywords);
    if (!words.empty() && keys.insert(words).second) details.text(as_key(words), prose(record, extra->text));
  }
  return details.empty() ? "" : details.section(fmt::format("{}.details", table));
}

void Writing::add_bindings(const Owner& owner, Table& facts) {
  facts.name("special", owner.special, circle::Special::none)
      .numbers("triggers", existing(owner, owner.triggers, realm.triggers, "trigger"));
}

std::map<std::string, std::string> zone_files(Writing& writing) {
  const Realm& realm = writing.realm;
  std::set<Vnum> with_rooms;
  for (const auto& [vnum, room] : realm.rooms) with_rooms.insert(writing.zone_of(vnum));

  std::map<Vnum, std::string> zones;
  for (const auto& [number, zone] : realm.zones)
    zones[number] = zone_as_toml(writing, zone, with_rooms.contains(number));
  for (const auto& [vnum, shop] : realm.shops)
    zones[writing.zone_holding(vnum).value_or(writing.zone_of(shop.keeper))] +=
        shop_as_toml(writing, vnum, shop);
  for (const auto& [vnum, quest] : realm.quests)
    zones[writing.zone_holding(vnum).value_or(writing.zone_of(quest.giver))] +=
        quest_as_toml(writing, vnum, quest);
  for (const auto& [vnum, room] : realm.rooms)
    zones[writing.zone_of(vnum)] += room_as_toml(writing, vnum, room);
  for (const auto& [vnum, mob] : realm.mobs) zones[writing.zone_of(vnum)] += mob_as_toml(writing, vnum, mob);
  for (const auto& [vnum, object] : realm.objects)
    zones[writing.zone_of(vnum)] += object_as_toml(writing, vnum, object);

  std::map<Vnum, std::string> scripts;
  for (const auto& [vnum, trigger] : realm.triggers) {
    scripts[writing.zone_of(vnum)] += fmt::format("#{}\n{}~\n{}\n{}~\n{}~\n", vnum, trigger.name,
                                                  trigger.head, trigger.argument, trigger.script);
  }

  std::map<std::string, std::string> files;
  for (auto& [number, toml] : zones) files[fmt::format("{}.toml", number)] = std::move(toml);
  for (const auto& [number, script] : scripts) files[fmt::format("{}.trg", number)] = script + "$~\n";
  return files;
}

}  // namespace riffle::world::circle_import

#include "world/rulesets/circle/content/index.hpp"

#include <algorithm>

#include "world/content/definitions/world_defs.hpp"
#include "world/rulesets/circle/content/tables.hpp"

namespace riffle::world::circle {
namespace {

template <class Def>
void sort_by_number(Index::ByNumber<Def>& entries) {
  std::ranges::stable_sort(entries, {}, &std::pair<Vnum, const Def*>::first);
}

template <class Def>
const Def* find_by_number(const Index::ByNumber<Def>& entries, Vnum vnum) {
  const auto found = std::ranges::lower_bound(entries, vnum, {}, &std::pair<Vnum, const Def*>::first);
  return vnum != kNoVnum && found != entries.end() && found->first == vnum ? found->second : nullptr;
}

int number_of_spell(const SpellDef* spell) { return table_of(*spell)->number; }

}  // namespace

Index::Index(const WorldDefs& defs) {
  make_room_for(defs);
  // Where two zones use a number, it is the one's whose range it is in. So those are entered first.
  std::vector<const ZoneDef*> with_strays;
  for (const auto& [id, zone] : defs.zones) {
    if (!add_numbered(*zone, true)) with_strays.push_back(zone.get());
  }
  for (const ZoneDef* zone : with_strays) add_numbered(*zone, false);
  for (const auto& [id, zone] : defs.zones) {
    for (const auto& [name, def] : zone->spells) {
      if (table_of(*def) != nullptr) spells.push_back(def.get());
    }
    if (table_of(*zone) == nullptr) continue;
    zones.push_back(zone.get());
    for (const Quest& def : table_of(*zone)->quests) quests.emplace_back(def.vnum, &def);
    for (const Shop& def : table_of(*zone)->shops) shops.emplace(def.keeper, &def);
    for (const Social& def : table_of(*zone)->socials) socials.push_back(&def);
    for (const FightMessage& def : table_of(*zone)->fight_messages)
      fight_messages[def.number].push_back(&def);
  }
  for (const auto& [id, file] : defs.ruleset_files) {
    for (const TriggerDef& def : file->get<TriggerFile>().triggers) triggers.emplace_back(def.vnum, &def);
  }

  std::ranges::stable_sort(rooms, {}, &Room::vnum);
  std::ranges::stable_sort(zones, {}, [](const ZoneDef* zone) { return table_of(*zone)->first; });
  std::ranges::stable_sort(spells, {}, number_of_spell);
  std::ranges::stable_sort(socials, {}, &Social::sorts_as);
  sort_by_number(monsters_);
  sort_by_number(items_);
  sort_by_number(triggers);
  sort_by_number(quests);
}

void Index::make_room_for(const WorldDefs& defs) {
  std::size_t room_count = 0;
  std::size_t monster_count = 0;
  std::size_t item_count = 0;
  for (const auto& [id, zone] : defs.zones) {
    room_count += zone->rooms.size();
    monster_count += zone->monsters.size();
    item_count += zone->items.size();
  }
  rooms.reserve(room_count);
  monsters_.reserve(monster_count);
  items_.reserve(item_count);
}

bool Index::add_numbered(const ZoneDef& zone, bool is_own) {
  bool took_all = true;
  const auto is_due = [&](Vnum vnum) {
    const bool takes_it = is_in_range_of(zone, vnum) == is_own;
    took_all &= takes_it;
    return takes_it;
  };
  for (const auto& [name, def] : zone.monsters) {
    if (table_of(*def) != nullptr && is_due(table_of(*def)->vnum))
      monsters_.emplace_back(table_of(*def)->vnum, &def);
  }
  for (const auto& [name, def] : zone.items) {
    if (table_of(*def) != nullptr && is_due(table_of(*def)->vnum))
      items_.emplace_back(table_of(*def)->vnum, &def);
  }
  if (table_of(zone) == nullptr) return took_all;
  for (const RoomDef& def : zone.rooms) {
    if (is_due(table_of(def)->vnum)) rooms.push_back({table_of(def)->vnum, &zone, &def});
  }
  return took_all;
}

bool is_in_range_of(const ZoneDef& zone, Vnum vnum) {
  return table_of(zone) != nullptr && table_of(zone)->first <= vnum && vnum <= table_of(zone)->last;
}

const Index::Room* Index::room(Vnum vnum) const {
  const auto found = std::ranges::lower_bound(rooms, vnum, {}, &Room::vnum);
  return vnum != kNoVnum && found != rooms.end() && found->vnum == vnum ? &*found : nullptr;
}

std::shared_ptr<const MonsterDef> Index::monster(Vnum vnum) const {
  const auto* def = find_by_number(monsters_, vnum);
  return def != nullptr ? *def : nullptr;
}

std::shared_ptr<const ItemDef> Index::item(Vnum vnum) const {
  const auto* def = find_by_number(items_, vnum);
  return def != nullptr ? *def : nullptr;
}

const TriggerDef* Index::trigger(Vnum vnum) const { return find_by_number(triggers, vnum); }
const Quest* Index::quest(Vnum vnum) const { return find_by_number(quests, vnum); }

const SpellDef* Index::spell(int number) const {
  const auto found = std::ranges::find(spells, number, number_of_spell);
  return number > 0 && found != spells.end() ? *found : nullptr;
}

const ZoneDef* Index::zone_around(Vnum vnum) const {
  const auto found = std::ranges::find_if(zones, [&](const ZoneDef* zone) {
    return table_of(*zone)->first <= vnum && vnum <= table_of(*zone)->last;
  });
  return vnum != kNoVnum && found != zones.end() ? *found : nullptr;
}

}  // namespace riffle::world::circle

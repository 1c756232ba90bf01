#include "world/tools/lint/reach.hpp"

#include <utility>

namespace riffle::world {

std::vector<PlaceRef> destinations_of_script(const WorldDefs& defs, const std::string& zone) {
  const auto uses = defs.script_uses.find(zone);
  if (uses == defs.script_uses.end()) return {};
  std::vector<PlaceRef> places = uses->second.places;
  for (const RoomDef& pattern : defs.zone(zone)->patterns) {
    for (const ExitDef& exit : pattern.exits) places.push_back(exit.to);
  }
  if (!uses->second.words.contains("teleport") && !uses->second.words.contains("link")) return places;
  const std::string own_prefix = zone + ":";
  for (const std::string& word : uses->second.words) {
    const bool has_zone = word.find(':') != std::string::npos;
    if (auto place = defs.place(has_zone ? word : own_prefix + word)) places.push_back(*std::move(place));
  }
  return places;
}

Reach::Reach(const WorldDefs& defs, const Layouts& layouts, Locks locks)
    : defs_(defs), layouts_(layouts), locks_(locks) {
  for (const auto& [id, layout] : layouts) {
    reached_[layout.get()].resize(layout->spot_count());
    auto& placed = placed_spawns_[layout.get()];
    for (const SpawnDef& spawn : layout->zone().spawns) {
      const auto spot = spawn.at ? layout->find(spawn.at->spot) : std::nullopt;
      const bool is_open_there =
          spot && (layout->grid() == nullptr || is_open(layout->grid()->tiles[spot->value]));
      placed.emplace(is_open_there ? *spot : layout->entrance(), &spawn);
    }
  }
}

void Reach::start_at(const PlaceRef& place) {
  arrive(place);
  while (!frontier_.empty()) {
    while (!frontier_.empty()) {
      const auto [layout, spot] = frontier_.back();
      frontier_.pop_back();
      visit(*layout, spot);
    }
    std::erase_if(locked_, [&](const LockedWay& locked) {
      if (can_pass(locked)) follow(*locked.layout, locked.way);
      return can_pass(locked);
    });
  }
}

void Reach::arrive(const PlaceRef& place) {
  const auto found = layouts_.find(place.zone);
  if (found == layouts_.end()) return;
  const Layout& layout = *found->second;
  // Luck that can drop a player anywhere is no way to count on.
  arrive(layout, layout.find(place.spot).value_or(layout.entrance()));
}

void Reach::arrive(const Layout& layout, Spot spot) {
  std::vector<bool>& reached = reached_.at(&layout);
  if (reached[spot.value]) return;
  reached[spot.value] = true;
  frontier_.emplace_back(&layout, spot);
}

void Reach::visit(const Layout& layout, Spot spot) {
  if (entered_.insert(&layout).second) take_zone(layout.zone());
  if (const RoomDef* room = layout.room(spot)) take_effects(room->effects);
  if (const LegendDef* mark = layout.grid() != nullptr ? layout.grid()->mark(spot) : nullptr)
    take_effects(mark->effects);
  const auto [first, last] = placed_spawns_.at(&layout).equal_range(spot);
  for (auto entry = first; entry != last; ++entry) take_spawn(*entry->second);

  std::vector<Way> ways;
  layout.ways_from(spot, ways);
  for (const Way& way : ways) {
    if (locks_ == Locks::need_keys && way.door != nullptr && way.door->state == DoorState::locked) {
      locked_.push_back({&layout, spot, way});
    } else {
      follow(layout, way);
    }
  }
}

void Reach::follow(const Layout& layout, const Way& way) {
  way.to ? arrive(layout, *way.to) : arrive(*way.away);
}

bool Reach::can_pass(const LockedWay& locked) const {
  const bool has_key = locked.way.door->key && items_.contains(locked.way.door->key->key);
  const auto uses = defs_.script_uses.find(locked.layout->zone().id);
  const bool is_scripted = uses != defs_.script_uses.end() && uses->second.words.contains("open_door");
  return has_key || is_scripted || opened_.contains({locked.layout, locked.from}) ||
         (locked.way.to && opened_.contains({locked.layout, *locked.way.to}));
}

void Reach::take_effects(const Effects& effects) {
  for (const EffectDef& effect : effects) {
    if (const DefinitionRef* item = effect.find<outcome::GiveItem>()) obtain(*item);
    if (const DefinitionRef* item = effect.find<outcome::SpawnItem>()) obtain(*item);
    if (const DefinitionRef* monster = effect.find<outcome::SpawnMonster>()) meet(*monster);
    if (const DefinitionRef* table = effect.find<outcome::GiveLoot>()) take_loot(*table);
    const PlaceRef* destination = effect.find<outcome::Teleport>();
    if (destination != nullptr && destination->written != PlaceRef::kAnywhere) arrive(*destination);
    const DoorRef* door = effect.find<outcome::OpenDoor>();
    const auto layout = door != nullptr ? layouts_.find(door->at.zone) : layouts_.end();
    if (layout == layouts_.end()) continue;
    if (const auto spot = layout->second->find(door->at.spot)) opened_.emplace(layout->second.get(), *spot);
  }
}

void Reach::take_zone(const ZoneDef& zone) {
  take_effects(zone.effects);
  for (const RoomDef& pattern : zone.patterns) take_effects(pattern.effects);
  for (const auto& [id, quest] : zone.quests) take_effects(quest->reward);
  const auto uses = defs_.script_uses.find(zone.id);
  if (uses == defs_.script_uses.end()) return;
  for (const PlaceRef& place : destinations_of_script(defs_, zone.id)) arrive(place);
  for (const auto& [kind, key] : uses->second.definitions) {
    if (kind == DefinitionKind::item) obtain({key});
    if (kind == DefinitionKind::monster) meet({key});
    if (kind == DefinitionKind::loot) take_loot(DefinitionRef{key});
  }
}

void Reach::take_loot(const std::optional<DefinitionRef>& table) {
  if (!table || !tables_.insert(table->key).second) return;
  for (const LootEntry& entry : defs_.loot(table->key)->entries) {
    if (entry.item) obtain(*entry.item);
    take_loot(entry.table);
  }
}

void Reach::take_spawn(const SpawnDef& spawn) {
  if (spawn.count == 0 || spawn.chance.millionths == 0) return;
  if (spawn.monster) meet(*spawn.monster);
  if (spawn.item) obtain(*spawn.item);
  for (const auto* items : {&spawn.carries, &spawn.wears, &spawn.contains}) {
    for (const DefinitionRef& item : *items) obtain(item);
  }
}

void Reach::obtain(const DefinitionRef& item) {
  const auto def = items_.insert(item.key).second ? defs_.item(item.key) : nullptr;
  if (!def) return;
  take_effects(def->effects);
  take_loot(def->loot);
  for (const DefinitionRef& inner : def->contains) obtain(inner);
}

void Reach::meet(const DefinitionRef& monster) {
  const auto def = monsters_.insert(monster.key).second ? defs_.monster(monster.key) : nullptr;
  if (!def) return;
  take_effects(def->effects);
  take_loot(def->loot);
  for (const auto* items : {&def->carries, &def->wears, def->shop ? &def->shop->sells : &def->wears}) {
    for (const DefinitionRef& item : *items) obtain(item);
  }
}

}  // namespace riffle::world

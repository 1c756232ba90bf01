#include "world/scripting/effects/source.hpp"

#include <algorithm>

namespace riffle::world {
namespace {

EffectList list_of_place(Place place, const Effects& effects) {
  using Owner = EffectList::Owner;
  const ZoneDef& zone = place.level->layout->zone();
  if (is_generated_room(place)) return {Owner::maze_rooms, zone.id, {}, &effects};
  if (const RoomDef* room = room_of(place))
    return {room->is_pattern ? Owner::pattern : Owner::room, zone.id, room->id, &effects};
  const auto entry =
      std::ranges::find(zone.legend, &effects, [](const auto& one) { return &one.second.effects; });
  return {Owner::cells, zone.id, std::string(1, entry->first), &effects};
}

}  // namespace

EffectList Source::list() const {
  using Owner = EffectList::Owner;
  return std::visit(
      Overloaded{[&](ThingId) {
                   return effect_list_of(thing->item ? Owner::item : Owner::monster, thing->appearance()->key,
                                         *effects);
                 },
                 [&](Place where) { return list_of_place(where, *effects); },
                 [&](const ZoneDef* zone) { return EffectList{Owner::zone, zone->id, {}, effects}; },
                 [&](const SpellDef* spell) { return effect_list_of(Owner::spell, spell->key, *effects); },
                 [&](const ConditionDef* condition) {
                   return EffectList{Owner::condition, condition->zone, condition->id, effects};
                 }},
      bearer);
}

Source source_of(Thing& thing) {
  const Appearance* look = thing.appearance();
  return {thing.id, look != nullptr && !thing.gone ? &look->effects : nullptr, &thing, whereabouts(thing)};
}

Source source_of(Place place) {
  if (const RoomDef* room = room_of(place)) return {place, &room->effects, nullptr, place};
  const LegendDef* mark = place.level->grid()->mark(place.spot);
  return {place, mark != nullptr ? &mark->effects : nullptr, nullptr, place};
}

Source source_of(const ZoneDef& zone, Place place) { return {&zone, &zone.effects, nullptr, place}; }
Source source_of(const ConditionDef& condition, Place place) {
  return {&condition, &condition.effects, nullptr, place};
}

Source source_of(const SpellDef& spell, Place place) { return {&spell, &spell.effects, nullptr, place}; }

}  // namespace riffle::world

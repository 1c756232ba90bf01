#include "world/scripting/lua/roster.hpp"

#include <algorithm>
#include "world/base/work.hpp"
#include "world/engine/state/places.hpp"
#include "world/scripting/lua/confinement.hpp"

namespace riffle::world {
namespace {

/// `self` is called only if there is a handler.
template <class ByKey, class Self>
void add_bearings(const ByKey& handlers, std::string_view key, const Self& self,
                  std::vector<Bearing>& found) {
  if (handlers.empty()) return;
  count_work(cost::kLookup);
  const auto entry = handlers.find(key);
  if (entry == handlers.end()) return;
  for (Handler* handler : entry->second) found.push_back({handler, self()});
}

}  // namespace

void Roster::add(Handler& handler) {
  by_kind_.at(static_cast<std::size_t>(handler.to.kind))[handler.to.key].push_back(&handler);
  is_empty_ = false;
}

bool Roster::has_any_on_things() const { return !of(Kind::monster).empty() || !of(Kind::item).empty(); }

void Roster::find_on(const Thing& thing, std::vector<Bearing>& found) const {
  if (thing.appearance() == nullptr) return;
  const auto earlier = std::ssize(found);
  add_bearings(
      of(thing.monster ? Kind::monster : Kind::item), thing.appearance()->key, [&] { return thing.id; },
      found);
  const auto is_out_of_reach = [&](const Bearing& one) {
    return !reaches(*one.handler->script, whereabouts(thing));
  };
  found.erase(std::remove_if(found.begin() + earlier, found.end(), is_out_of_reach), found.end());
}

void Roster::find_on(Place place, std::vector<Bearing>& found) const {
  const Layout& layout = *place.level->layout;
  const auto self = [&] { return saved_form(place); };
  if (!of(Kind::place).empty())
    add_bearings(of(Kind::place), place.level->key.zone + ":" + layout.name_of(place.spot), self, found);
  if (!of(Kind::place).empty() && is_made(place.spot) && is_standing(place))
    add_bearings(of(Kind::place), place.level->key.zone + ":" + room_of(place)->id, self, found);

  const LegendDef* mark =
      layout.grid() != nullptr && !of(Kind::cells).empty() ? layout.grid()->mark(place.spot) : nullptr;
  if (mark == nullptr) return;
  const auto entry =
      std::ranges::find(layout.zone().legend, mark, [](const auto& one) { return &one.second; });
  add_bearings(of(Kind::cells), place.level->key.zone + ":" + entry->first, self, found);
}

void Roster::find_on(const SpellDef& spell, ThingId caster, std::vector<Bearing>& found) const {
  add_bearings(of(Kind::spell), spell.key, [&] { return caster; }, found);
}

void Roster::find_on_zone(std::string_view zone, const Level* level, std::vector<Bearing>& found) const {
  const auto self = [&] {
    return level != nullptr ? ScriptStateOwner{SavedPlace{level->key, ""}}
                            : SharedScriptState{std::string{zone}};
  };
  add_bearings(of(Kind::zone), zone, self, found);
}

void Roster::find_on_world(std::vector<Bearing>& found) const {
  add_bearings(of(Kind::world), "", [] { return SharedScriptState{}; }, found);
}

void Roster::find_within(Level& level, std::vector<Bearing>& found) const {
  const Layout& layout = *level.layout;
  const std::string prefix = level.key.zone + ":";
  for (auto entry = of(Kind::place).lower_bound(prefix);
       entry != of(Kind::place).end() && entry->first.starts_with(prefix); ++entry) {
    const std::optional<Spot> spot = layout.find(entry->first.substr(prefix.size()));
    if (spot) add_bearings(of(Kind::place), entry->first, [&] { return saved_form({&level, *spot}); }, found);
  }
  for (const auto& [glyph, mark] : layout.zone().legend) {
    if (layout.grid() == nullptr || !of(Kind::cells).contains(prefix + glyph)) continue;
    count_work(cost::kGlance, layout.spot_count());
    for (Spot spot; spot.value < layout.spot_count(); ++spot.value) {
      if (layout.grid()->mark(spot) == &mark)
        add_bearings(of(Kind::cells), prefix + glyph, [&] { return saved_form({&level, spot}); }, found);
    }
  }
  if (!has_any_on_things()) return;
  for (const Thing* thing : level.things.all())
    for_each_within(*thing, [&](const Thing& each) { find_on(each, found); });
}

void Roster::find_on_made_rooms(Level& level, std::vector<Bearing>& found) const {
  for (const RoomDef& pattern : level.layout->zone().patterns) {
    const std::string key = level.key.zone + ":" + pattern.id;
    if (!of(Kind::place).contains(key)) continue;
    for (const Place room : rooms_made_from(level, pattern))
      add_bearings(of(Kind::place), key, [&] { return saved_form(room); }, found);
  }
}

void Roster::find_around(const Thing& player, std::vector<Bearing>& found) const {
  const Place room = player.place();
  if (!player.is_player() || !is_made(room.spot)) return;
  find_on(room, found);
  if (!has_any_on_things()) return;
  for (const Thing* thing : room.level->things.at(room.spot))
    for_each_within(*thing, [&](const Thing& each) { find_on(each, found); });
}

void Rosters::add(Handler& handler) {
  const auto event_kind = static_cast<std::size_t>(handler.event_kind);
  if (handler.is_pulse()) return pulses.add(handler);
  switch (handler.kind) {
    case Handler::Kind::on:
      return on.at(event_kind).add(handler);
    case Handler::Kind::before:
      return before.at(event_kind).add(handler);
    case Handler::Kind::command:
      return commands.add(handler);
    case Handler::Kind::topic:
      return topics.add(handler);
    case Handler::Kind::timer:
      return timers.add(handler);
    case Handler::Kind::every:
      return;
  }
}

}  // namespace riffle::world

#include "world/rulesets/circle/triggers/finding.hpp"

#include "world/base/words.hpp"
#include "world/rulesets/circle/dg/text.hpp"
#include "world/rulesets/circle/mechanics/realm.hpp"
#include "world/rulesets/circle/mechanics/searching.hpp"

namespace riffle::world::circle {
namespace {

std::optional<Owner> held_by_handle(const World& world, std::string_view name) {
  return owner_with(world, ScriptId{dg::to_number(name.substr(1))});
}

Thing* thing_by_handle(const World& world, std::string_view name, OwnerKind kind) {
  const std::optional<Owner> owner = held_by_handle(world, name);
  return owner && owner->kind() == kind ? owner->thing : nullptr;
}

bool is_handle(std::string_view name) { return name.starts_with(kIdMark); }

/// A player, or else the newest of that name. It looks into no instance but that of `near`.
Thing* search_the_world(World& world, Place near, std::string_view name, OwnerKind kind) {
  if (name.empty()) return nullptr;
  const auto is_within_reach = [&](Place place) {
    if (!is_circle(place)) return false;
    const InstanceId instance = place.level->key.instance;
    return instance == InstanceId{} || (near && instance == near.level->key.instance);
  };
  const auto player = kind == OwnerKind::monster ? world.online.find(folded(name)) : world.online.end();
  if (player != world.online.end() && is_within_reach(player->second->place()) &&
      !is_unseen_staff(*player->second))
    return player->second;
  Thing* newest = nullptr;
  for (Thing* thing :
       all_aliased(world, kind == OwnerKind::monster ? ThingKind::monster : ThingKind::item, name)) {
    const bool is_newer = newest == nullptr || newest->serial < thing->serial;
    if (is_newer && !thing->is_dying() && is_within_reach(whereabouts(*thing))) newest = thing;
  }
  return newest;
}

}  // namespace

Thing* first_called(std::string_view name, const std::vector<Thing*>& among) {
  std::int64_t ordinal = 1;
  if (const std::size_t dot = name.find('.');
      dot != std::string_view::npos && dg::is_number(name.substr(0, dot))) {
    ordinal = dg::to_number(name);
    name.remove_prefix(dot + 1);
  }
  for (Thing* thing : among) {
    if (dg::is_called(name, aliases_of(*thing)) && --ordinal == 0) return thing;
  }
  return nullptr;
}

Thing* creature_in(const World& world, Place room, std::string_view name) {
  return is_handle(name) ? thing_by_handle(world, name, OwnerKind::monster)
                         : first_called(name, noticed_in(room));
}

bool is_monsters_self(const Owner& owner, std::string_view name) {
  return owner.kind() == OwnerKind::monster && (dg::is_same(name, "self") || dg::is_same(name, "me"));
}

Thing* creature_anywhere(World& world, Place room, std::string_view name) {
  Thing* near = creature_in(world, room, name);
  return near != nullptr || is_handle(name) ? near : search_the_world(world, room, name, OwnerKind::monster);
}

Thing* item_near(const World& world, const Owner& owner, Place room, std::string_view name) {
  if (is_handle(name)) return thing_by_handle(world, name, OwnerKind::item);
  const bool is_item = owner.kind() == OwnerKind::item;
  if (is_item && (dg::is_same(name, "self") || dg::is_same(name, "me"))) return owner.thing;

  std::vector<Thing*> near = owner.thing != nullptr ? pack_of(*owner.thing) : std::vector<Thing*>{};
  const auto add = [&](const std::vector<Thing*>& more) {
    near.insert(near.end(), more.begin(), more.end());
  };
  if (owner.thing != nullptr) add(worn_by(*owner.thing));
  if (Thing* holder = is_item ? owner.thing->holder() : nullptr) {
    if (!holder->creature) add({holder});
    if (holder->creature) add(owner.thing->is_worn() ? worn_by(*holder) : pack_of(*holder));
  }
  add(items_in(room));
  return first_called(name, near);
}

Thing* item_anywhere(World& world, const Owner& owner, Place room, std::string_view name) {
  Thing* near = item_near(world, owner, room, name);
  return near != nullptr || is_handle(name) ? near : search_the_world(world, room, name, OwnerKind::item);
}

Place room_named(const World& world, Place near, std::string_view name) {
  if (!is_handle(name)) return room_at(world, {dg::to_int(name)}, near);
  const std::optional<Owner> owner = held_by_handle(world, name);
  return owner ? owner->room : Place{};
}

Place room_or_whereabouts(World& world, const Owner& owner, Place room, std::string_view name) {
  if (dg::is_number(name)) return room_named(world, room, name);
  if (is_handle(name)) return held_by_handle(world, name).value_or(Owner{Place{}}).place();
  const Thing* thing = creature_anywhere(world, room, name);
  if (thing == nullptr) thing = item_anywhere(world, owner, room, name);
  return thing != nullptr ? whereabouts(*thing) : Place{};
}

std::optional<Owner> anything_named(World& world, const Owner& owner, Place room, std::string_view name) {
  if (is_handle(name)) return held_by_handle(world, name);
  Thing* thing = owner.kind() == OwnerKind::monster ? first_called(name, owner.thing->contents()) : nullptr;
  if (thing == nullptr) thing = creature_in(world, room, name);
  if (thing == nullptr) thing = item_near(world, owner, room, name);
  if (thing == nullptr && !dg::is_number(name))
    thing = search_the_world(world, room, name, OwnerKind::monster);
  if (thing == nullptr && !dg::is_number(name)) thing = search_the_world(world, room, name, OwnerKind::item);
  if (thing != nullptr) return *thing;
  const Place numbered = dg::is_number(name) ? room_named(world, room, name) : Place{};
  return numbered ? std::optional<Owner>{numbered} : std::nullopt;
}

int count_items(const World& world, std::string_view name, const std::vector<Thing*>& among) {
  const Thing* handled = is_handle(name) ? thing_by_handle(world, name, OwnerKind::item) : nullptr;
  const auto is_meant = [&](const Thing& item) {
    if (is_handle(name)) return &item == handled;
    return dg::is_number(name) ? vnum_of(item).value == dg::to_number(name)
                               : dg::is_called(name, aliases_of(item));
  };
  int count = 0;
  for (const Thing* outer : among) {
    for_each_within(*outer, [&](const Thing& item) {
      if (is_meant(item)) ++count;
    });
  }
  return count;
}

}  // namespace riffle::world::circle

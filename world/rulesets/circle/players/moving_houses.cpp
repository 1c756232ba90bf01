#include "world/rulesets/circle/players/moving_houses.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "world/engine/rules/houses.hpp"
#include "world/engine/rules/lost_property.hpp"
#include "world/engine/state/holding.hpp"
#include "world/rulesets/circle/mechanics/realm.hpp"
#include "world/rulesets/circle/players/move_register.hpp"
#include "world/rulesets/circle/players/moving_items.hpp"
#include "world/rulesets/circle/players/taking_back.hpp"

namespace riffle::world::circle_import {
namespace {

/// It changes when a thing that a player owns comes or goes.
std::uint64_t fingerprint_of_house(const World& world, const SavedPlace& address) {
  std::set<std::uint64_t> serials;
  for (const Thing* thing : things_lying_at(world, address)) {
    for_each_within(*thing, [&](const Thing& each) {
      if (each.claim()) serials.insert(each.serial.value);
    });
  }
  return stable_hash(fmt::format("{}", fmt::join(serials, " ")));
}

std::string name_of_old_house(const OldHouse& old) { return fmt::format("house {}", old.room); }

std::vector<CharacterId> guests_of_old_house(Move& move, const OldHouse& old) {
  std::vector<CharacterId> guests;
  for (const OldId id : old.guests) {
    const Thing* guest = move.character_with(id);
    if (guest == nullptr) {
      move.report.remark("Houses that lose a guest who is not here", std::to_string(old.room));
    } else if (id != old.owner && std::ranges::count(guests, guest->character->id) == 0) {
      guests.push_back(guest->character->id);
    }
  }
  return guests;
}

/// tbaMUD saves a room's own fountain or board along with what players have left.
bool is_fixture_of(const World& world, Place room, const OldItem& item) {
  const auto prototype = circle::index_of(world).item({item.vnum});
  if (!room || !prototype || item.is_portable.value_or(!prototype->fixed) || !item.contents.empty())
    return false;
  const auto brings_it = [&](const circle::Reset& reset) {
    return reset.kind == circle::Reset::Kind::item && reset.what.value == item.vnum &&
           reset.where == circle::vnum_of(room);
  };
  return std::ranges::any_of(room.level->zone->extensions.get<circle::ZoneFacts>().resets, brings_it);
}

/// They are the owner's, and are nowhere yet.
std::vector<Thing*> make_house_items(Move& move, const OldHouse& old, const Thing& owner, Place room) {
  std::vector<OldItem> stored;
  std::vector<OldItem> fixtures;
  for (const OldItem& item : old.items)
    (is_fixture_of(move.world, room, item) ? fixtures : stored).push_back(item);
  leave_items(move, fixtures, "it is fixed in its room, where the zone puts one itself",
              name_of_old_house(old));
  const ThingSerial before = move.world.last_thing;
  std::vector<Thing*> things = make_items(move, stored, name_of_old_house(old));
  note_items_made_since(move.world, before, owner);
  for (Thing* thing : things) claim(move.world, *thing, claim_of(owner));
  return things;
}

/// Empty if the house can stand there.
std::string fault_of_house_site(const World& world, const OldHouse& old, Place room) {
  if (!room) return "no shared zone has its room";
  if (!circle::room_at(world, {old.atrium})) return "no shared zone has its atrium";
  if (house_in(room) != nullptr) return "its room is another house here";
  if (check_house_site(world, room)) return "its zone is closed, or players start or wake in its room";
  return "";
}

void move_house(Move& move, const OldHouse& old, const Thing& owner) {
  World& world = move.world;
  const Place room = circle::room_at(world, {old.room});
  const std::vector<Thing*> things = make_house_items(move, old, owner, room);
  if (const std::string fault = fault_of_house_site(world, old, room); !fault.empty()) {
    move.report.left(Counted::houses, 1, fault + ". Its items wait as the owner's lost property",
                     fmt::format("{} of {}", old.room, owner.character->name));
    for (Thing* thing : things) return_to_owners(world, *thing);
    return;
  }
  for (Thing* thing : things) relocate(world, *thing, room);
  put_house(world, saved_form(room),
            {.owner = owner.character->id,
             .guests = guests_of_old_house(move, old),
             .atrium = saved_form(circle::room_at(world, {old.atrium})),
             .built = day_of(old.built),
             .last_paid = day_of(old.last_paid),
             .as_imported = fingerprint_of_house(world, saved_form(room))});
  move.report.moved(Counted::houses, 1);
}

}  // namespace

void note_use_of_imported_houses(World& world) {
  for (const SavedPlace& address : addresses_of_houses(world)) {
    const House& house = *house_at(world, address);
    const Thing* owner = world.player(house.owner);
    if (owner == nullptr || !house.as_imported || !written_room_at(world, address)) continue;
    if (house.as_imported != fingerprint_of_house(world, address)) note_played_here(world, *owner);
  }
}

void move_houses(Move& move) {
  for (const SavedPlace& address : addresses_of_houses(move.world)) {
    const House& house = *house_at(move.world, address);
    if (house.as_imported && move.renewed.contains(house.owner)) end_house(move.world, address);
  }
  move.report.read(Counted::houses, std::ssize(move.old.houses));
  for (const OldHouse& old : move.old.houses) {
    const Thing* owner = move.character_with(old.owner);
    if (owner != nullptr && move.is_renewed(*owner)) {
      move_house(move, old, *owner);
      continue;
    }
    move.report.left(Counted::houses, 1, kOwnerStays, std::to_string(old.room));
    leave_items(move, old.items, kOwnerStays, name_of_old_house(old));
  }
}

}  // namespace riffle::world::circle_import

#pragma once

#include <functional>
#include <limits>

#include "world/engine/state/world.hpp"

// Making and altering rooms. These keep the table and its indexes right, and apply no rule of the game.
//
//   const Place cabin = add_made_room(world, level, "cabin/7", {.maker = ada});
//   set_link(world, cabin, "out", PlaceRef{"ring", "hall"});
//
// A made room *sleeps* while its zone lacks its pattern. It keeps all that is in it, but no name finds it.

namespace riffle::world {

/// For a level that has just been added. It does nothing unless the level has rows, or no places of its own.
void index_places(World& world, Level& level);
/// Lays the level's made rooms, texts and links over a layout. A zone with no places of its own gets one spot
/// that nobody may stay in, so that it has an entrance.
std::shared_ptr<const Layout> with_made_rooms(const Level& level, std::shared_ptr<const Layout> layout);

/// Whether anyone can be there: it is not asleep, being unmade or gone.
bool is_standing(Place place);
/// Where a saved thing belongs, also if that room sleeps. Nowhere if it has been unmade.
Place place_of_row(Level& level, std::string_view name);
/// Whether the name is one of a made room, and that room does not stand.
bool lacks_made_room(const Level& level, std::string_view name);
/// As `WorldDefs::place`, but it also reads the id of a made room, which need not exist.
std::optional<PlaceRef> place_or_made_room(const WorldDefs& defs, std::string_view written);
/// The level's rows whose names begin with `prefix`, in the order of their names. It stops when `visit`
/// returns false.
void for_each_place_row(const World& world, const LevelKey& level, const std::string& prefix,
                        const std::function<bool(const PlaceEntry&)>& visit);
bool has_made_rooms(const World& world, const LevelKey& level);
/// Those that stand, in the order of their names, from the first whose key comes after `last_key`.
std::vector<Place> rooms_made_from(Level& level, const RoomDef& pattern, const std::string& last_key = {},
                                   std::size_t most = std::numeric_limits<std::size_t>::max());
inline Spot spot_of_made_room(const PlaceState& state) { return {kSpotsBeforeMadeRooms + state.number}; }
/// Of a made room.
std::string_view key_of_room(const PlaceEntry& entry);

/// The name must be free.
Place add_made_room(World& world, Level& level, const std::string& name, PlaceState state);
/// It must hold nothing.
void erase_made_room(World& world, Place room);
void erase_places_of(World& world, const LevelKey& level);
/// For any room. A row that is left blank is erased.
void edit_place(World& world, Level& level, const std::string& name,
                const std::function<void(PlaceState&)>& edit);
/// The title or the description that a script has set, if any has.
std::optional<Text> text_set_in(Place room, RoomAspect aspect);
/// A title or a description. With no text, the written one holds again.
void set_room_text(World& world, Place room, RoomAspect aspect, const std::optional<Text>& text);
/// The generated rooms of a maze lose their titles and descriptions.
void forget_texts_of_maze(World& world, Level& level);

/// Null if the room has no link of that name, whatever its case.
const RoomLink* link_named(Place room, std::string_view exit);
/// With no destination, it is removed.
void set_link(World& world, Place room, const std::string& exit, const std::optional<PlaceRef>& to);
/// From every level that is awake.
void remove_links_to(World& world, const SavedPlace& room);

SinceReset& edit_since_reset(World& world, Place made_room);
/// Of one side of a door, in any place.
void set_door_state(World& world, Place from, DoorKey door, DoorState state);

/// For a player who has come into a made room.
void note_arrival_in_made_room(World& world, const Thing& player);
/// For one whose `away_at` has just been set, or is about to be left.
void note_absence(World& world, const Thing& player, bool is_away);

}  // namespace riffle::world

#pragma once

#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

#include "world/base/boxed.hpp"
#include "world/base/text.hpp"
#include "world/content/definitions/door_def.hpp"
#include "world/engine/state/house.hpp"
#include "world/engine/state/saved.hpp"
#include "world/engine/state/script_state.hpp"

// The rooms that scripts have made, and the titles, descriptions and exits that they have given to any room.
// Each room has a row of its own, so changing one costs the same however many there are.

namespace riffle::world {

/// An exit that a script has given to a room.
struct RoomLink {
  std::string exit;
  PlaceRef to;
};

/// What a reset sets back in a made room. It is void once the level has been reset again, so that no reset
/// has to visit the room.
struct SinceReset {
  std::uint64_t resets = 0;                             ///< The level's count of them.
  std::map<std::string, DoorState, std::less<>> doors;  ///< By exit.
  std::set<OnceMark> spent_effects;
};

struct PlaceState {
  Boxed<Text> title;
  Boxed<Text> description;
  /// They are shared because a `Way` points into one, and may be in use when the link is replaced.
  std::vector<std::shared_ptr<const RoomLink>> links;
  Boxed<House> house;  ///< Only for a written room.

  // The rest is only for a made room.
  std::uint32_t number = 0;  ///< From 1. It gives the room its spot.
  bool has_integer_key = false;
  bool is_made_by_guest = false;  ///< It goes with them, unless a saved player has been in it.
  CharacterId maker;              ///< Whom it counts against.
  CharacterId owner;              ///< Whose uid its key is. It goes when they do.
  ScriptState script_state;
  Boxed<SinceReset> since_reset;

  [[nodiscard]] bool is_made() const { return number != 0; }
  [[nodiscard]] bool is_blank() const {
    return !is_made() && !title && !description && links.empty() && !house;
  }
};

using PlaceTable = SavedTable<SavedPlace, PlaceState>;
using PlaceEntry = PlaceTable::Rows::value_type;

/// One level's part of the `PlaceTable`, which it points into.
struct PlaceIndex {
  const PlaceTable* table = nullptr;
  LevelKey level;
  std::unordered_map<std::uint32_t, const PlaceEntry*> made;  ///< By spot. It is never walked.
  std::map<std::string_view, const PlaceEntry*> altered;      ///< The other rooms that have a row, by name.
  std::uint32_t last_number = 0;
  std::set<Spot> being_unmade;
  std::set<std::pair<CharacterId, Spot>> by_character;  ///< Makers and owners.
  std::map<CharacterId, int> counts;                    ///< By maker.
  /// The hash of each made room that a link leads to, and the name of the room that has the link.
  std::set<std::pair<std::uint64_t, std::string_view>> links_to_made_rooms;
  std::set<std::pair<Spot, CharacterId>> absentees;  ///< Those who have left the game in a made room.
  bool is_settled = false;  ///< It has been checked against the characters and the other levels.

  /// Null if no room has that spot.
  [[nodiscard]] const PlaceEntry* made_at(Spot spot) const {
    const auto found = made.find(spot.value);
    return found == made.end() ? nullptr : found->second;
  }
};

/// A room that goes when the chain ends.
struct Unmaking {
  SavedPlace room;
  std::optional<SavedPlace> refuge;
};

BOOST_DEFINE_FIXED_ENUM_CLASS(RoomAspect, std::uint8_t, made, unmade, title, description, link);

namespace change {

/// A room was made, unmade or altered.
struct Room {
  SavedPlace place;
  RoomAspect aspect = RoomAspect::made;
  std::string exit;
  std::optional<Text> before;  ///< These two hold a title, a description, or the `zone:room` of a link.
  std::optional<Text> written;
};

}  // namespace change

}  // namespace riffle::world

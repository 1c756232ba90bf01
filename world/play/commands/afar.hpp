#pragma once

// How the staff name what is far off. In each function, `by` is null for the control socket.

#include "world/play/grammar/choosing.hpp"

namespace riffle::world {

/// The staff may look and go anywhere but into a closed zone, and its builders may there too.
Objection check_may_inspect(const World& world, const Thing* by, std::string_view zone);
/// The same for where a thing is. The staff may inspect a player wherever they are.
Objection check_may_inspect(const World& world, const Thing* by, const Thing& thing);

enum class Sought : std::uint8_t { anything, creature, monster, item, player };

/// Tries `me`, a tag such as `@17` and a player's whole name; then what is near; and then all that `by` may
/// inspect, where `2.guard` counts in the order of `where`. One who is away is found only with `away_too`,
/// and is unpacked.
Chosen choose_anywhere(World& world, Thing* by, std::string_view words, Sought sought, bool away_too = false);
/// All that answers to the words and that `by` may inspect: players, then monsters, then the rest, each
/// oldest first.
std::vector<Thing*> all_called(const World& world, const Thing* by, std::string_view name, Sought sought);

struct FoundPlace {
  Place place;                    ///< Nowhere for a private zone of which `by` has no instance.
  std::optional<PlaceRef> named;  ///< Unless it was found by what is in it, or in the level at hand.
  std::string why_not;

  explicit operator bool() const { return why_not.empty(); }
};
/// By a room's number, a place in this zone, `zone`, `zone:room`, or a creature or an item that is there.
FoundPlace find_place(World& world, Thing* by, std::string_view words);
struct FoundZone {
  const ZoneDef* zone = nullptr;
  std::string why_not;
};
/// By its id. With no words, or with ".", it is the one that `by` is in.
FoundZone find_zone(const World& world, const Thing* by, std::string_view words);
/// The instance of the zone that `by` is in, or else the shared one. It may be null.
Level* level_at_hand(const World& world, const Thing* by, const std::string& zone);

/// "mill:loft", with the instance if it is in one.
std::string address_of(Place place);
/// Where a thing is, and who has it, also if that is a vault or a player who is away.
std::string location_of(const World& world, const Thing& thing);

}  // namespace riffle::world

#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "world/engine/state/world.hpp"
#include "world/space/layout/path_search.hpp"

// Finding ways, once for rooms and grids.

namespace riffle::world {

/// The shortest path to the nearest goal, last step first. It is empty if `from` is a goal. Nothing means
/// only that none is near: to be sure, a command uses a `LongSearch`.
std::optional<std::vector<Spot>> find_path(Place from, const PathQuery& query);

/// Without those behind a hidden door that is closed.
std::vector<Way> obvious_ways_from(Place from);
/// The same, in place of what `ways` holds.
void find_obvious_ways(Place from, std::vector<Way>& ways);
std::optional<Way> way_named(Place from, std::string_view name);
std::optional<Way> way_to(Place from, Spot next);

/// In steps, walls aside. In rooms it is 0 in one room, 1 in the next, and otherwise far.
int distance(Place one, Place other);
/// Whether two creatures are in one room, or are one step apart on a grid.
bool are_adjacent(Place one, Place other);
/// Whether a blow of `attacker`'s would reach, without a weapon that shoots.
bool is_in_reach(const Thing& attacker, const Thing& target);

/// The monster that covers any of the `width` cells from `place` eastward, other than `but`.
Thing* monster_in(Place place, int width = 1, const Thing* but = nullptr);
/// Whether something there is set off by entering. With `known_only`, something that players know of.
bool is_trapped(Place place, bool known_only = false);
/// `spot` if it is open, else the nearest open cell.
Spot nearest_open(const Layout& layout, Spot spot);
/// The same, and no hazard.
Spot nearest_footing(const Layout& layout, Spot spot);
/// The open place nearest to the one of that name, or the entrance if there is none.
Place place_named(Level& level, std::string_view name);
/// On a grid, within `radius` cells. In rooms, in that room.
std::vector<Thing*> things_around(Place place, int radius);
/// The same without players, for whom it costs nothing in a room.
std::vector<Thing*> non_players_around(Place place, int radius);

}  // namespace riffle::world

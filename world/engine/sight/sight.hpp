#pragma once

#include <optional>
#include <vector>

#include "world/engine/sight/light.hpp"
#include "world/engine/state/world.hpp"

// The one model of perception. Prose, maps and structured messages are all made from what it allows.

namespace riffle::world {

/// Even a lit room is seen no further than this, which is more than a screen.
inline constexpr int kFarthestSight = 80;

/// Whether no wall or shut door lies between two cells. It is the same both ways.
bool is_line_clear(const Level& level, Point from, Point to);
/// Whether both are in one room of a grid, or in its doorways.
bool share_chamber(Place one, Place other);

/// Whether the viewer can see what is in `place`.
bool sees(const Thing& viewer, Place place);
bool sees(const Thing& viewer, const Thing& thing);
/// The players who see a cell, or who are in a room, however dark. A level's watchers see all of it.
/// `is_of_interest` is asked first, to spare the work of asking what each one sees.
std::vector<Thing*> witnesses(Place place, bool (*is_of_interest)(const Thing& player) = nullptr);
/// Adds the same to a list that is empty.
void gather_witnesses(Place place, std::vector<Thing*>& found,
                      bool (*is_of_interest)(const Thing&) = nullptr);
/// Whether there are more than `count`. In a room it looks no further than that.
bool has_more_witnesses_than(Place place, std::size_t count);
/// Whether the thing is kept from the viewer by more than darkness or distance.
bool is_hidden_from(const Thing& viewer, const Thing& thing);
/// The players in one room who have the same eyesight see all others alike. It is nothing for one whose sight
/// depends on more than their qualities, such as one of the staff.
std::optional<Qualities> eyesight_of(const Thing& player);
/// How many other players the viewer sees in their room, if that is lit. It does not look at each of them. In
/// return it may miss that one has gone unseen in this very tick.
std::size_t count_players_at_a_glance(World& world, const Thing& viewer);
/// All that the viewer sees but themselves, nearest first.
std::vector<Thing*> things_in_sight(const Thing& viewer);
/// Those of them in the viewer's own place.
std::vector<Thing*> things_at_hand(const Thing& viewer);

/// The cells of a grid that one viewer sees.
class Field {
 public:
  explicit Field(const Thing& viewer);

  [[nodiscard]] bool contains(Point point) const {
    const Point inner = point - least_;
    return size_.contains(inner) && seen_[index(inner)] != 0;
  }
  void add_to(MapMemory& memory, const Grid& grid) const;

 private:
  [[nodiscard]] std::size_t index(Point inner) const {
    return static_cast<std::size_t>(inner.y * size_.width + inner.x);
  }

  Point least_;
  Size size_;
  std::vector<std::uint8_t> seen_;
};

/// Adds what the player now sees to their map.
void remember_surroundings(World& world, Thing& player);

}  // namespace riffle::world

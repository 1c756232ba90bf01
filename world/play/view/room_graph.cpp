#include "world/play/view/room_graph.hpp"

#include <fmt/format.h>

#include <map>
#include <set>

#include "world/engine/sight/naming.hpp"
#include "world/engine/sight/paths.hpp"
#include "world/engine/sight/sight.hpp"
#include "world/engine/state/maps.hpp"
#include "world/language/directions.hpp"
#include "world/language/wording.hpp"
#include "world/play/view/tile_view.hpp"

namespace riffle::world {
namespace {

class GraphMaker {
 public:
  explicit GraphMaker(const Thing& player)
      : player_(player),
        level_(*player.place().level),
        memory_(memory_of(player, level_)),
        graph_{.level = mark_of_level(level_), .deal = level_.state->deal} {}

  RoomGraph make() {
    add_room(player_.place().spot, {});
    for (std::size_t index = 0; index < spots_.size(); ++index) {
      std::vector<Way> ways = obvious_ways_from({&level_, spots_[index]});
      // The compass has first pick of the places.
      std::ranges::stable_partition(ways, [&](const Way& way) { return step_of(way) != Point{}; });
      count_work(cost::kName, ways.size());
      for (const Way& way : ways) add_way(index, way);
    }
    return std::move(graph_);
  }

 private:
  using Link = RoomGraph::Link;
  static constexpr std::size_t kMostRooms = 400;

  [[nodiscard]] Point step_of(const Way& way) const {
    const auto side = parse_direction(way.name);
    const Point offset = side ? facts(*side).offset : Point{};
    const bool is_hex = level_.zone->maze && level_.zone->maze->shape == Shape::hex;
    return {offset.x * (is_hex && offset.y != 0 ? 1 : 2), offset.y * 2};
  }

  [[nodiscard]] bool is_visited(const Way& way) const {
    return way.to && memory_.knows(*level_.layout, *way.to);
  }

  void add_room(Spot spot, Point at) {
    const Place room{&level_, spot};
    const bool is_here = spots_.empty();
    const bool has_seen_title = is_here ? !is_dark_to(player_, room) : !room_of(room)->dark;
    graph_.rooms.push_back(
        {.at = at,
         .title = has_seen_title && !is_generated_room(room) ? title_of(room).chars : "",
         .line = is_here ? line_for("look") : line_for("travel", fmt::format("@{}", spot.value))});
    spots_.push_back(spot);
    placed_[spot] = at;
    taken_.insert(at);
  }

  /// Where the room beyond is drawn, if it is.
  std::optional<Point> place_beyond(const Way& way, const std::vector<Point>& choices) {
    if (!is_visited(way)) return std::nullopt;
    if (const auto known = placed_.find(*way.to); known != placed_.end()) return known->second;
    const auto free = std::ranges::find_if(choices, [&](Point at) { return !taken_.contains(at); });
    if (free == choices.end() || spots_.size() == kMostRooms) return std::nullopt;
    add_room(*way.to, *free);
    return *free;
  }

  void add_way(std::size_t index, const Way& way) {
    const Point from = graph_.rooms[index].at;
    const bool is_shut = index == 0 && level_.door_state(spots_[index], way) != DoorState::open;
    const std::string line = index == 0 ? line_for(is_shut ? "open" : "go", exit_name(way.name)) : "";
    if (const Point step = step_of(way); step != Point{}) {
      const bool lies_there = place_beyond(way, {from + step}) == from + step;
      const Link::Kind if_open = lies_there ? Link::Kind::known : Link::Kind::unexplored;
      const Link::Kind kind = is_shut ? Link::Kind::shut : if_open;
      return graph_.links.push_back({kind, from, from + step, line});
    }
    const std::optional<Direction> side = parse_direction(way.name);
    graph_.rooms[index].has_up |= side == Direction::up;
    graph_.rooms[index].has_down |= side == Direction::down;
    if (side) return;
    std::vector<Point> around;
    for (const Point step : {Point{2, 2}, {-2, 2}, {2, -2}, {-2, -2}, {2, 0}, {-2, 0}, {0, 2}, {0, -2}})
      around.push_back(from + step);
    if (const std::optional<Point> to = place_beyond(way, around)) {
      graph_.links.push_back({Link::Kind::named, from, *to, line});
    } else {
      graph_.rooms[index].has_other_way = true;
    }
  }

  const Thing& player_;
  Level& level_;
  const MapMemory& memory_;
  RoomGraph graph_;
  std::vector<Spot> spots_;  ///< Of the graph's rooms.
  std::map<Spot, Point> placed_;
  std::set<Point> taken_;
};

}  // namespace

RoomGraph room_graph(const Thing& player) { return GraphMaker{player}.make(); }

}  // namespace riffle::world

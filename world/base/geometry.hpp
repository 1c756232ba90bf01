#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <string_view>

namespace riffle::world {

/// x grows east and y south.
struct Point {
  int x = 0;
  int y = 0;
  auto operator<=>(const Point&) const = default;
};
constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }

/// The number of steps between two points, when a diagonal counts as one.
constexpr int steps_between(Point a, Point b) {
  return std::max({a.x - b.x, b.x - a.x, a.y - b.y, b.y - a.y});
}

struct Size {
  int width = 0;
  int height = 0;
  bool operator==(const Size&) const = default;
  [[nodiscard]] constexpr bool contains(Point point) const {
    return point.x >= 0 && point.y >= 0 && point.x < width && point.y < height;
  }
};

enum class Direction : std::uint8_t {
  north,
  east,
  south,
  west,
  northeast,
  southeast,
  southwest,
  northwest,
  up,
  down
};

struct DirectionFacts {
  Direction direction;
  std::string_view name;
  std::string_view brief;
  Point offset;
  Direction opposite;
};

inline constexpr std::array<DirectionFacts, 10> kDirections{{
    {Direction::north, "north", "n", {0, -1}, Direction::south},
    {Direction::east, "east", "e", {1, 0}, Direction::west},
    {Direction::south, "south", "s", {0, 1}, Direction::north},
    {Direction::west, "west", "w", {-1, 0}, Direction::east},
    {Direction::northeast, "northeast", "ne", {1, -1}, Direction::southwest},
    {Direction::southeast, "southeast", "se", {1, 1}, Direction::northwest},
    {Direction::southwest, "southwest", "sw", {-1, 1}, Direction::northeast},
    {Direction::northwest, "northwest", "nw", {-1, -1}, Direction::southeast},
    {Direction::up, "up", "u", {}, Direction::down},
    {Direction::down, "down", "d", {}, Direction::up},
}};

/// The eight directions that stay on one level, straight ones first.
inline constexpr std::array<Direction, 8> kCompass{
    Direction::north,     Direction::east,      Direction::south,     Direction::west,
    Direction::northeast, Direction::southeast, Direction::southwest, Direction::northwest};

constexpr const DirectionFacts& facts(Direction direction) {
  return kDirections[static_cast<std::size_t>(direction)];
}

/// Reads a lower-case direction, in full or in its short form.
constexpr std::optional<Direction> parse_direction(std::string_view word) {
  for (const auto& entry : kDirections) {
    if (word == entry.name || word == entry.brief) return entry.direction;
  }
  return std::nullopt;
}

}  // namespace riffle::world

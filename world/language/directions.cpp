#include "world/language/directions.hpp"

#include "world/base/words.hpp"
#include "world/language/language.hpp"

namespace riffle::world {

WordList words_for(Direction direction) {
  static constexpr std::array kInOrder{word_list<"directions.north", "north, n">,
                                       word_list<"directions.east", "east, e">,
                                       word_list<"directions.south", "south, s">,
                                       word_list<"directions.west", "west, w">,
                                       word_list<"directions.northeast", "northeast, ne">,
                                       word_list<"directions.southeast", "southeast, se">,
                                       word_list<"directions.southwest", "southwest, sw">,
                                       word_list<"directions.northwest", "northwest, nw">,
                                       word_list<"directions.up", "up, u">,
                                       word_list<"directions.down", "down, d">};
  return kInOrder.at(static_cast<std::size_t>(direction));
}

std::optional<Direction> read_direction(std::string_view typed) {
  const ByName<Direction>& directions = language().directions;
  const auto found = directions.find(folded(typed));
  return found == directions.end() ? std::nullopt : std::optional{found->second};
}

std::string_view exit_name(std::string_view name) {
  const std::optional<Direction> side = parse_direction(name);
  if (side) return direction_name(*side);
  if (name == "back") return small_word<"back">.shown();
  return name == "onward" ? small_word<"onward">.shown() : name;
}

std::string_view exit_meant_by(std::string_view typed) {
  if (small_word<"back">.has(typed)) return "back";
  return small_word<"onward">.has(typed) ? "onward" : typed;
}

}  // namespace riffle::world

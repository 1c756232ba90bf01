#include "world/play/grammar/ways.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "world/base/scratch.hpp"
#include "world/base/words.hpp"
#include "world/content/definitions/default_texts.hpp"
#include "world/language/directions.hpp"
#include "world/language/nouns.hpp"
#include "world/language/wording.hpp"

namespace riffle::world {
namespace {

/// Folded, and with one blank between its words.
std::string as_compared(std::string_view text) {
  auto [first, rest] = first_word(text);
  std::string words{first};
  while (!rest.empty()) {
    std::tie(first, rest) = first_word(rest);
    words.append(" ").append(first);
  }
  return folded(words);
}

template <class Test>
WayChoice ways_that(const std::vector<Way>& ways, const Test& test) {
  WayChoice choice;
  for (const Way& way : ways) {
    if (!test(way)) continue;
    choice.way = way;
    choice.rivals.emplace_back(exit_name(way.name));
  }
  if (choice.rivals.size() > 1) choice.way.reset();
  return choice;
}

}  // namespace

std::optional<Way> way_typed_in_full(Place from, std::string_view text) {
  const std::string wanted = as_compared(text);
  const std::optional<Direction> side = read_direction(wanted);
  Scratch<Way> ways;
  from.level->layout->ways_from(from.spot, *ways);
  for (const Way& way : *ways) {
    // A direction is kept under its English name.
    if (parse_direction(way.name)) {
      if (side && way.name == facts(*side).name) return way;
    } else if (folded(way.name) == wanted || folded(exit_name(way.name)) == wanted) {
      return way;
    }
  }
  return std::nullopt;
}

WayChoice choose_way(Place from, std::string_view text) {
  if (const std::optional<Way> way = way_typed_in_full(from, text)) return {way, true};
  const std::string wanted = as_compared(text);
  if (wanted.empty() || read_direction(wanted)) return {};
  const std::vector<Way> ways = from.level->ways_from(from.spot);
  WayChoice choice =
      ways_that(ways, [&](const Way& way) { return folded(exit_name(way.name)).starts_with(wanted); });
  if (!choice.rivals.empty()) return choice;
  return ways_that(ways, [&](const Way& way) {
    return way.written != nullptr && fit_of(keywords_of(wanted), keywords_of(way.name)) == Fit::word;
  });
}

Candidate candidate_for_door(const Way& way) {
  const auto side = parse_direction(way.name);
  if (!side) {
    const std::string name =
        worded<"door.of_named_exit", "the {door} ({exit})">(door_name(*way.door), exit_name(way.name));
    return {name, keywords_of(fmt::format("{} {} {}", name, small_word<"door">.shown(), way.door->keywords))};
  }
  const std::string name =
      worded<"door.of_direction", "the {direction} {door}">(direction_name(*side), door_name(*way.door));
  return {name, keywords_of(fmt::format("{} {} {} {}", name, small_word<"door">.shown(), way.door->keywords,
                                        fmt::join(words_for(*side).own(), " ")))};
}

}  // namespace riffle::world

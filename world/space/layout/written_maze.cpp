#include "world/space/layout/written_maze.hpp"

#include "world/space/maze/deal.hpp"

namespace riffle::world {
namespace {

struct TwoWayExit {
  Way* there;
  Way* back;
};

bool are_opposite(const Way& there, const Way& back) {
  const auto direction = parse_direction(there.name);
  return direction && facts(facts(*direction).opposite).name == back.name;
}
bool are_namesakes(const Way& there, const Way& back) { return there.name == back.name; }
bool are_any_two(const Way& /*there*/, const Way& /*back*/) { return true; }

/// Where several exits join the same two rooms, those that plainly belong together are paired first.
std::vector<TwoWayExit> pair_exits(std::vector<std::vector<Way>>& ways) {
  std::vector<TwoWayExit> pairs;
  std::vector<std::vector<bool>> paired;
  paired.reserve(ways.size());
  for (const auto& room : ways) paired.emplace_back(room.size());

  for (const auto belong_together : {are_opposite, are_namesakes, are_any_two}) {
    for (std::uint32_t from = 0; from < ways.size(); ++from) {
      for (std::size_t out = 0; out < ways[from].size(); ++out) {
        Way& there = ways[from][out];
        if (!there.to || there.to->value <= from) continue;
        const std::uint32_t to = there.to->value;
        for (std::size_t in = 0; in < ways[to].size() && !paired[from][out]; ++in) {
          Way& back = ways[to][in];
          if (paired[to][in] || back.to != Spot{from} || !belong_together(there, back)) continue;
          paired[from][out] = paired[to][in] = true;
          pairs.push_back({&there, &back});
        }
      }
    }
  }
  return pairs;
}

}  // namespace

void deal_written_maze(std::vector<std::vector<Way>>& ways, Chance loops, Rng& rng) {
  const std::vector<TwoWayExit> pairs = pair_exits(ways);
  WallGraph graph{.cell_count = static_cast<std::uint32_t>(ways.size())};
  for (std::uint32_t label = 0; label < pairs.size(); ++label) {
    graph.walls.push_back({pairs[label].back->to->value, pairs[label].there->to->value, label});
  }

  std::vector<bool> fell(pairs.size());
  for (const Wall& wall : deal_maze(std::move(graph), loops, rng)) fell[wall.label] = true;
  for (std::size_t label = 0; label < pairs.size(); ++label) {
    if (!fell[label]) *pairs[label].there = *pairs[label].back = Way{};
  }
  for (auto& room : ways) std::erase_if(room, [](const Way& way) { return !way.to && way.away == nullptr; });
}

}  // namespace riffle::world

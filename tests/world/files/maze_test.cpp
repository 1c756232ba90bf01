#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "tests/support/scenario.hpp"
#include "world/space/maze/deal.hpp"
#include "world/tools/drawing/drawing.hpp"

namespace riffle::test {
namespace {

std::shared_ptr<const world::Layout> dealt(const std::string& toml, std::uint64_t seed) {
  return lay_out(defs_of({{"a.toml", toml}})->zone("a"), {seed});
}

std::size_t way_count(const world::Layout& layout) {
  std::size_t count = 0;
  std::vector<world::Way> ways;
  for (const world::Spot spot : layout.open_spots()) {
    layout.ways_from(spot, ways);
    count += ways.size();
  }
  return count;
}

}  // namespace

TEST(Maze, EveryDealIsASpanningTree) {
  EXPECT_TRUE(rc::check([](std::uint64_t seed) {
    const std::string shape = *rc::gen::element("square", "hex", "cube");
    const std::array size{*rc::gen::inRange(1, 9), *rc::gen::inRange(1, 9),
                          shape == "cube" ? *rc::gen::inRange(1, 4) : 1};
    const auto layout =
        dealt(fmt::format("maze = {{ shape = '{}', size = [{}] }}", shape, fmt::join(size, ",")), seed);
    const auto cells = static_cast<std::size_t>(size[0]) * static_cast<std::size_t>(size[1] * size[2]);
    RC_ASSERT(layout->open_spots().size() == cells);
    RC_ASSERT(way_count(*layout) == 2 * (cells - 1));
  }));
}

TEST(Maze, EveryOpenTileCanBeReached) {
  EXPECT_TRUE(rc::check([](std::uint64_t seed) {
    const std::array size{*rc::gen::inRange(1, 25), *rc::gen::inRange(1, 12)};
    const auto layout =
        dealt(fmt::format("kind = 'grid'\nmaze = {{ shape = 'square', size = [{}], chambers = {} }}",
                          fmt::join(size, ","), *rc::gen::inRange(0, 9)),
              seed);
    RC_ASSERT(std::ranges::count_if(layout->grid()->tiles, world::is_open) ==
              std::ssize(layout->open_spots()));
  }));
}

TEST(Maze, TreesComeUpAsOftenAsAUniformOrderOfWallsPredicts) {
  // A square with one diagonal. Of the 120 orders of its 5 walls, 64 knock the diagonal down.
  const world::WallGraph graph{4, {{0, 1}, {1, 2}, {2, 3}, {3, 0}, {0, 2, 1}}};
  world::Rng rng{world::Seed{1}};
  double with_diagonal = 0;
  for (int deal = 0; deal < 60'000; ++deal)
    with_diagonal +=
        static_cast<double>(std::ranges::count(deal_maze(graph, {}, rng), 1U, &world::Wall::label));
  EXPECT_NEAR(with_diagonal / 60'000, 64 / 120.0, 0.008);
}

TEST(Maze, LoopsKnockDownTheirShareOfTheWallsLeft) {
  EXPECT_EQ(way_count(*dealt("maze = { shape = 'square', size = [5, 5], loops = 0.5 }", 1)), 2 * (24 + 8));
}

TEST(Maze, ARoomsMazeLeavesOneWayExitsAlone) {
  const std::string ring =
      "maze.shape = 'rooms'\n[rooms]\na.exits = {e = 'b', x = 'c', chute = 'd'}\nb.exits = {w = 'a', s = "
      "'c'}\nc.exits = {n = 'b', x = 'a'}\nd = {}";
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    EXPECT_EQ(way_count(*dealt(ring, seed)), 5);
    EXPECT_THAT(draw_text(*dealt(ring, seed), {}), testing::HasSubstr("chute -> d"));
  }
}

TEST(Maze, ASeedGivesTheSameMazeOnEveryPlatform) {
  const auto layout = dealt("maze = { shape = 'square', size = [4, 3] }", 7);
  EXPECT_EQ("\n" + draw_text(*layout, way_through(*layout)), R"(
+---+---+---+---+
| o |           |
+   +---+   +---+
| o   o     | o |
+   +   +---+   +
|   | o   o   o |
+---+---+---+---+
)");
}

TEST(Drawing, JsonLoadsAgainAndPicturesEscapeNames) {
  const auto maze = dealt("maze = { shape = 'hex', size = [4, 3] }", 7);
  EXPECT_EQ(draw_json(*lay_out(defs_of({{"b.json", draw_json(*maze)}})->zone("b"), {})), draw_json(*maze));
  const auto rooms = dealt("[rooms.a]\ntitle = '<b> & \"c\"'", 0);
  EXPECT_THAT(draw_svg(*rooms, {}), testing::HasSubstr("&lt;b&gt; &amp; \"c\""));
  EXPECT_THAT(draw_dot(*rooms, {}), testing::HasSubstr(R"(label="<b> &amp; \"c\"")"));
}

}  // namespace riffle::test

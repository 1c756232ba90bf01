#include "world/content/loading/spawn_limits.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "tests/support/scenario.hpp"
#include "world/content/definitions/world_defs.hpp"

namespace riffle::test {
namespace {

/// Empty if the zone is within the usual limits.
std::string excess_of(const std::string& spawns, const std::string& places = "[rooms.a]") {
  const auto defs = defs_of(
      {{"a.toml",
        fmt::format("spawn = [{}]\nmonsters.orc = {{}}\nmonsters.mule.carries = ['bag']\nitems.pea = {{}}\n"
                    "items.bag = {{ capacity = 99, contains = ['pea', 'pea', 'pea'] }}\n{}",
                    spawns, places)}});
  const auto excess = check_spawn_limits(*defs, *defs->zone("a"), {});
  return excess ? to_string(*excess) : "";
}

const std::string kWideMaze = "maze = { shape = 'square', size = [100, 100] }";

}  // namespace

TEST(SpawnLimits, AZoneCountsWhatItsContainersHold) {
  EXPECT_EQ(excess_of("{ item = 'bag', count = 12500 }", kWideMaze), "");
  EXPECT_THAT(excess_of("{ item = 'bag', count = 12501 }", kWideMaze),
              testing::AllOf(testing::StartsWith("a.toml:1:"), testing::HasSubstr("50004 things"),
                             testing::HasSubstr("limits.spawns_in_zone")));
}

TEST(SpawnLimits, AZoneCountsWhatItsMonstersCarry) {
  EXPECT_EQ(excess_of("{ monster = 'mule', count = 10000 }", kWideMaze), "");
  EXPECT_THAT(excess_of("{ monster = 'mule', count = 10000, wears = ['pea'] }", kWideMaze),
              testing::HasSubstr("limits.spawns_in_zone"));
}

TEST(SpawnLimits, APlaceTakesAThousandItemsFromAllItsSpawns) {
  EXPECT_EQ(excess_of("{ item = 'pea', count = 600, at = 'a' }, { gold = 1, count = 400 }"), "");
  EXPECT_THAT(excess_of("{ item = 'pea', count = 600, at = 'a' }, { gold = 1, count = 401 }"),
              testing::HasSubstr("limits.spawns_in_place"));
}

TEST(SpawnLimits, APlaceTakesATenthAsManyMonsters) {
  EXPECT_EQ(excess_of("{ monster = 'orc', count = 100 }"), "");
  EXPECT_THAT(excess_of("{ monster = 'orc', count = 101 }"), testing::HasSubstr("limits.spawns_in_place"));
}

TEST(SpawnLimits, WhatComesByOneGateIsInOnePlace) {
  EXPECT_THAT(
      excess_of("{ monster = 'orc', count = 101, where = 'gate' }", kWideMaze + "\nrooms.x1y1.gate = true"),
      testing::HasSubstr("limits.spawns_in_place"));
}

TEST(SpawnLimits, AGridTakesAMonsterForEachCell) {
  EXPECT_EQ(excess_of("{ monster = 'orc', count = 4 }", "map = '|<...|'"), "");
  EXPECT_THAT(excess_of("{ monster = 'orc', count = 5 }", "map = '|<...|'"),
              testing::HasSubstr("one for each of its 4 open cells"));
}

}  // namespace riffle::test

#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include "tests/support/circle_worlds.hpp"
#include "world/base/words.hpp"

namespace riffle::test {

/// tests/fixtures/market, under the importer's rules, with a level 1 warrior in its square.
class Market : public testing::Test {
 protected:
  static Zones market_with(const std::string& file, std::string_view from, std::string_view to) {
    Zones zones = market_zones();
    EXPECT_THAT(zones.at(file), testing::HasSubstr(from));
    zones[file] = world::replaced(zones[file], from, to);
    return zones;
  }

  static std::shared_ptr<const world::WorldDefs> market_defs() {
    static const auto kDefs = defs_of(market_zones());
    return kDefs;
  }

  Scenario::Player join_as(const std::string& name, const std::string& class_id) {
    Scenario::Player player = game.join(name);
    player.does("class " + class_id);
    return player;
  }

  /// What she is shown in that time.
  std::string wait(int seconds) {
    game.advance(world::seconds(seconds));
    return fmt::format("{}", fmt::join(ada.reads(), "\n"));
  }

  void restart() {
    game.restart();
    ada = game.join("Ada");
  }

  void TearDown() override { EXPECT_THAT(game.game().broken_invariants(), testing::IsEmpty()); }

  Scenario game{market_defs(), {}};
  Scenario::Player ada = join_as("Ada", "warrior");
};

}  // namespace riffle::test

#pragma once

#include "tests/world/circle/market.hpp"

namespace riffle::test {

/// The yard below the market's square is Ada's house. She and Bram stand in the square, and so does Root, who
/// is an admin.
class MarketHouse : public Market {
 protected:
  MarketHouse() {
    game.order("grant root admin");
    EXPECT_THAT(root.does("hcontrol build 807 up ada"), testing::HasSubstr("is now Ada's house"));
  }

  static std::string room_of(Scenario::Player& player) {
    player.reads();
    return player.answer_to("look").front();
  }

  void invite_bram() { ada.does_all({"d", "house bram"}); }

  /// Returns the market as it is once a builder has removed the yard.
  static Zones market_without_the_yard() {
    Zones zones = market_zones();
    zones["8.toml"] = world::replaced(zones["8.toml"], "807", "817");
    return zones;
  }

  Scenario::Player bram = join_as("Bram", "mage");
  Scenario::Player root = join_as("Root", "cleric");
};

}  // namespace riffle::test

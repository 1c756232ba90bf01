#include "tests/support/circle_worlds.hpp"
#include "tests/world/play/play.hpp"

namespace riffle::test {
namespace {

/// Ada has bought an otter, which has followed her into a private cellar.
class PetInAnInstance : public testing::Test {
 protected:
  PetInAnInstance() {
    ada.does_all({"class mage", "do gold 600", "south", "buy otter", "north", "cellar"});
    game.advance(seconds(1));
    EXPECT_THAT(ada.does("look"), AllOf(HasSubstr("The Cellar"), HasSubstr("otter")));
  }

  static Zones market_with_cellar() {
    Zones zones = market_zones();
    zones["8.toml"] =
        world::replaced(zones["8.toml"], "[rooms.800]\n", "[rooms.800]\nexits.cellar = 'cellar'\n");
    zones["cellar.toml"] = "private = true\nrooms.a.title = 'The Cellar'";
    return zones;
  }

  Scenario game{market_with_cellar(), {.start = "8"}};
  Scenario::Player ada = game.join("Ada");
};

TEST_F(PetInAnInstance, ComesOutWhenAnAdminClosesIt) {
  game.order("instances close ada");
  EXPECT_THAT(ada.does("look"), AllOf(HasSubstr("Eel Square"), HasSubstr("otter")));
}

TEST_F(PetInAnInstance, WaitsAtHomeForAMasterWhoWasMovedWhileAway) {
  game.restart();
  game.order("transfer ada 8:800");
  EXPECT_THAT(game.join("Ada").does("look"), AllOf(HasSubstr("Eel Square"), HasSubstr("otter")));
}

}  // namespace
}  // namespace riffle::test

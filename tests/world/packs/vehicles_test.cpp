// What the pack's own .play files cannot do: reloading, upgrading, panels and pets.

#include "tests/world/packs/new_game.hpp"

namespace riffle::test {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class VehiclesPack : public NewGameWithAPack {
 protected:
  VehiclesPack() : NewGameWithAPack("vehicles") {}

  void put_ada_to_sea() {
    ada_.does_all({"quay", "ferry"});
    game_.advance(world::seconds(10));
    ASSERT_THAT(ada_.does("look"), HasSubstr("on its way to Beacon Isle"));
  }
};

TEST_F(VehiclesPack, SailsOnThroughAReloadAndAnUpgrade) {
  put_ada_to_sea();
  set_options("ships.ferry.fare = 1");
  game_.upgrade();
  EXPECT_THAT(ada_.does("look"), HasSubstr("on its way to Beacon Isle"));
  game_.advance(world::seconds(14));
  EXPECT_THAT(ada_.does("out"), HasSubstr("There is just room on the rock"));
}

TEST_F(VehiclesPack, TurnsBackWhenItsDestinationIsTakenOffTheRoute) {
  put_ada_to_sea();
  set_options("ships.ferry.stops = ['vehicles:quay', 'house:attic']");
  EXPECT_THAT(ada_.does("out"), HasSubstr("Gulls stand"));
}

TEST_F(VehiclesPack, PutsPassengersAshoreWhenTheirShipIsRemoved) {
  put_ada_to_sea();
  set_options("ships.ferry = false");
  EXPECT_THAT(ada_.does("look"), AllOf(HasSubstr("Gulls stand"), Not(HasSubstr("ferry"))));
}

TEST_F(VehiclesPack, StrandsNobodyWhenItsOwnRoutesAreSwitchedOff) {
  put_ada_to_sea();
  game_.advance(world::seconds(14));
  ada_.does("out");
  set_options("stock = false");
  EXPECT_THAT(ada_.does("out"), HasSubstr("The Porch"));
}

TEST_F(VehiclesPack, TakesTheOptionsOfItsReadmeAndHasAPanelOfButtonsInALift) {
  set_options(options_in_readme());
  auto cy = game_.join("Cy", kOnThePage);
  cy.does("north");
  cy.does(panel_after(cy, "hoist").buttons.at(1).line);
  game_.advance(world::seconds(4));
  EXPECT_THAT(cy.does("out"), HasSubstr("The Attic"));
}

TEST_F(VehiclesPack, KeepsARiderOutOfAWholeZone) {
  set_options("no_riding = ['garden']");
  ada_.does_all({"conjure vehicles:pony 1", "mount", "north"});
  EXPECT_THAT(ada_.does("north"), HasSubstr("First get off the gray pony"));
  ada_.does("dismount");
  EXPECT_THAT(ada_.does("north"), HasSubstr("The Garden Gate"));
}

TEST_F(VehiclesPack, NamesAnOptionThatIsWrong) {
  EXPECT_THAT(complaint_about("lifts.hoist.stops = ['house:hall']"), HasSubstr("from 2 to 30 stops"));
  EXPECT_THAT(complaint_about("ships.ferry.stops = ['house:hall', 'house:hall']"), HasSubstr("named twice"));
  EXPECT_THAT(complaint_about("ships.ferry.exit = 'lift'"), HasSubstr(R"(has the exit "lift")"));
  EXPECT_THAT(complaint_about("no_riding = ['gardn']"), HasSubstr("[packs.vehicles] no_riding"));
}

TEST(VehiclesPackInAnImportedWorld, CarriesAPetWithItsMaster) {
  Scenario game{with_packs(market_zones(), {"vehicles"}), {.start = "8"}};
  auto ada = game.join("Ada");
  ada.does_all({"class mage", "do gold 1000", "south", "buy otter", "north", "quay", "ferry"});
  game.advance(world::seconds(25));
  ada.does("out");
  game.advance(world::seconds(2));
  EXPECT_THAT(ada.does("look"), AllOf(HasSubstr("Beacon Isle"), HasSubstr("otter")));
}

}  // namespace riffle::test

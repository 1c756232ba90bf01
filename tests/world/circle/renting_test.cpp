#include "tests/world/circle/market.hpp"

namespace riffle::test {
namespace {

using testing::HasSubstr;

/// The clerk in the hall lets rooms.
class Reception : public Market {
 protected:
  Reception() { game.reload(market_with("8.toml", "\"postmaster\"", "\"receptionist\"")); }
};

TEST_F(Reception, OffersARoomForNothing) {
  ada.does("east");
  EXPECT_THAT(ada.does("offer"), HasSubstr("It costs nothing."));
}

TEST_F(Reception, TakesAPlayerOutOfTheGameUntilSheComesBackThere) {
  ada.does_all({"do item 833", "do gold 7", "east"});
  EXPECT_THAT(ada.does("rent"), HasSubstr("The clerk shows you to a quiet room."));
  EXPECT_THAT(game.join("Bram").does("tell ada hello"), HasSubstr("not in the game"));
  restart();
  EXPECT_THAT(ada.does("look"), HasSubstr("The Hall"));
  EXPECT_THAT(ada.does("inventory"), HasSubstr("a creel"));
  EXPECT_EQ(ada.does("gold"), "You have 7 gold.");
}

TEST_F(Reception, KeepsNothingForAGuest) {
  Scenario::Player guest = game.join("Guest1");
  guest.does("east");
  EXPECT_THAT(guest.does("rent"), HasSubstr("Guests are not saved"));
}

}  // namespace
}  // namespace riffle::test

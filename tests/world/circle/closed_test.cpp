#include "tests/world/circle/market.hpp"

namespace riffle::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

/// The market can be closed. A quay, in a zone of its own, lies beyond its pet shop.
class MarketByAQuay : public Market {
 protected:
  MarketByAQuay() { set_closed(false); }

  void set_closed(bool is_closed) {
    Zones zones = market_with("8.toml", "[rooms.803]\n", "[rooms.803]\nexits.south = '9:900'\n");
    if (is_closed) zones["8.toml"] = "closed = true\n" + zones["8.toml"];
    zones["9.toml"] =
        "circle = { first = 900, last = 999 }\nrooms.900 = { title = 'The Quay', exits.north = '8:803' }";
    zones["rules.toml"] = world::replaced(zones["rules.toml"], "start_room = 800", "start_room = 900");
    game.reload(zones);
  }

  void buy_otter_as_builder() {
    game.order("grant ada builder 8");
    set_closed(true);
    ada.does_all({"do gold 300", "s", "buy otter"});
    ASSERT_THAT(ada.does("look"), HasSubstr("otter"));
  }
};

TEST_F(MarketByAQuay, LetsAPetOutWhileItIsOpen) {
  ada.does_all({"do gold 300", "s", "buy otter", "s"});
  EXPECT_THAT(ada.does("look"), AllOf(HasSubstr("The Quay"), HasSubstr("otter")));
}

TEST_F(MarketByAQuay, KeepsAPetInWhileItIsClosed) {
  buy_otter_as_builder();
  ada.does("s");
  EXPECT_THAT(ada.does("look"), AllOf(HasSubstr("The Quay"), Not(HasSubstr("otter"))));
}

TEST_F(MarketByAQuay, OpensWithoutThePetsOfItsBuilders) {
  buy_otter_as_builder();
  set_closed(false);
  EXPECT_THAT(ada.does("look"), Not(HasSubstr("otter")));
}

TEST_F(MarketByAQuay, OpensWithThePetThatAPlayerHadToLeave) {
  ada.does_all({"do gold 300", "s", "buy otter"});
  set_closed(true);
  set_closed(false);
  EXPECT_THAT(ada.does("north"), HasSubstr("otter"));
}

}  // namespace
}  // namespace riffle::test

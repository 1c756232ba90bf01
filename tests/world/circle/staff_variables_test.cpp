#include "tests/world/circle/market.hpp"

namespace riffle::test {

class VariablesByHand : public Market {
 protected:
  VariablesByHand() {
    game.order("grant ada admin");
    game.order("set bram variable riddle solved");
  }

  Scenario::Player bram = join_as("Bram", "thief");
};

TEST_F(VariablesByHand, VdeleteTakesOneAwayForGood) {
  EXPECT_THAT(game.order("stat bram"), testing::HasSubstr("riddle"));
  ada.does("vdelete riddle bram");
  restart();
  EXPECT_THAT(game.order("stat bram"), testing::Not(testing::HasSubstr("riddle")));
}

TEST_F(VariablesByHand, VdeleteNamesOneThatIsNotThere) {
  EXPECT_EQ(ada.does("vdelete puzzle bram"), "There is no variable \"puzzle\" to take away.");
}

TEST_F(VariablesByHand, VdeleteNeedsPowerOverThePlayer) {
  Scenario::Player gil = join_as("Gil", "mage");
  game.order("grant gil guide");
  gil.does("vdelete riddle bram");
  EXPECT_THAT(game.order("stat bram"), testing::HasSubstr("riddle"));
}

}  // namespace riffle::test

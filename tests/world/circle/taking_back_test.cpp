#include "tests/world/circle/moving_day.hpp"

namespace riffle::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

/// Ada was moved in a rehearsal, with a coat, a creel and a house. Cleo began here.
class TakingBack : public MovingDay {
 protected:
  void SetUp() override {
    write_character(1, "Ada", "",
                    "#831\n#833\n#830\nType: 2\nShrt: a singular scroll\nName: scroll\nCost: 50\n");
    houses.push_back({.room = 807, .atrium = 800, .owner = 1});
    houses.front().items.emplace_back().vnum = 832;
    move();
    game.join("Cleo").does("class thief");
    request.replaces_played = true;
  }
};

TEST_F(TakingBack, TakesAnItemFromTheShopThatBoughtIt) {
  auto ada = log_in("Ada");
  ada.does_all({"north", "sell scroll"});
  ASSERT_THAT(ada.does("list"), HasSubstr("a singular scroll"));
  move();
  auto again = log_in("Ada");
  EXPECT_THAT(again.does("inventory"), HasSubstr("a singular scroll"));
  again.does("north");
  EXPECT_THAT(again.does("list"), AllOf(HasSubstr("gold"), Not(HasSubstr("a singular scroll"))));
}

TEST_F(TakingBack, TakesAGiftFromOneWhoBeganHereAndSaysSo) {
  log_in("Ada").does("give coat cleo");
  EXPECT_THAT(move(), HasSubstr("since that comes again: Cleo."));
  log_in("Cleo");
  log_in("Ada");
  EXPECT_EQ(game.count("8:831"), 1);
}

TEST_F(TakingBack, TakesAGiftThatCameFromAHouse) {
  log_in("Ada").does_all({"down", "get all", "up", "give all cleo"});
  move();
  log_in("Cleo");
  EXPECT_EQ(game.count("8:832"), 1);
}

TEST_F(TakingBack, LeavesWhatAnotherHasPutInTheBag) {
  log_in("Ada").does("give creel cleo");
  auto cleo = log_in("Cleo");
  cleo.does("do item 830");
  ASSERT_THAT(cleo.does("put tooth creel"), HasSubstr("You put"));
  move();
  EXPECT_THAT(log_in("Cleo").does("inventory"), AllOf(HasSubstr("a rat's tooth"), Not(HasSubstr("creel"))));
}

TEST_F(TakingBack, LeavesTheGiftOfOneWhoIsKept) {
  log_in("Ada").does("give coat cleo");
  request.replaces_played = false;
  move();
  EXPECT_THAT(log_in("Cleo").does("inventory"), HasSubstr("a steel coat"));
}

TEST_F(TakingBack, TakesTheGiftOfOneWhoWasDeletedHereAndComesAgain) {
  log_in("Ada").does("give coat cleo");
  game.apply(world::Erased{character("Ada").character->id});
  EXPECT_THAT(move(), HasSubstr("since that comes again: Cleo."));
}

}  // namespace
}  // namespace riffle::test

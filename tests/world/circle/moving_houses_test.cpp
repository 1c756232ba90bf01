#include "tests/world/circle/moving_day.hpp"

namespace riffle::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

/// In the old game, the stall north of the square is Ada's house. Bram is her guest, and Cy is not.
class MovingHouses : public MovingDay {
 protected:
  MovingHouses() {
    write_character(1, "Ada");
    write_character(2, "Bram");
    write_character(3, "Cy");
    house().room = 801;
    house().atrium = 800;
    house().owner = 1;
    house().guests = {2};
    house().built = kToday;
    add_to_house(833);
  }

  world::circle_import::OldHouse& house() { return houses.empty() ? houses.emplace_back() : houses.front(); }
  void add_to_house(int vnum) { house().items.emplace_back().vnum = vnum; }

  Scenario::Player log_in_as_admin() {
    game.order("grant cy admin");
    return log_in("Cy");
  }
};

TEST_F(MovingHouses, BringsTheOwnerTheGuestsAndTheContents) {
  EXPECT_THAT(move(), AllOf(HasSubstr("Houses: 1 read, 1 moved."), HasSubstr("Items: 1 read, 1 moved.")));
  auto ada = log_in("Ada");
  EXPECT_THAT(ada.does("north"), HasSubstr("creel"));
  EXPECT_EQ(ada.does("house"), "Your guests: Bram.");
  EXPECT_THAT(log_in("Cy").does("north"), HasSubstr("not been invited"));
}

TEST_F(MovingHouses, BringsTheDates) {
  move();
  EXPECT_THAT(log_in_as_admin().does("hcontrol show"),
              HasSubstr("801      800  2027-01-15  never       Ada"));
}

TEST_F(MovingHouses, DoesNotDoubleARoomsOwnBoard) {
  add_to_house(843);
  EXPECT_THAT(move(), HasSubstr("1 not moved: it is fixed in its room"));
  EXPECT_EQ(game.count("8:843"), 1);
}

TEST_F(MovingHouses, DropsAGuestWhoIsNotHere) {
  house().guests = {9, 2, 2, 1};
  EXPECT_THAT(move(), HasSubstr("Houses that lose a guest who is not here: 801."));
  auto ada = log_in("Ada");
  ada.does("north");
  EXPECT_EQ(ada.does("house"), "Your guests: Bram.");
}

TEST_F(MovingHouses, LeavesOneWhoseOwnerIsNotHere) {
  house().owner = 9;
  EXPECT_THAT(move(), HasSubstr("1 not moved: the owner was not moved in this run (house 801)"));
  EXPECT_EQ(game.count("8:833"), 0);
}

TEST_F(MovingHouses, GivesTheOwnerTheContentsOfOneWhoseRoomIsMissingOnce) {
  house().room = 899;
  move();
  EXPECT_THAT(move(), HasSubstr("no shared zone has its room"));
  EXPECT_EQ(game.count("8:833"), 1);
  EXPECT_THAT(log_in("Ada").does("get creel from property"), HasSubstr("a creel"));
}

TEST_F(MovingHouses, AgainReplacesOneThatWasOnlyLookedAt) {
  move();
  log_in("Bram").does("north");
  add_to_house(832);
  move();
  EXPECT_EQ(game.count("8:833"), 1);
  EXPECT_EQ(game.count("8:832"), 1);
}

TEST_F(MovingHouses, AgainKeepsOneFromWhichAGuestHasTakenSomething) {
  move();
  auto bram = log_in("Bram");
  bram.does_all({"north", "get creel"});
  EXPECT_THAT(move(), HasSubstr("Houses: 1 read, 0 moved."));
  bram = log_in("Bram");
  EXPECT_THAT(bram.does("look"), AllOf(HasSubstr("The Stall"), Not(HasSubstr("creel"))));
  EXPECT_EQ(game.count("8:833"), 1);
}

TEST_F(MovingHouses, AgainReplacesAUsedOneIfAskedTo) {
  move();
  log_in("Bram").does_all({"north", "get creel", "drop creel"});
  request.replaces_played = true;
  EXPECT_THAT(move(), HasSubstr("Houses: 1 read, 1 moved."));
  EXPECT_EQ(game.count("8:833"), 1);
}

TEST_F(MovingHouses, AgainEndsOneThatTheOldGameHasDestroyed) {
  move();
  houses.clear();
  move();
  EXPECT_EQ(game.count("8:833"), 0);
  EXPECT_THAT(log_in("Cy").does("north"), HasSubstr("The Stall"));
}

TEST_F(MovingHouses, AgainTakesNoRoomThatIsAnothersHouseHere) {
  move();
  log_in_as_admin().does_all({"hcontrol destroy 801", "hcontrol build 801 south cy"});
  EXPECT_THAT(move(), HasSubstr("its room is another house here"));
  EXPECT_EQ(game.count("8:833"), 1);
}

}  // namespace
}  // namespace riffle::test

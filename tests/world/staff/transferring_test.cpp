#include "tests/world/runs/runs.hpp"
#include "tests/world/staff/changing.hpp"

namespace riffle::test {

using Transferring = StaffAtWork;
INSTANTIATE_TEST_SUITE_P(Both, Transferring, kBothRulesets);

TEST_P(Transferring, TeleportSendsAMonsterOrAPlayer) {
  mia.does("set otter aliases sleek otter");
  EXPECT_THAT(mia.does("teleport otter " + north_room()), HasSubstr("The otter is now at " + north_room()));
  EXPECT_THAT(mia.does("teleport bram sleek"), HasSubstr("Bram is now at " + north_room()));
}

TEST_P(Transferring, AllIsThoseOfALowerRole) {
  mia.does("north");
  EXPECT_THAT(mia.does("trans all"), HasSubstr("Moved 1 player to " + north_room()));
  EXPECT_EQ(thing_of(bram).place(), thing_of(mia).place());
  EXPECT_NE(thing_of(ada).place(), thing_of(mia).place());
}

TEST_P(Transferring, SetRoomDoesTheSame) {
  EXPECT_THAT(mia.does("set bram room " + north_room()), HasSubstr("and is now " + north_room()));
}

TEST(TransferringToAClosedZone, IsRefusedForMonstersAndPlayers) {
  Zones zones = square_of(Ruleset::standard);
  zones["b.toml"] = "closed = true\nrooms.shed = {}";
  Scenario game{zones, {.start = "a"}};
  game.join("Ada");
  EXPECT_EQ(game.order("teleport ada b"), "failed: That zone is closed to Ada.");
  EXPECT_EQ(game.order("teleport monger b"), "failed: That zone is closed to the monger.");
}

TEST_F(RunTest, TransferAllEndsNoRun) {
  ada.does("pit");
  EXPECT_EQ(game.order("transfer all gate:yard"),
            "Moved 1 player to gate:yard.\nLeft 1 player who cannot come, or who would lose a run by it.");
}

TEST_F(RunTest, NothingIsTeleportedIntoOrOutOfARun) {
  ada.does_all({"pit", "hatch"});
  EXPECT_EQ(game.order("teleport bram ada"), "failed: Nobody can be brought into a run.");
  EXPECT_EQ(game.order("teleport bat gate"), "failed: No monster leaves a run or a closed zone.");
}

TEST(TransferringInAnImportedGame, SetsOffTheRoomsEnterTrigger) {
  Zones zones = market_zones();
  zones["8.trg"] = "#801\nDraught~\n2 g 100\n~\n%echo% The awning flaps.\n~\n" + zones["8.trg"];
  zones["8.toml"] = world::replaced(zones["8.toml"], "triggers = [800]", "triggers = [801]");
  Scenario game{zones, {}};
  auto ada = game.join("Ada");
  game.order("teleport ada 807");
  EXPECT_EQ(times(ada.reads(), "The awning flaps."), 1);
}

}  // namespace riffle::test

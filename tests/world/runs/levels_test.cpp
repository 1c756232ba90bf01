#include "tests/world/runs/runs.hpp"
#include "world/engine/sight/paths.hpp"

namespace riffle::test {

using RunLevels = RunTest;

TEST_F(RunLevels, AreEachANewMaze) {
  ada.does("pit");
  const auto first = walls_around(ada);
  EXPECT_THAT(go_down(ada), HasSubstr("You go down to level 2."));
  EXPECT_NE(walls_around(ada), first);
}

TEST_F(RunLevels, TakeNoMoreRoomTheDeeperTheyGo) {
  ada.does("pit");
  const std::size_t things = game.game().world().things.all().size();
  const std::size_t levels = game.game().world().levels.size();
  for (int depth = 1; depth < 30; ++depth) go_down(ada);
  EXPECT_THAT(ada.does("goal"), HasSubstr("Depth: 30"));
  EXPECT_EQ(game.game().world().things.all().size(), things);
  EXPECT_EQ(game.game().world().levels.size(), levels);
}

TEST_F(RunLevels, MakeMonstersTougher) {
  game.reload(small_run("tougher = 50"));
  ada.does("pit");
  go_down(ada);
  ada.does("hatch");
  EXPECT_THAT(ada.does("examine bat"), HasSubstr("Health 150 of 150, and it hits for up to 15."));
}

TEST_F(RunLevels, MakePlayersEasierToHit) {
  game.reload(small_run("tougher = 20"));
  ada.does("pit");
  go_down(ada);
  EXPECT_THAT(ada.does("score"), HasSubstr("Hittability: 65"));
}

TEST_F(RunLevels, LetARelentlessMonsterComeFromAnyDistance) {
  game.reload({{"gate.toml", "rooms.gate.exits.pit = 'pit'"}, {"pit.toml", R"(kind = 'grid'
maze = { shape = 'square', size = [24, 1] }
monsters.hound = { behavior = 'hunt', relentless = true }
spawn = [{ monster = 'hound', where = 'far' }]
[run])"}});
  ada.does("pit");
  const world::Place start = game.game().world().player(ada.id)->place();
  const world::Thing& hound =
      *start.level->things
           .all_with_kept_that([](const world::Thing& thing) { return thing.monster != nullptr; })
           .at(0);
  const int at_first = world::distance(hound.place(), start);
  ASSERT_GT(at_first, 24);
  ada.does_all({"wait", "wait"});
  EXPECT_LT(world::distance(hound.place(), start), at_first);
}

TEST_F(RunLevels, TellAPlayerWhatABlowDid) {
  ada.does_all({"pit", "hatch"});
  EXPECT_THAT(ada.answer_to("kill bat"), Contains("The bat takes 3."));
}

TEST_F(RunLevels, AreLeftByTheWholeGroupAtOnce) {
  group_up();
  ada.does("pit");
  bram.does("pit");
  go_down(ada);
  EXPECT_THAT(bram.reads(), Contains("Ada takes you all down to level 2."));
}

TEST_F(RunLevels, CannotBeJoinedBelowTheFirst) {
  group_up();
  ada.does("pit");
  go_down(ada);
  bram.does("pit");
  EXPECT_NE(&level_of(bram), &level_of(ada));
}

TEST_F(RunLevels, CannotBeRejoinedByOneWhoDied) {
  group_up();
  ada.does("pit");
  bram.does_all({"pit", "perish", "pit"});
  EXPECT_NE(&level_of(bram), &level_of(ada));
}

class Shuffle : public RunTest {
 protected:
  Shuffle() : RunTest("shuffle = 100") { ada.does("pit"); }

  static std::string wait_turns(Scenario::Player& player, int turns) {
    std::string shown;
    for (int turn = 0; turn < turns; ++turn) shown += player.does("wait");
    return shown;
  }
};

TEST_F(Shuffle, WarnsTwice) {
  EXPECT_THAT(wait_turns(ada, 80), HasSubstr("dealt anew in 20 turns."));
  EXPECT_THAT(wait_turns(ada, 10), HasSubstr("dealt anew in 10 turns."));
}

TEST_F(Shuffle, DealsTheLevelAnewAtItsTurn) {
  const auto first = walls_around(ada);
  wait_turns(ada, 99);
  EXPECT_EQ(walls_around(ada), first);
  EXPECT_THAT(ada.does("wait"), HasSubstr("the walls change around you"));
  EXPECT_NE(walls_around(ada), first);
}

TEST_F(Shuffle, ComesSoonerEachTime) {
  wait_turns(ada, 100);
  EXPECT_THAT(ada.does("goal"), HasSubstr("Shuffle: 66"));
}

TEST_F(Shuffle, BringsNoMoreGold) {
  for (int tries = 0; tries < 10; ++tries) ada.does("explore");
  wait_turns(ada, 100);
  EXPECT_EQ(game.all_gold(), 30 + 7);
}

TEST_F(Shuffle, WaitsWhileAPlayerThinks) {
  game.advance(seconds(3600));
  EXPECT_THAT(ada.does("goal"), HasSubstr("Shuffle: 100"));
}

TEST_F(Shuffle, StartsOverWithTheStepDownAStair) {
  go_down(ada);
  EXPECT_THAT(ada.does("goal"), HasSubstr("Shuffle: 99"));
}

TEST_F(Shuffle, IsNotPutOffByARestart) {
  wait_turns(ada, 30);
  restart();
  EXPECT_THAT(ada.does("goal"), HasSubstr("Shuffle: 70"));
}

TEST_F(Shuffle, KeepsOnePlayersPaceForAGroup) {
  group_up();
  bram.does("pit");
  wait_turns(ada, 10);
  wait_turns(bram, 10);
  EXPECT_THAT(ada.does("goal"), HasSubstr("Shuffle: 90"));
}

TEST_F(Shuffle, IsNotSlowedByAnIdleFriend) {
  group_up();
  bram.does("pit");
  wait_turns(ada, 10);
  EXPECT_THAT(ada.does("goal"), HasSubstr("Shuffle: 90"));
}

class Cards : public RunTest {
 protected:
  Cards() : RunTest(kSmallDeck) { ada.does("pit"); }
};

TEST_F(Cards, AreNotDealtOnTheFirstLevel) {
  EXPECT_EQ(ada.does("keep 1"), "You have been dealt no cards to choose from.");
}

TEST_F(Cards, AreDealtThreeAtAStair) {
  go_down(ada);
  EXPECT_EQ(times(ada.answer_to("keep"), "  The "), 3);
}

TEST_F(Cards, HaveToBeChosenBeforeTheNextStep) {
  go_down(ada);
  EXPECT_THAT(ada.does("wait"), StartsWith("First keep one of the cards"));
}

TEST_F(Cards, AreKeptOneToAStair) {
  go_down(ada);
  EXPECT_THAT(ada.does("2"), StartsWith("You keep the "));
  EXPECT_EQ(ada.does("keep 1"), "You have been dealt no cards to choose from.");
}

TEST_F(Cards, RefuseANumberThatWasNotDealt) {
  go_down(ada);
  EXPECT_EQ(ada.does("keep 4"), "Choose a number from 1 to 3.");
}

TEST_F(Cards, AreNotDealtTwiceAndRunOutQuietly) {
  for (int stair = 0; stair < 5; ++stair) {
    go_down(ada);
    ada.does("keep 1");
  }
  EXPECT_THAT(ada.does("goal"), HasSubstr("Depth: 6"));
  EXPECT_EQ(times(ada.answer_to("cards"), "  The "), 4);
  EXPECT_THAT(ada.does("score"), HasSubstr("/27"));
}

TEST_F(Cards, CannotBePutDown) {
  go_down(ada);
  ada.does_all({"keep 1", "remove all", "drop all"});
  EXPECT_EQ(times(ada.answer_to("cards"), "  The "), 1);
}

TEST_F(Cards, AreNotRedealtByARestart) {
  go_down(ada);
  const std::string hand = ada.does("keep");
  restart();
  EXPECT_EQ(ada.does("keep"), hand);
}

TEST_F(Cards, AreOwedToOneWhoWasAwayWhenTheGroupWentDown) {
  group_up();
  bram.does_all({"pit", "quit"});
  go_down(ada);
  bram = game.join("Bram");
  EXPECT_THAT(bram.does("keep 1"), StartsWith("You keep the "));
}

}  // namespace riffle::test

#include "tests/world/play/play.hpp"

namespace riffle::test {

TEST(Time, AStepTakesTwoTicksAndStopEmptiesTheQueue) {
  Scenario game;
  auto ada = game.join("Ada");
  for (const char* line : {"n", "s", "n", "s"}) ada.types(line);
  EXPECT_EQ(game.game().queued(ada.id), 3);
  game.advance({1});
  EXPECT_EQ(game.game().queued(ada.id), 3);
  game.advance({1});
  EXPECT_EQ(game.game().queued(ada.id), 2);
  ada.types("stop");
  game.advance({10});
  EXPECT_THAT(ada.does("look"), StartsWith("The Green"));
}

TEST(Time, FourFreeCommandsRunInATickAndEachGetsOnePrompt) {
  Scenario game;
  auto ada = game.join("Ada");
  ada.reads();
  for (int i = 0; i < 5; ++i) ada.types("exits");
  EXPECT_EQ(std::ranges::count_if(ada.deliveries(),
                                  [](const world::Delivery& one) { return one.message.is<world::Prompt>(); }),
            4);
  game.advance({1});
  EXPECT_EQ(times(ada.reads(), "Exits"), 5);
}

TEST(Time, AnIdleWorldHasNothingDue) {
  Scenario game{
      Zones{{"a.toml", "[rooms.a]\n[monsters.cat]\nbehavior = 'wander'\n[[spawn]]\nmonster = 'cat'"}}, {}};
  EXPECT_FALSE(game.game().next_due());
}

TEST(Turns, AMonsterAnswersEachTurnOnceAndNeverAThinker) {
  Scenario game{hall(), {}};
  auto ada = game.join("Ada");
  auto thinker = game.join("Bram");
  for (int turn = 0; turn < 20; ++turn)
    EXPECT_EQ(times(ada.answer_to(turn % 2 == 0 ? "l" : "wait"), " you."), 1);
  EXPECT_EQ(times(ada.answer_to("get moon"), " you."), 0);
  game.advance(seconds(60));
  EXPECT_EQ(times(thinker.reads(), " you."), 0);
  EXPECT_EQ(moves_of(game, "hall:dummy"), 20);
}

TEST(Turns, AFriendWhoDancesNearerProtectsNobody) {
  Scenario game{hall(), {}};
  auto ada = game.join("Ada");
  auto bram = game.join("Bram");
  for (int turn = 0; turn < 10; ++turn) {
    bram.does("wait");
    EXPECT_EQ(times(ada.answer_to("kill"), " you."), 1);
  }
}

TEST(Turns, AFarMonsterKeepsOnePlayersPace) {
  Scenario game{Zones{{"a.toml", "map = '<.......W'\nlegend.W.monster = 'w'\nmonsters.w.hostile = false"}},
                {}};
  auto ada = game.join("Ada");
  auto bram = game.join("Bram");
  for (int turn = 0; turn < 10; ++turn) {
    ada.does("wait");
    bram.does("wait");
  }
  EXPECT_EQ(moves_of(game, "a:w"), 10);
}

}  // namespace riffle::test

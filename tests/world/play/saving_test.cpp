#include "tests/support/bots.hpp"
#include "tests/world/play/play.hpp"

namespace riffle::test {

TEST(ToldMeansSaved, OnlyThoseWhoCouldLearnOfAChangeWaitForIt) {
  Scenario game{fixture_zones(), {.start = "village:forge"}};
  auto ada = game.join("Ada");
  auto witness = game.join("Bram");
  auto passer = game.join("Cy");
  passer.does("s");
  game.advance({2});
  game.save();
  const world::SaveSerial batch = game.game().pending_serial();
  ada.types("get sword");
  passer.types("look");
  EXPECT_EQ(game.game().unsaved(), world::Unsaved::urgent);
  EXPECT_EQ(ada.deliveries().back().needs, batch);
  EXPECT_EQ(witness.deliveries().back().needs, batch);
  EXPECT_LT(passer.deliveries().back().needs, batch);
  passer.types("n");
  EXPECT_EQ(passer.deliveries().back().needs, batch);
}

TEST(ToldMeansSaved, AStallRefusesTradesAndPausesFights) {
  Scenario game;
  auto ada = game.join("Ada");
  auto bram = game.join("Bram");
  bram.does_all({"climb", "kill ogre"});
  game.apply(world::StorageChanged{true});
  EXPECT_THAT(ada.does("n"), StartsWith("The Forge"));
  EXPECT_THAT(ada.does("get sword"), HasSubstr("cannot save just now"));
  game.advance(seconds(30));
  EXPECT_THAT(bram.reads(), IsEmpty());
  game.apply(world::StorageChanged{false});
  game.advance(seconds(2));
  EXPECT_GT(times(bram.reads(), "The ogre"), 0);
}

}  // namespace riffle::test

#include "tests/world/play/play.hpp"

namespace riffle::test {

TEST(Monsters, AHunterComesAndAFlitterWaitsUntilHungry) {
  Scenario hunt = corridor("<...O", "legend.O.monster = 'orc'\nmonsters.orc.behavior = 'hunt'");
  auto ada = hunt.join("Ada");
  ada.does_all({".", "."});
  EXPECT_THAT(ada.answer_to("."), Contains("@O..."));
  EXPECT_THAT(ada.answer_to("."), Contains("The orc hit you."));
  Scenario flit =
      corridor("<B.", "legend.B.monster = 'bat'\nmonsters.bat = { behavior = 'flit', hunger = 6 }");
  auto bram = flit.join("Bram");
  for (int turn = 0; turn < 6; ++turn) EXPECT_EQ(times(bram.answer_to("."), "hit you"), 0);
  EXPECT_THAT(bram.answer_to("."), Contains("The bat hit you."));
}

TEST(Monsters, OneThatIsHurtRunsAndDoesNotComeBack) {
  Scenario game = corridor(
      "<G....",
      "legend.G.monster = 'goblin'\nmonsters.goblin = { hp = 4, behavior = 'hunt', flee_below = 0.75 }");
  auto ada = game.join("Ada");
  EXPECT_THAT(ada.answer_to("kill"), Contains("The goblin hit you."));
  EXPECT_THAT(ada.answer_to("kill"), AllOf(Contains("@.G..."), Not(Contains("The goblin hit you."))));
  for (int turn = 0; turn < 10; ++turn) EXPECT_EQ(times(ada.answer_to("wait"), "hit you"), 0);
}

TEST(Monsters, AScavengerTakesWhatIsDroppedAndGivesItUpWhenSlain) {
  Scenario game = zone_of(R"(spawn = [{ item = "spoon", at = "hall" }, { monster = "magpie", at = "hall" }]
rooms.hall = {}
items.spoon = {}
monsters.magpie = { hp = 1, hostile = false, picks_up = true })");
  auto ada = game.join("Ada");
  game.advance(seconds(10));
  EXPECT_THAT(ada.reads(), Contains("The magpie takes a spoon."));
  game.order("reset a");
  EXPECT_EQ(game.count("a:spoon"), 1);
  ada.does("kill magpie");
  EXPECT_THAT(ada.does("get all from corpse"), HasSubstr("a spoon"));
}

TEST(Monsters, ComeAndGoByAGate) {
  Scenario game = zone_of(R"(spawn = [{ monster = "carter", where = "gate", every = "20s" }]
rooms.yard = { exits.north = "arch" }
rooms.arch = { exits.south = "yard", gate = true }
monsters.carter = { behavior = "wander", hostile = false, leaves = true })");
  auto ada = game.join("Ada");
  ada.does("north");
  game.advance(seconds(600));
  const Lines seen = ada.reads();
  EXPECT_GT(times(seen, "The carter goes away."), 3);
  EXPECT_THAT(times(seen, "The carter goes away.") - times(seen, "A carter arrives."), testing::AnyOf(0, 1));
}

TEST(Monsters, AWandererKeepsOffTrapsAndTendsItsWay) {
  Scenario game =
      corridor("<.W.....t..",
               "legend = { W.monster = 'w', t.item = 'pit' }\n"
               "monsters.w = { behavior = 'wander', hostile = false, bias = 'east', bias_chance = 1 }\n"
               "items.pit = { fixed = true, hidden = true, effects = [{ on = 'entered', damage = 99 }] }");
  auto ada = game.join("Ada");
  for (int turn = 0; turn < 4; ++turn) ada.does("wait");
  EXPECT_THAT(ada.answer_to("wait"), Contains("@......W..."));
  for (int turn = 0; turn < 50; ++turn)
    EXPECT_THAT(ada.answer_to("wait"), Contains(testing::EndsWith("...")));
  EXPECT_EQ(game.count("a:w"), 1);
}

TEST(Monsters, NeverFightEachOther) {
  Scenario game =
      corridor("<|AB",
               "legend = { A.monster = 'a', B.monster = 'b' }\n"
               "monsters = { a = { hp = 1, behavior = 'hunt' }, b = { hp = 1, behavior = 'hunt' } }");
  auto ada = game.join("Ada");
  for (int turn = 0; turn < 20; ++turn) ada.does("wait");
  EXPECT_EQ(moves_of(game, "a:a"), 20);
  EXPECT_EQ(game.count("a:a") + game.count("a:b"), 2);
}

TEST(Monsters, AGuardSeizesAFollowerWhoCanBeFetchedAgain) {
  Scenario game = zone_of(R"(spawn = [{ monster = "clerk", at = "cell" }, { monster = "guard", at = "yard" }]
rooms.hall = { exits = { east = "cell", west = "yard" } }
rooms.cell = { exits.west = "hall" }
rooms.yard = { exits.east = "hall" }
monsters.clerk.behavior = "follow"
monsters.guard = { hp = 99, damage = 0, seizes = true })");
  auto ada = game.join("Ada");
  EXPECT_THAT(ada.answer_to("east"), Contains("The clerk now follows you."));
  ada.does_all({"west", "west"});
  game.advance(seconds(5));
  EXPECT_THAT(ada.reads(), Contains("The guard seizes the clerk, who is dragged back!"));
  ada.does_all({"flee"});
  EXPECT_THAT(ada.answer_to("east"), Contains("The clerk now follows you."));
}

TEST(Tracking, GivesTheFirstStepExceptInAMazeOrAClosedRoom) {
  const std::string rooms = R"(
spawn = [{ monster = "fox", at = "c" }]
monsters.fox.hostile = false
rooms.a.exits.east = "b"
rooms.c.exits.south = "b"
rooms.b.exits = { west = "a", north = "c" }
)";
  EXPECT_THAT(zone_of(rooms).join("Ada").does("track fox"), HasSubstr("leads east"));
  EXPECT_THAT(zone_of(rooms + "rooms.b.track = false").join("Ada").does("track fox"),
              Not(HasSubstr("leads")));
  EXPECT_THAT(zone_of(rooms + "maze.shape = 'rooms'").join("Ada").does("track fox"), HasSubstr("No trail"));
  EXPECT_THAT(zone_of(rooms + "maze = { shape = 'rooms', track = true }").join("Ada").does("track fox"),
              HasSubstr("leads east"));
}

}  // namespace riffle::test

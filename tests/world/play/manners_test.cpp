#include "tests/world/play/play.hpp"

namespace riffle::test {
namespace {

class Manners : public testing::Test {
 protected:
  void form_group() {
    ada.does("group bram");
    bram.does("group ada");
  }

  Scenario game{Zones{{"inn.toml", R"(
rooms.taproom = { exits = { north = "yard", down = "cellar" } }
rooms.yard = { exits = { south = "taproom" } }
rooms.cellar = { exits = { up = "taproom" } }
monsters.dummy = { hp = 100000, damage = 0, hostile = false }
monsters.dragon = { hp = 5000, damage = 50, hostile = false }
spawn = [{ monster = "dummy", at = "taproom" }, { monster = "dragon", at = "yard" }, { gold = 11, at = "cellar" }]
)"},
                      {"moor.toml", "rooms.heath = {}"}},
                {.start = "inn:taproom"}};
  Scenario::Player ada = game.join("Ada");
  Scenario::Player bram = game.join("Bram");
};

TEST_F(Manners, SittingIsSeenByOthers) {
  ada.does("sit");
  EXPECT_THAT(bram.does("look"), HasSubstr("sitting"));
}

TEST_F(Manners, ASleeperHearsNothingThatIsSaid) {
  ada.does("sleep");
  bram.does("say psst");
  EXPECT_EQ(times(ada.reads(), "psst"), 0);
}

TEST_F(Manners, ASleeperCanBeWokenByAnother) {
  ada.does("sleep");
  bram.does_all({"wake ada", "say psst"});
  EXPECT_EQ(times(ada.reads(), "psst"), 1);
}

TEST_F(Manners, OneWhoIsAwakeCannotWake) { EXPECT_EQ(ada.does("wake"), "You are awake already."); }

TEST_F(Manners, ConsiderWarnsOfAStrongMonster) {
  ada.does("north");
  EXPECT_EQ(ada.does("consider dragon"), "The dragon would kill you outright.");
}

TEST_F(Manners, AssistJoinsAFight) {
  ada.does("kill dummy");
  game.advance(seconds(3));
  bram.types("assist ada");
  game.advance(seconds(3));
  EXPECT_THAT(bram.reads(), Contains(AllOf(StartsWith("You "), HasSubstr("the dummy"))));
}

TEST_F(Manners, AssistNeedsAFight) { EXPECT_EQ(bram.does("assist ada"), "You see nobody fighting Ada."); }

TEST_F(Manners, SplitSharesEvenlyAndLosesNoCoin) {
  form_group();
  ada.does_all({"down", "get all", "up"});
  const world::Gold before = game.all_gold();
  ada.does("split 11");
  EXPECT_THAT(ada.does("i"), HasSubstr("Gold: 6"));
  EXPECT_THAT(bram.does("i"), HasSubstr("Gold: 5"));
  EXPECT_EQ(game.all_gold(), before);
}

TEST_F(Manners, SplitNeedsTheGold) {
  form_group();
  EXPECT_EQ(ada.does("split 5"), "You have only 0 gold.");
}

TEST_F(Manners, AReportReachesTheGroup) {
  form_group();
  ada.does("report");
  EXPECT_THAT(bram.reads(), Contains(StartsWith("Ada reports ")));
}

TEST_F(Manners, AShoutFillsItsZoneAndNoOther) {
  auto cleo = game.join("Cleo");
  game.order("grant cleo builder");
  cleo.does("goto moor");
  bram.does("north");
  ada.does("shout fire");
  EXPECT_EQ(times(bram.reads(), "fire"), 1);
  EXPECT_EQ(times(cleo.reads(), "fire"), 0);
}

TEST_F(Manners, OnlookersDoNotHearAWhisper) {
  auto cleo = game.join("Cleo");
  ada.does("whisper bram psst");
  EXPECT_EQ(times(bram.reads(), "psst"), 1);
  EXPECT_THAT(cleo.reads(),
              AllOf(Contains("Ada whispers something to Bram."), Not(Contains(HasSubstr("psst")))));
}

TEST_F(Manners, ATitleOutlastsARestart) {
  ada.does("title the Bold");
  game.restart();
  EXPECT_THAT(game.join("Ada").does("who"), HasSubstr("Ada the Bold"));
}

TEST_F(Manners, ATitleCannotPassForARole) {
  EXPECT_EQ(ada.does("title (admin)"), "A title cannot have brackets in it.");
}

TEST_F(Manners, AnExclamationMarkRepeatsTheLastLine) {
  ada.does_all({"say again", "!"});
  EXPECT_EQ(times(bram.reads(), "again"), 2);
}

}  // namespace
}  // namespace riffle::test

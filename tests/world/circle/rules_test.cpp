#include "tests/world/circle/market.hpp"

namespace riffle::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

TEST_F(Market, ArmorCountsThriceOnTheBody) {
  const auto armor_class = [&] {
    const std::string score = ada.does("score");
    return std::stoi(score.substr(score.find("Armor class: ") + 13));
  };
  const int naked = armor_class();
  ada.does_all({"do item 832", "wear coat"});
  EXPECT_EQ(armor_class(), naked - 6);
}

TEST_F(Market, ArmorOfAHigherLevelCannotBeWorn) {
  ada.does_all({"do item 831", "wear coat"});
  EXPECT_EQ(ada.does("eq"), "You are using nothing.");
}

TEST_F(Market, TheInventoryLeavesOutWhatIsWorn) {
  ada.does_all({"do item 832", "do item 800", "wear coat"});
  EXPECT_THAT(ada.does("i"), AllOf(HasSubstr("pie"), Not(HasSubstr("coat"))));
}

TEST_F(Market, ALevelOnePlayerLosesToALevelTenMonster) {
  ada.does_all({"d", "n", "kill ogre"});
  EXPECT_THAT(wait(300), HasSubstr("You have died."));
  EXPECT_EQ(game.count("8:806"), 1);
}

TEST_F(Market, AnAggressiveMonsterAttacks) {
  ada.does_all({"d", "s"});
  EXPECT_THAT(wait(15), HasSubstr("The troll"));
}

TEST_F(Market, ASleeperStartsNoFight) {
  ada.does_all({"d", "n"});
  EXPECT_THAT(wait(40), Not(HasSubstr("ogre")));
}

TEST_F(Market, AWimpyMonsterAttacksOnlySleepers) {
  ada.does("e");
  EXPECT_THAT(wait(40), Not(HasSubstr("reeve")));
  ada.does("sleep");
  EXPECT_THAT(wait(20), HasSubstr("reeve"));
}

TEST_F(Market, NobodyFightsInAPeacefulRoom) {
  ada.does("n");
  EXPECT_EQ(ada.does("kill monger"), "Nobody can fight here.");
}

TEST_F(Market, AKillIsWorthAThirdOfTheMonstersExperience) {
  ada.does_all({"d", "kill rat"});
  EXPECT_THAT(wait(40), HasSubstr("100 experience"));
}

TEST_F(Market, AGroupSharesAKill) {
  auto bram = join_as("Bram", "thief");
  ada.does("group bram");
  bram.does_all({"group ada", "d"});
  ada.does_all({"d", "kill rat"});
  wait(40);
  EXPECT_THAT(bram.does("score"), HasSubstr("Experience: 51 "));
}

TEST_F(Market, AutolootEmptiesTheCorpse) {
  ada.does_all({"autoloot", "d", "kill rat"});
  wait(40);
  EXPECT_THAT(ada.does("i"), AllOf(HasSubstr("tooth"), HasSubstr("Gold: 7")));
}

TEST_F(Market, AStepCostsTheMeanOfItsTwoSectors) {
  const auto moves = [&] {
    const std::string score = ada.does("score");
    return std::stoi(score.substr(score.find("Moves: ") + 7));
  };
  const int rested = moves();
  ada.does("d");
  EXPECT_EQ(moves(), rested - 3);
}

TEST_F(Market, AResetLoadsNothingThatIsAtItsLimit) {
  game.order("reset 8");
  game.advance({5});
  EXPECT_EQ(game.count("8:805"), 1);
  EXPECT_EQ(game.count("8:800"), 2) << "the keepers were not loaded again, so they were given nothing";
}

TEST_F(Market, ALimitCountsWhatPlayersCarry) {
  ada.does_all({"autoloot", "d", "kill rat"});
  wait(40);
  ASSERT_EQ(game.count("8:805"), 0);
  game.order("reset 8");
  game.advance({5});
  EXPECT_EQ(game.count("8:805"), 1);
  EXPECT_EQ(game.count("8:830"), 1);
}

TEST_F(Market, ARestartLoadsNothingTwice) {
  restart();
  EXPECT_EQ(game.count("8:805"), 1);
  EXPECT_EQ(game.count("8:841"), 1);
}

TEST_F(Market, EachSideOfADoorIsSetAlone) {
  EXPECT_THAT(ada.does("open hatch"), HasSubstr("locked"));
  game.order("grant ada builder");
  ada.does_all({"goto 8:806", "open hatch"});
  EXPECT_THAT(ada.does("d"), HasSubstr("Eel Square"));
}

TEST_F(Market, ALockWithNoKeyCanBePicked) {
  auto bram = join_as("Bram", "thief");
  bram.does(R"(do skill "pick lock")");
  for (int attempt = 0; attempt < 20; ++attempt) bram.does("pick hatch");
  bram.does("open hatch");
  EXPECT_THAT(bram.does("u"), HasSubstr("The Loft"));
}

TEST_F(Market, AScrollOfRecallIsSpentToGoHome) {
  ada.does_all({"do item 820", "d"});
  EXPECT_THAT(ada.does("recite scroll"), HasSubstr("Eel Square"));
  EXPECT_THAT(ada.does("i"), Not(HasSubstr("scroll")));
}

TEST_F(Market, ASpellCostsMana) {
  auto bram = join_as("Bram", "cleric");
  bram.does_all({"do skill armor", "cast 'armor'"});
  EXPECT_THAT(bram.does("score"), HasSubstr("Mana: 70/100"));
}

TEST_F(Market, AWarriorCastsNothing) {
  ada.does("cast 'armor'");
  EXPECT_THAT(ada.does("score"), HasSubstr("Mana: 100/100"));
}

TEST_F(Market, ASleeperCannotWalk) {
  ada.does("sleep");
  EXPECT_THAT(ada.does("n"), Not(HasSubstr("The Stall")));
  ada.does_all({"wake", "stand"});
  EXPECT_THAT(ada.does("n"), HasSubstr("The Stall"));
}

TEST_F(Market, KickIsTheGamesForOneWithoutTheRole) {
  ada.does_all({"do skill kick", "d"});
  EXPECT_THAT(ada.does("kick rat"), HasSubstr("rat"));
  wait(40);
  EXPECT_EQ(game.count("8:805"), 0);
}

TEST_F(Market, WhereIsTheGamesForOneWithoutTheRole) {
  join_as("Bram", "thief").does("n");
  EXPECT_THAT(ada.does("where"), AllOf(HasSubstr("Bram"), HasSubstr("The Stall")));
}

TEST_F(Market, AbbreviationsAreThoseOfTbaMud) {
  EXPECT_EQ(ada.does("sc"), ada.does("score"));
  EXPECT_EQ(ada.does("pr"), ada.does("practice"));
  EXPECT_EQ(ada.does("gol"), "You have 0 gold.");
}

TEST_F(Market, GetAllEmptiesAContainerOnTheGround) {
  ada.does_all({"do item 833", "do item 800", "put pie creel", "drop creel", "get all creel"});
  EXPECT_THAT(ada.does("i"), AllOf(HasSubstr("pie"), Not(HasSubstr("creel"))));
}

TEST_F(Market, AGroupIsJoinedAndLeftInTbaMudsWords) {
  auto bram = join_as("Bram", "thief");
  ada.does("group bram");
  EXPECT_EQ(bram.does("group join ada"), "You join Ada's group.");
  EXPECT_THAT(ada.does("group list"), HasSubstr("Ada: 2 members"));
  EXPECT_EQ(ada.does("group kick bram"), "Bram is expelled from the group.");
}

TEST_F(Market, HelpTakesSpacesForHyphens) { EXPECT_EQ(ada.does("help smoked eel"), "It keeps all winter."); }

TEST_F(Market, TwoDashesCancelWhatIsQueued) {
  for (const char* line : {"n", "s", "e", "--"}) ada.types(line);
  EXPECT_THAT(wait(3), Not(HasSubstr("The Hall")));
}

TEST_F(Market, DeathTellsOfExperienceAndNotOfScores) {
  ada.does_all({"d", "s"});
  EXPECT_THAT(wait(300), AllOf(HasSubstr("You are left with"), Not(HasSubstr("Score:"))));
}

TEST_F(Market, RentIsSaidToBeLeftOut) { EXPECT_THAT(ada.does("rent"), HasSubstr("There is no rent here.")); }

TEST_F(Market, AGuestCanPlay) {
  auto guest = join_as("Guest1", "warrior");
  guest.does_all({"do gold 20", "n", "buy pie"});
  EXPECT_THAT(guest.does("i"), HasSubstr("an eel pie"));
}

}  // namespace
}  // namespace riffle::test

#include "tests/world/circle/market.hpp"

namespace riffle::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

TEST_F(Market, AKeeperSellsAtHisMarkup) {
  ada.does_all({"do gold 50", "n", "buy pie"});
  EXPECT_EQ(ada.does("gold"), "You have 30 gold.");
  EXPECT_THAT(ada.does("i"), HasSubstr("an eel pie"));
}

TEST_F(Market, WhatAKeeperProducesNeverRunsOut) {
  ada.does_all({"do gold 100", "n", "buy 3 pie"});
  EXPECT_EQ(ada.does("gold"), "You have 40 gold.");
  EXPECT_THAT(ada.does("list"), HasSubstr("an eel pie"));
}

TEST_F(Market, WhatAKeeperOnlyCarriesIsSoldOnce) {
  ada.does_all({"do gold 500", "n"});
  EXPECT_THAT(ada.does("list"), HasSubstr("a coracle"));
  ada.does("buy coracle");
  EXPECT_THAT(ada.does("list"), Not(HasSubstr("a coracle")));
  EXPECT_EQ(game.count("8:810"), 1);
}

TEST_F(Market, NothingIsSoldToOneWhoCannotPay) {
  ada.does_all({"do gold 19", "n", "buy pie"});
  EXPECT_EQ(ada.does("gold"), "You have 19 gold.");
  EXPECT_THAT(ada.does("i"), Not(HasSubstr("pie")));
}

TEST_F(Market, AKeeperBuysBackHisMagicWares) {
  ada.does_all({"do item 820", "n", "sell scroll"});
  EXPECT_THAT(ada.does("i"), AllOf(Not(HasSubstr("scroll")), Not(HasSubstr("Gold: 0"))));
}

TEST_F(Market, AKeeperBuysOnlyWhatHeDealsIn) {
  ada.does_all({"do item 830", "n", "sell tooth"});
  EXPECT_THAT(ada.does("i"), AllOf(HasSubstr("tooth"), HasSubstr("Gold: 0")));
}

TEST_F(Market, AShopIsShutOutOfItsHours) {
  ada.does_all({"do gold 50", "n", "n", "buy pie"});
  EXPECT_EQ(ada.does("gold"), "You have 50 gold.");
}

TEST_F(Market, ABankKeepsGoldOverARestart) {
  ada.does_all({"do gold 50", "deposit 30"});
  restart();
  EXPECT_EQ(ada.does("balance"), "You have 30 gold in the bank.");
  ada.does("withdraw all");
  EXPECT_EQ(ada.does("gold"), "You have 50 gold.");
}

TEST_F(Market, ABankGivesNoMoreThanItHolds) {
  ada.does_all({"do gold 50", "deposit 30"});
  EXPECT_EQ(ada.does("withdraw 31"), "You have only 30 gold in the bank.");
}

TEST_F(Market, BankingNeedsABank) {
  ada.does("e");
  EXPECT_EQ(ada.does("balance"), "There is no bank here.");
}

TEST_F(Market, ANoticeOutlastsARestart) {
  ada.does_all({"write Eels", "Two a penny.", "/s"});
  restart();
  EXPECT_THAT(ada.does("look board"), HasSubstr("Eels"));
  EXPECT_THAT(ada.does("read 1"), HasSubstr("Two a penny."));
}

TEST_F(Market, EachBoardIsItsOwn) {
  ada.does_all({"write Eels", "Two a penny.", "/s", "n"});
  EXPECT_EQ(ada.does("read 1"), "There is no notice of that number.");
}

TEST_F(Market, OnlyItsAuthorTakesANoticeDown) {
  ada.does_all({"write Eels", "Two a penny.", "/s"});
  EXPECT_EQ(join_as("Bram", "thief").does("remove 1"), "That notice is not yours.");
  EXPECT_EQ(ada.does("remove 1"), "You take the notice down.");
}

TEST_F(Market, ALetterCostsAStamp) {
  auto bram = join_as("Bram", "thief");
  ada.does_all({"do gold 200", "e", "mail bram", "Come to the mere.", "/s"});
  EXPECT_EQ(ada.does("gold"), "You have 50 gold.");
  bram.does("e");
  EXPECT_THAT(bram.does("receive"), HasSubstr("Come to the mere."));
}

TEST_F(Market, LettersAreSentOnlyFromAPostOffice) {
  join_as("Bram", "thief");
  EXPECT_EQ(ada.does("mail bram"), "Letters are sent from a post office.");
}

TEST_F(Market, ABoughtPetFollowsItsOwner) {
  ada.does_all({"do gold 300", "s", "buy otter", "n"});
  EXPECT_THAT(ada.does("look"), HasSubstr("otter"));
  EXPECT_EQ(ada.does("gold"), "You have 0 gold.");
}

TEST_F(Market, APetIsBesideItsOwnerAfterARestart) {
  ada.does_all({"do gold 300", "s", "buy otter"});
  game.save();
  ada.does("n");
  restart();
  EXPECT_THAT(ada.does("look"), HasSubstr("otter"));
}

TEST_F(Market, APetThatWasLeftBehindCountsTowardTheLimit) {
  game.reload(market_with("rules.toml", "max(1, (cha - 2) / 3)", "1"));
  ada.does_all({"do gold 600", "s", "buy otter", "n", "order otter sit", "s"});
  EXPECT_EQ(ada.does("buy otter"), "With your charisma you can keep only 1 pet. To let one go: dismiss");
}

TEST_F(Market, TheEditorsCommandsAreNotWrittenDown) {
  ada.does_all({"write Eels", "Three a penny.", "/c", "Two a penny.", "/h", "/x"});
  EXPECT_EQ(ada.does("/l"), "Two a penny.");
}

TEST_F(Market, APetCostsThreeHundredALevel) {
  ada.does("s");
  EXPECT_EQ(ada.does("buy otter"), "That one costs 300 gold, and you have 0.");
}

TEST_F(Market, DeepWaterNeedsABoat) {
  EXPECT_THAT(ada.does("w"), HasSubstr("boat"));
  ada.does("do item 810");
  EXPECT_THAT(ada.does("w"), HasSubstr("The Mere"));
}

TEST_F(Market, AFlaskIsFilledAtAFountainAndPouredOut) {
  ada.does_all({"do hunger", "do item 801"});
  EXPECT_EQ(ada.does("drink flask"), "The flask is empty.");
  ada.does("fill flask pump");
  EXPECT_THAT(ada.does("look in flask"), HasSubstr("water"));
  ada.does("pour flask out");
  EXPECT_EQ(ada.does("drink flask"), "The flask is empty.");
}

TEST_F(Market, FoodAndDrinkEndHungerAndThirst) {
  ada.does_all({"do hunger", "do item 800"});
  EXPECT_THAT(ada.does("score"), AllOf(HasSubstr("hungry"), HasSubstr("thirsty")));
  ada.does_all({"eat pie", "drink pump"});
  EXPECT_THAT(ada.does("score"), AllOf(Not(HasSubstr("hungry")), Not(HasSubstr("thirsty"))));
}

TEST_F(Market, SkillsArePracticedOnlyAtAGuild) {
  EXPECT_EQ(ada.does("practice kick"), "Nobody here can train you.");
  ada.does("e");
  EXPECT_THAT(ada.does("practice kick"), HasSubstr("You practice kick"));
}

TEST_F(Market, AQuestPaysWhenItsMonsterIsKilled) {
  ada.does_all({"e", "quest join 1", "w", "d", "kill rat"});
  wait(40);
  EXPECT_EQ(ada.does("gold"), "You have 25 gold.");
  EXPECT_THAT(ada.does("quest history"), HasSubstr("One rat fewer"));
}

TEST_F(Market, AWorldsOwnSocialIsSeenFromEachSide) {
  auto bram = join_as("Bram", "thief");
  EXPECT_EQ(ada.does("curt bram"), "You bob to Bram.");
  EXPECT_THAT(bram.reads(), testing::Contains("Ada bobs to you."));
}

}  // namespace
}  // namespace riffle::test

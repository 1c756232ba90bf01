#include "tests/world/play/play.hpp"

namespace riffle::test {

TEST(Limits, SpeechHasABurstOfTenAndThenTwoASecond) {
  Scenario game;
  auto ada = game.join("Ada");
  for (int i = 0; i < 13; ++i) ada.types("say hi");
  game.advance({5});
  const Lines burst = ada.reads();
  EXPECT_EQ(times(burst, "You say"), 10);
  EXPECT_EQ(times(burst, "too fast"), 1);
  game.advance({15});
  EXPECT_EQ(times(ada.reads(), "You say"), 2);
}

TEST(Company, AliasesDoNotLoopOrOverfillTheQueue) {
  Scenario game{fixture_zones(), {.start = "village", .queued_commands = 3}};
  auto ada = game.join("Ada");
  ada.does_all({"alias a say $*; a; exits", "alias b i;i;i;i"});
  EXPECT_EQ(times(ada.answer_to("a x;y"), R"(You say, "x;y")"), 1);
  EXPECT_EQ(ada.does("b"), "That alias would overfill your queue.");
}

TEST(Company, MailNoticesAndPreferencesAreSaved) {
  Scenario game;
  game.join("Bram").does_all({"channel leave chat", "quit"});
  game.join("Ada").does_all({"mail bram Meet me", "post Lost: one cat"});
  game.restart();
  auto bram = game.join("Bram");
  EXPECT_THAT(bram.reads(), Contains("You have 1 new letter. To read: mail"));
  EXPECT_EQ(bram.does("mail"), "1. Ada: Meet me");
  EXPECT_EQ(bram.does("board"), "1. Ada: Lost: one cat");
  game.join("Ada").does("chat anyone?");
  EXPECT_EQ(times(bram.reads(), "anyone"), 0);
}

TEST(Company, TellsAreKeptInHistoryAndCanBeIgnored) {
  Scenario game;
  auto ada = game.join("Ada");
  auto bram = game.join("Bram");
  ada.does("tell br psst");
  EXPECT_EQ(bram.does("history"), R"(Ada tells you, "psst")");
  EXPECT_EQ(bram.does("reply what"), R"(You tell Ada, "what")");
  bram.does("ignore ada");
  EXPECT_EQ(ada.does("tell bram hey"), "Bram is not listening to you.");
}

TEST(Paging, HoldsBackWhatIsPastAScreenfulUntilEnter) {
  Scenario game;
  auto ada = game.join("Ada", {.window = {80, 8}, .reports_height = true});
  EXPECT_THAT(ada.does("help"), AllOf(HasSubstr("Looking:"), Not(HasSubstr("Settings:"))));
  EXPECT_THAT(ada.does("") + ada.does("") + ada.does(""), HasSubstr("Settings:"));
}

TEST(Company, AMailboxAndTheBoardAreBounded) {
  Scenario game;
  auto ada = game.join("Ada");
  auto bram = game.join("Bram");
  EXPECT_THAT(ada.does("mail bram " + std::string(1001, 'x')), HasSubstr("the limit is 1000 bytes"));
  for (int letter = 0; letter < 10; ++letter)
    ASSERT_EQ(ada.does("mail bram " + std::string(1000, 'x')), "Your letter to Bram is sent.");
  EXPECT_EQ(ada.does("mail bram hi"), "Bram's mailbox has no room for more.");
  bram.does("mail delete 1");
  EXPECT_EQ(ada.does("mail bram hi"), "Your letter to Bram is sent.");
  for (int notice = 0; notice < 3; ++notice) ASSERT_EQ(ada.does("post hi"), "You pin a notice to the board.");
  EXPECT_THAT(ada.does("post hi"), StartsWith("You have 3 notices up."));
  EXPECT_EQ(bram.does("board remove 1"), "That notice is not yours.");
}

TEST(Company, AFollowerTakesTheLeadersExitsAndNoCircleForms) {
  Scenario game;
  auto ada = game.join("Ada");
  auto bram = game.join("Bram");
  bram.does("follow ada");
  EXPECT_EQ(ada.does("follow bram"), "You would be going round in a circle.");
  ada.does("north");
  game.advance({4});
  EXPECT_THAT(bram.reads(), Contains("The Forge"));
  bram.does("follow");
  ada.does("south");
  game.advance({4});
  EXPECT_THAT(bram.reads(), ElementsAre("Ada leaves south."));
}

TEST(Company, ASocialReadsThreeWays) {
  Scenario game;
  auto ada = game.join("Ada");
  auto bram = game.join("Bram");
  auto cy = game.join("Cy");
  EXPECT_EQ(ada.does("bow bram"), "You bow to Bram.");
  EXPECT_THAT(bram.reads(), Contains("Ada bows to you."));
  EXPECT_THAT(cy.reads(), Contains("Ada bows to Bram."));
}

TEST(Company, BriefModeAndAliasesOutliveARestart) {
  Scenario game;
  game.join("Ada").does_all({"brief on", "alias home south", "north"});
  game.restart();
  auto ada = game.join("Ada");
  EXPECT_THAT(ada.answer_to("home"), AllOf(Contains("The Green"), Not(Contains("Grass."))));
  EXPECT_THAT(ada.answer_to("look"), Contains("Grass."));
}

}  // namespace riffle::test

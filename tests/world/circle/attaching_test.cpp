#include "tests/world/circle/market.hpp"
#include "tests/world/play/play.hpp"

namespace riffle::test {

class AttachingByHand : public Market {
 protected:
  AttachingByHand() {
    game.reload(market_with("8.trg", "$~", R"(#801
Squeaks back~
0 d 100
hello~
say Squeak.
~
#802
Drips~
2 ab 100
~
set dripped 1
global dripped
~
$~)"));
    game.order("grant ada builder");
    ada.reads();
  }
};

TEST_F(AttachingByHand, GivesOneMonsterATriggerThatOutlastsARestart) {
  EXPECT_EQ(ada.does("attach mob 801 otter"), "Attached trigger 801 (Squeaks back) to the otter.");
  restart();
  ada.does("goto otter");
  EXPECT_THAT(ada.does("say hello"), HasSubstr("Squeak."));
}

TEST_F(AttachingByHand, RunsAGlobalTriggerInARoom) {
  ada.does("attach room 802 804");
  restart();
  wait(30);
  EXPECT_THAT(ada.does("stat room 804"), HasSubstr("dripped = 1"));
}

TEST_F(AttachingByHand, TakesAPlaceInTheList) {
  ada.does("attach room 802 . 0");
  EXPECT_THAT(ada.does("stat"), HasSubstr("802 (Drips)\n    800 ("));
}

TEST_F(AttachingByHand, RefusesWhatDoesNotFit) {
  EXPECT_EQ(ada.does("attach mob 899 otter"), "There is no trigger 899.");
  EXPECT_EQ(ada.does("attach mob 800 otter"), "Trigger 800 is made for rooms.");
  EXPECT_EQ(ada.does("attach room 800"), "It has that trigger already.");
  EXPECT_EQ(ada.does("attach mob 801 ada"), "No monster in the world is called \"ada\".");
  EXPECT_THAT(ada.does("attach mob 801"), StartsWith("Usage"));
}

TEST_F(AttachingByHand, IsUndoneByNumberNameOrPlace) {
  for (const std::string which : {"801", "squeaks", "1", "all"}) {
    ada.does("attach mob 801 otter");
    EXPECT_THAT(ada.does("detach mob otter " + which), StartsWith("Detached")) << which;
  }
  EXPECT_EQ(ada.does("detach mob otter all"), "The otter has no trigger.");
}

TEST_F(AttachingByHand, TakesAwayATriggerOfTheFile) {
  EXPECT_THAT(ada.does("do repeat this"), HasSubstr("You said: this"));
  ada.does("detach room 800");
  restart();
  EXPECT_THAT(ada.does("do repeat this"), Not(HasSubstr("You said")));
}

TEST_F(AttachingByHand, IsNotForAZonesBuilderWhileTheZoneIsOpen) {
  auto bram = join_as("Bram", "warrior");
  game.order("grant bram builder 8");
  EXPECT_THAT(bram.does("attach mob 801 otter"), HasSubstr("while it is closed"));
  EXPECT_THAT(bram.does("detach room all"), HasSubstr("while the zone is closed"));
}

TEST_F(AttachingByHand, IsNotForAGuide) {
  game.order("grant ada guide");
  EXPECT_THAT(ada.does("attach mob 801 otter"), HasSubstr("not been granted a zone"));
}

TEST_F(AttachingByHand, LeavesAttackItsAbbreviation) {
  EXPECT_THAT(ada.does("att"), Not(HasSubstr("attach")));
}

}  // namespace riffle::test

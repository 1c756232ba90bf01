// Happy hour.

#include "tests/world/circle/market.hpp"

namespace riffle::test {
namespace {

using testing::HasSubstr;

class HappyHours : public Market {
 protected:
  HappyHours() {
    game.order("grant boss moderator");
    boss.reads();
    ada.reads();
  }

  Scenario::Player boss = join_as("Boss", "mage");
};

TEST_F(HappyHours, NoPlayerBeginsOne) {
  EXPECT_THAT(ada.does("happyhour default"), HasSubstr("may do that"));
  EXPECT_EQ(ada.does("happyhour"), "It is not happy hour.");
}

TEST_F(HappyHours, AreAnnouncedAndAudited) {
  game.take_audit();
  boss.does("happyhour default");
  EXPECT_THAT(ada.reads(), testing::Contains(HasSubstr("Happy hour is on!")));
  EXPECT_THAT(game.take_audit(), testing::SizeIs(1));
}

TEST_F(HappyHours, AddToTheExperienceOfAKill) {
  boss.does("happyhour default");
  ada.does("d");
  const std::string first_blow = ada.does("kill rat");
  EXPECT_THAT(first_blow + wait(40), HasSubstr("200 experience"));
}

TEST_F(HappyHours, AddToTheGoldOfKillsAndQuests) {
  boss.does_all({"happyhour gold 100", "happyhour time 5"});
  ada.does_all({"autogold", "e", "quest join 1", "w", "d", "kill rat"});
  wait(40);
  EXPECT_EQ(ada.does("gold"), "You have 64 gold.");
}

TEST_F(HappyHours, OutlastARestart) {
  boss.does("happyhour default");
  restart();
  EXPECT_THAT(ada.does("happyhour"), HasSubstr("It adds 100% to experience"));
}

TEST_F(HappyHours, EndInTime) {
  boss.does_all({"happyhour exp 10", "happyhour time 1"});
  EXPECT_THAT(wait(80), HasSubstr("Happy hour is over."));
}

TEST_F(HappyHours, HaveNoBonusPastTheLimit) {
  EXPECT_THAT(boss.does("happyhour exp 1001"), HasSubstr("a number up to 1000"));
}

}  // namespace
}  // namespace riffle::test

#include "tests/world/staff/changing.hpp"

namespace riffle::test {

/// Mia, who reads the syslog, is out of sight of the others.
class Syslog : public StaffAtWork {
 protected:
  Syslog() {
    mia.does_all({"north", "syslog normal"});
    game.forget_output();
  }
};
INSTANTIATE_TEST_SUITE_P(Both, Syslog, kBothRulesets);

TEST_P(Syslog, TellsOfComingsAndGoings) {
  game.apply(world::LinkLost{bram.id});
  game.join("Bram").does("quit");
  game.join("Bram");
  game.join("Cyd");
  EXPECT_THAT(mia.reads(), ElementsAre("[ Bram has lost the link. ]", "[ Bram has a link again. ]",
                                       "[ Bram has left the game. ]", "[ Bram has logged in. ]",
                                       "[ Cyd has come as a new character. ]"));
  EXPECT_THAT(ada.reads(), Not(Contains(StartsWith("[ "))));
}

TEST_P(Syslog, WhenBriefLeavesOutLogouts) {
  EXPECT_EQ(mia.does("syslog brief"), "Your syslog is brief.");
  bram.does("quit");
  game.join("Bram");
  EXPECT_THAT(mia.reads(), ElementsAre("[ Bram has logged in. ]"));
}

TEST_P(Syslog, TellsOfANewLevel) {
  game.order("advance bram 3");
  EXPECT_THAT(mia.reads(), ElementsAre("[ Bram has reached level 3. ]"));
}

TEST_P(Syslog, TellsOfADeath) {
  ada.does_all({"set otter damage 50d1", "set otter level 30", "set otter maxhit 900", "set otter hit 900"});
  bram.does("kill otter");
  game.advance(seconds(60));
  EXPECT_THAT(mia.reads(), Contains(testing::ContainsRegex("Bram was killed by .* otter at ")));
}

TEST_P(Syslog, ShowsTheStaffsCommandsOnlyToAnAdminAndWithoutTheirWords) {
  mia.does("syslog on");
  ada.does("syslog on");
  mia.does("set bram gold 5");
  bram.does("force ada nod");
  EXPECT_THAT(ada.reads(), ElementsAre("[ Mia uses set. ]", "[ Bram is refused force. ]"));
  EXPECT_THAT(mia.reads(), IsEmpty());
}

TEST_P(Syslog, OutlastsAnUpgradeAndARestart) {
  game.upgrade();
  game.join("Cyd");
  EXPECT_THAT(read_soon(mia), HasSubstr("[ Cyd has come"));
  game.restart();
  mia = game.join("Mia");
  game.join("Cyd");
  EXPECT_THAT(read_soon(mia), HasSubstr("[ Cyd has logged in. ]"));
}

TEST_P(Syslog, EndsWithTheRole) {
  game.order("revoke mia");
  mia.reads();
  game.join("Cyd");
  EXPECT_THAT(mia.reads(), IsEmpty());
}

TEST_P(Syslog, RefusesAnUnknownWord) {
  EXPECT_EQ(mia.does("syslog loud"), "Usage: syslog [off | brief | normal | on]");
  EXPECT_EQ(mia.does("syslog"), "Your syslog is normal.");
}

}  // namespace riffle::test

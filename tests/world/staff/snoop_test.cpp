#include "tests/world/runs/runs.hpp"
#include "tests/world/scripts/scripted.hpp"
#include "tests/world/staff/changing.hpp"

namespace riffle::test {

class Snooping : public StaffAtWork {
 protected:
  Snooping() {
    mia.does_all({"north", "snoop bram"});
    game.forget_output();
  }

  /// What Mia is shown when Bram types this.
  std::string seen_of(const std::string& line) {
    bram.does(line);
    return read_soon(mia);
  }
};
INSTANTIATE_TEST_SUITE_P(Both, Snooping, kBothRulesets);

TEST_P(Snooping, ShowsWhatIsTypedAndRead) {
  EXPECT_THAT(seen_of("say Hello."), StartsWith("% > say Hello.\n% You say"));
}

TEST_P(Snooping, MarksEveryLine) {
  bram.does("score");
  EXPECT_THAT(mia.reads(), AllOf(testing::SizeIs(testing::Gt(2U)), testing::Each(StartsWith("% "))));
}

TEST_P(Snooping, ShowsNothingThatMayBeAPassword) {
  bram.does("alias c connect bram $1");
  mia.reads();
  for (const char* line : {"connect bram tallow", "conect bram tallow", "c tallow", "tallow", "alias",
                           "alias d connect bram tallow", "set bram password tallow"})
    EXPECT_EQ(seen_of(line), "% > (not shown)") << line;
  EXPECT_THAT(seen_of("nod"), StartsWith("% > nod"));
}

TEST_P(Snooping, EndsWhenAsked) {
  EXPECT_EQ(mia.does("snoop"), "You no longer snoop on Bram.");
  EXPECT_EQ(seen_of("nod"), "");
  EXPECT_EQ(mia.does("snoop"), "You are snooping on nobody.");
}

TEST_P(Snooping, EndsWhenThePlayerLeaves) {
  EXPECT_THAT(seen_of("quit"), HasSubstr("You no longer snoop on Bram."));
  game.join("Bram");
  EXPECT_EQ(seen_of("nod"), "");
}

TEST_P(Snooping, EndsWithTheSnoopersLink) {
  game.join("Mia").reads();
  EXPECT_EQ(seen_of("nod"), "");
}

TEST_P(Snooping, EndsWithTheRole) {
  game.order("revoke mia");
  game.order("grant mia moderator");
  EXPECT_THAT(mia.reads(), Contains("You no longer snoop on Bram."));
  EXPECT_EQ(seen_of("nod"), "");
}

TEST_P(Snooping, EndsWhenThePlayerBecomesAnEqual) {
  game.order("grant bram moderator");
  EXPECT_THAT(mia.reads(), Contains("You no longer snoop on Bram."));
}

TEST_P(Snooping, CanItselfBeSnoopedOn) {
  ada.does("snoop mia");
  bram.does("nod");
  EXPECT_THAT(ada.reads(), Contains("% % > nod"));
}

TEST_P(Snooping, OutlastsAnUpgrade) {
  game.upgrade();
  EXPECT_THAT(seen_of("nod"), HasSubstr("% > nod"));
}

TEST(SnoopingOnAQuestion, ShowsNeitherTheAnswerNorItsEcho) {
  Scenario game{chapel(trying("e.actor:tell('It is ' .. e.actor:ask('Your code?'))")), {}};
  auto ada = game.join("Ada");
  auto bram = game.join("Bram");
  game.order("grant ada admin");
  ada.does("snoop bram");
  bram.does("try");
  EXPECT_THAT(ada.reads(), Contains("% > try"));
  EXPECT_EQ(bram.does("4711"), "It is 4711");
  EXPECT_THAT(ada.reads(), ElementsAre("% > (not shown)"));
}

TEST_F(RunTest, ASnooperSeesTheGrid) {
  game.order("grant bram admin");
  bram.does("snoop ada");
  ada.does("pit");
  EXPECT_THAT(bram.reads(), Contains(AllOf(StartsWith("% "), HasSubstr("@"))));
}

TEST_F(RunTest, ASnooperSeesNothingOfTodaysDeal) {
  game.order("grant bram admin");
  ada.does("daily");
  EXPECT_THAT(bram.does("snoop ada"), HasSubstr("You will see nothing until they leave today's deal"));
  ada.does("look");
  EXPECT_THAT(bram.reads(), IsEmpty());
}

}  // namespace riffle::test

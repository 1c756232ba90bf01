#include "tests/world/circle/market.hpp"
#include "world/rulesets/circle/mechanics/checking.hpp"

namespace riffle::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

Lines warnings_about(const Zones& zones) {
  Lines lines;
  for (const world::Diagnostic& one : world::circle::check_world(*defs_of(zones)))
    lines.push_back(to_string(one));
  return lines;
}

TEST_F(Market, AWaitingTriggerGoesOnAfterARestart) {
  ada.does("do later");
  wait(5);
  restart();
  EXPECT_THAT(wait(20), HasSubstr("The bell rings."));
}

TEST_F(Market, AWaitingTriggerGoesOnAfterAReloadOfAnotherFile) {
  ada.does("do later");
  game.reload(market_with("8.toml", "Wet cobbles.", "Dry cobbles."));
  EXPECT_THAT(wait(25), HasSubstr("The bell rings."));
}

TEST_F(Market, AnEditedTriggerIsUsedAfterAReload) {
  game.reload(market_with("8.trg", "The bell swings.", "The rope creaks."));
  EXPECT_THAT(ada.does("do later"), HasSubstr("The rope creaks."));
}

TEST_F(Market, APlayersWordsAreNeverReadAsVariables) {
  EXPECT_THAT(ada.does("do repeat %actor.gold(500)% @R"), HasSubstr("You said: %actor.gold(500)% @R"));
  EXPECT_EQ(ada.does("gold"), "You have 0 gold.");
}

TEST_F(Market, ATriggersCommandIsNotTakenForASlipWithAPassword) {
  game.reload(market_with("8.trg", "do~", "pass~"));
  EXPECT_THAT(ada.does("pass repeat friend"), HasSubstr("You said: friend"));
}

TEST_F(Market, AnEndlessLoopIsStoppedAndLogged) {
  ada.does("do forever");
  wait(10);
  EXPECT_THAT(game.take_log(), Contains(testing::Field(&world::LogLine::text, HasSubstr("trigger 800"))));
  EXPECT_THAT(ada.does("do later"), HasSubstr("The bell swings."));
}

TEST_F(Market, ABuilderListsTheTriggersAtHand) {
  EXPECT_THAT(ada.does("trigger"), Not(HasSubstr("Does what a test asks")));
  game.order("grant ada builder");
  EXPECT_THAT(ada.does("trigger"), HasSubstr("800 Does what a test asks"));
}

TEST_F(Market, ABuilderSetsATriggerOff) {
  game.order("grant ada builder");
  EXPECT_THAT(ada.does("trigger 800 later"), HasSubstr("The bell swings."));
}

TEST_F(Market, SoundTriggersGetNoWarning) { EXPECT_THAT(warnings_about(market_zones()), IsEmpty()); }

TEST_F(Market, AnUnknownCommandIsFoundBeforeItRuns) {
  EXPECT_THAT(warnings_about(market_with("8.trg", "%echo% The bell rings.", "wring bell")),
              Contains(AllOf(HasSubstr("8.trg:22:"), HasSubstr(R"(a room has no command "wring")"))));
}

TEST_F(Market, AnUnknownFieldIsFoundBeforeItRuns) {
  EXPECT_THAT(warnings_about(market_with("8.trg", "actor.thirst", "actor.thurst")),
              Contains(HasSubstr(R"(nothing has the field "thurst")")));
}

TEST_F(Market, AVariableOfAnUnknownNameExcusesNoField) {
  EXPECT_THAT(warnings_about(market_with("8.trg", "nop %actor.thirst(0)%", "remote %arg% %actor.idd%")),
              Contains(HasSubstr(R"(nothing has the field "idd")")));
}

TEST_F(Market, ALoadOfNothingIsFoundBeforeItRuns) {
  EXPECT_THAT(warnings_about(market_with("8.trg", "obj %arg.cdr%", "obj 899")),
              Contains(HasSubstr("there is no item 899")));
}

}  // namespace
}  // namespace riffle::test

#include "tests/world/scripts/scripted.hpp"

namespace riffle::test {

using testing::HasSubstr;
using testing::StartsWith;

TEST(Picking, GivesThePositionOfANameByTheGamesGrammar) {
  EXPECT_EQ(value_of("e.actor:pick(e.args, { 'a red cloak', 'una lámpara' })", "LAMP"), "2");
  EXPECT_EQ(value_of("e.actor:pick(e.args, { 'a red cloak', 'a blue cloak' })", "2.cloak"), "2");
}

TEST(Picking, TakesThingsAsWellAsNames) {
  EXPECT_EQ(value_of("e.actor:pick(e.args, { 'a bell', e.place:items()[1] })", "candle"), "2");
}

TEST(Picking, AsksWhichIsMeantAndRefusesWhatIsNotThere) {
  const std::string refusal = "select(2, e.actor:pick(e.args, { 'a red cloak', 'a blue cloak' }))";
  EXPECT_EQ(value_of(refusal, "cloak"), "Do you mean a red cloak or a blue cloak?");
  EXPECT_THAT(value_of(refusal, "hat"), StartsWith("There is no \"hat\" to choose."));
  EXPECT_EQ(value_of(refusal), "Say which one you mean.");
  EXPECT_THAT(value_of("e.actor:pick('hat', 'hats')"), HasSubstr("pick needs a list"));
}

TEST(ItemsOwner, IsWhoeverLastHeldIt) {
  Scenario game{chapel(trying("e.actor:tell(tostring(e.place:items()[1].owner == e.actor.uid))")), {}};
  auto ada = game.join("Ada");
  auto bram = game.join("Bram");
  EXPECT_EQ(ada.does("try"), "false");
  ada.does_all({"get candle", "drop candle"});
  EXPECT_EQ(ada.does("try"), "true");
  EXPECT_THAT(bram.does("try"), testing::EndsWith("false"));
}

TEST(ItemsTag, NamesThatVeryItemInACommand) {
  EXPECT_THAT(
      outcome_of("e.actor:give_item('bead') local second = e.actor:give_item('bead') "
                 "e.actor:act('drop ' .. second.tag) e.actor:tell(second.holder and 'held' or 'down')"),
      testing::EndsWith("down"));
}

TEST(CreaturesState, TellsOfSleepAndOfAFight) {
  Scenario game{chapel("zone:command('try', function(e) local ada = world:player('Ada') "
                       "e.actor:tell(tostring(ada.is_awake) .. ' ' .. tostring(ada.is_fighting)) end)"),
                {}};
  auto ada = game.join("Ada");
  auto bram = game.join("Bram");
  ada.does("sleep");
  EXPECT_THAT(bram.does("try"), HasSubstr("false false"));
  ada.does_all({"wake", "stand", "kill monk"});
  EXPECT_THAT(bram.does("try"), HasSubstr("true true"));
}

}  // namespace riffle::test

#include "tests/world/scripts/scripted.hpp"

namespace riffle::test {

TEST(Operations, TellWhoIsHere) {
  EXPECT_EQ(
      value_of(
          "e.place:players()[1].name .. ', ' .. e.place:monsters()[1].id .. ', ' .. e.place:items()[1].name"),
      "Ada, a:monk, a candle");
}

TEST(Operations, TellTheExitsAndWhereTheyLead) {
  EXPECT_EQ(value_of("#e.place:exits() .. e.place:door('north') .. e.place:beyond('east').name"),
            "2lockedThe Yard");
}

TEST(Operations, TellTheHour) { EXPECT_EQ(value_of("world.hour .. tostring(world.is_night)"), "8false"); }

TEST(Operations, TheSameThingHasTheSameHandle) {
  EXPECT_EQ(value_of("({ [e.actor] = 'same' })[world:player('ada')]"), "same");
}

TEST(Operations, GoldIsTakenWholeOrNotAtAll) {
  EXPECT_THAT(outcome_of("e.actor:give_gold(5) e.actor:tell(tostring(e.actor:take_gold(6)) .. e.actor.gold)"),
              HasSubstr("false5"));
}

TEST(Operations, AnItemIsGivenFoundAndTaken) {
  EXPECT_THAT(outcome_of(R"(local a = e.actor
    a:give_item('bead'):move_to(a:give_item('bag'))
    a:tell(a:has_item('bead').holder.name .. tostring(a:take_item('bead')) .. tostring(a:has_item('bead'))))"),
              HasSubstr("a bagtruenil"));
}

TEST(Operations, HurtAndHeal) {
  EXPECT_THAT(outcome_of("e.actor:damage(9) e.actor:heal(2) e.actor:tell('At ' .. e.actor.health)"),
              HasSubstr("At 13"));
}

TEST(Operations, TeleportShowsTheNewPlace) {
  EXPECT_THAT(outcome_of("e.actor:teleport('vestry')"), HasSubstr("The Vestry"));
}

TEST(Operations, ADoorIsOpenedWithNoKey) {
  EXPECT_THAT(outcome_of("e.place:open_door('north') e.actor:act('north')"), HasSubstr("The Vestry"));
}

TEST(Operations, ActReturnsWhyItWasRefused) {
  EXPECT_THAT(value_of("select(2, e.place:monsters()[1]:act('north'))"), HasSubstr("The door is closed."));
}

TEST(Operations, AScriptCannotUseABuildersRole) {
  Scenario game{chapel(trying("e.actor:act('spawn bead') e.actor:act('quit')")), {}};
  auto ada = game.join("Ada");
  game.order("grant ada admin");
  ada.does("try");
  EXPECT_EQ(game.count("a:bead"), 0);
  EXPECT_EQ(game.game().world().online.size(), 1);
}

TEST(Operations, NothingIsMovedFromAGuestToASavedPlayer) {
  Scenario game{
      chapel(trying("e.actor:tell(tostring(e.actor:give_item('bead'):move_to(world:player('ada'))))")), {}};
  auto ada = game.join("Ada");
  EXPECT_THAT(game.join("Guest1").does("try"), HasSubstr("false"));
  EXPECT_THAT(ada.does("inventory"), Not(HasSubstr("bead")));
}

TEST(Operations, DestroyingABagLeavesWhatAPlayerHadInIt) {
  Scenario game{
      chapel(trying(
          "local bag = e.actor:give_item('bag') e.actor:give_item('bead'):move_to(bag) bag:destroy()")),
      {}};
  game.join("Ada").does("try");
  EXPECT_EQ(game.count("a:bag"), 0);
  EXPECT_EQ(game.count("a:bead"), 1);
}

TEST(Operations, AMazeIsDealtAnewByItsSeed) {
  Scenario game{Zones{{"a.toml", "maze = { shape = 'square', size = [5, 5] }"}, {"a.lua", trying(R"(
    zone:deal(tonumber(e.args))
    local ways = {}
    for x = 0, 4 do ways[#ways + 1] = table.concat(room(('x%dy2'):format(x)):exits()) end
    zone.vars.ways = table.concat(ways, ' '))")}},
                {}};
  auto ada = game.join("Ada");
  const auto ways_after = [&](const char* line) {
    ada.does(line);
    return game.order("vars a");
  };
  const std::string first = ways_after("try 1");
  EXPECT_NE(ways_after("try 2"), first);
  EXPECT_EQ(ways_after("try 1"), first);
}

TEST(Operations, AMazesWallIsClosedAndOpenedFromBothSides) {
  Scenario game{Zones{{"a.toml", "maze = { shape = 'square', size = [2, 1] }"}, {"a.lua", trying(R"(
    room('x0y0'):close_wall('east')
    local closed = #room('x1y0'):exits()
    room('x0y0'):open_wall('east')
    e.actor:tell(closed .. ' then ' .. #room('x1y0'):exits()))")}},
                {}};
  EXPECT_THAT(game.join("Ada").does("try"), HasSubstr("0 then 1"));
}

TEST(StaleHandles, AreAClearError) {
  EXPECT_THAT(outcome_of("local bead = e.actor:give_item('bead') bead:destroy() e.actor:tell(bead.name)"),
              AllOf(HasSubstr("a.lua:1:"), HasSubstr("gone")));
}

TEST(StaleHandles, CanBeAskedAfterAWait) {
  Scenario game{chapel(trying("wait '1s' zone.vars.there = e.actor.exists")), {}};
  game.join("Ada").does_all({"try", "quit"});
  game.advance(seconds(2));
  EXPECT_THAT(game.order("vars a"), HasSubstr("there = false"));
}

TEST(FailingMidway, GivesBackWhatWasTaken) {
  Scenario game{chapel(trying("e.actor:take_item('candle') error('oops')")), {}};
  auto ada = game.join("Ada");
  ada.does_all({"get candle", "try"});
  EXPECT_THAT(ada.does("inventory"), HasSubstr("candle"));
  EXPECT_EQ(game.count("a:candle"), 1);
}

TEST(FailingMidway, GivesBackTheGiftThatSetItOff) {
  Scenario game{chapel("monster('monk'):on('given', function(e) e.item:destroy() error('oops') end)"), {}};
  auto ada = game.join("Ada");
  ada.does_all({"get candle", "give candle to monk"});
  EXPECT_THAT(ada.does("inventory"), HasSubstr("candle"));
  EXPECT_EQ(game.count("a:candle"), 1);
}

TEST(FailingMidway, TakesBackWhatWasGivenAndTheVarsThatGuardIt) {
  Scenario game{
      chapel(trying("e.actor:give_gold(5) e.actor:give_item('bead') e.actor.vars.paid = true error('oops')")),
      {}};
  game.join("Ada").does("try");
  EXPECT_EQ(game.all_gold(), 0);
  EXPECT_EQ(game.count("a:bead"), 0);
  EXPECT_THAT(game.order("vars ada"), Not(HasSubstr("paid")));
}

TEST(FailingMidway, GivesBackWhatWasTakenBeforeAWait) {
  Scenario game{chapel(trying("e.actor:take_item('candle') wait '1s' error('oops')")), {}};
  game.join("Ada").does_all({"get candle", "try"});
  EXPECT_EQ(game.count("a:candle"), 0);
  game.advance(seconds(2));
  EXPECT_EQ(game.count("a:candle"), 1);
}

TEST(FailingMidway, DoesNotUndoABargainFromBeforeAWait) {
  Scenario game{chapel(trying("e.actor:take_item('candle') e.actor:give_gold(5) wait '1s' error('oops')")),
                {}};
  game.join("Ada").does_all({"get candle", "try"});
  game.advance(seconds(2));
  EXPECT_EQ(game.count("a:candle"), 0);
  EXPECT_EQ(game.all_gold(), 5);
}

TEST(FailingMidway, GivesBackAPotion) {
  for (const std::string pause : {"", "wait '1s'"}) {
    Scenario game{Zones{{"a.toml", "items.potion.charges = 1\nspawn = [{ item = 'potion' }]\n[rooms.a]"},
                        {"a.lua", "item('potion'):on('used', function() " + pause + " error('oops') end)"}},
                  {}};
    auto ada = game.join("Ada");
    ada.does_all({"get potion", "use potion"});
    game.advance(seconds(2));
    EXPECT_THAT(ada.does("inventory"), HasSubstr("a potion")) << pause;
    EXPECT_EQ(game.count("a:potion"), 1) << pause;
  }
}

TEST(FailingMidway, RefundsNoOfferingThatOthersHaveBuiltOn) {
  Scenario game{chapel(trying("e.actor:take_item('candle') zone.vars.pot = 1 wait '1s' error('oops')")), {}};
  game.join("Ada").does_all({"get candle", "try"});
  game.order("vars a pot = 0");
  game.advance(seconds(2));
  EXPECT_EQ(game.count("a:candle"), 0);
}

TEST(FailingMidway, TakesNoGoldBackThatAPlayerWasMadeToSpend) {
  Scenario game{
      chapel(
          trying("e.actor.vars.paid = true e.actor:give_gold(9) e.actor:act('drop 9 gold') error('oops')")),
      {}};
  game.join("Ada").does("try");
  EXPECT_EQ(game.all_gold(), 9);
  EXPECT_THAT(game.order("vars ada"), HasSubstr("paid = true"));
}

TEST(FailingMidway, InABeforeHandlerRefuses) {
  Scenario game{chapel("zone:before('picked_up', function() error('oops') end)"), {}};
  auto ada = game.join("Ada");
  EXPECT_THAT(ada.does("get candle"), Not(HasSubstr("oops")));
  EXPECT_THAT(ada.does("inventory"), Not(HasSubstr("candle")));
}

TEST(PlayersText, IsNoColor) { EXPECT_EQ(value_of("e.args", "{red}hot{/} $name"), "{red}hot{/} $name"); }

TEST(PlayersText, IsNoPatternOnceItIsEscaped) {
  EXPECT_EQ(value_of("('abc'):find(string.escape(e.args))", ".*"), "nil");
  EXPECT_EQ(value_of("('a[c'):find(string.escape(e.args))", "["), "2");
}

TEST(PlayersText, LeavesTheScriptsOwnPatternsAlone) {
  EXPECT_EQ(value_of("('abc'):match('%a+')", "%a+"), "abc");
}

TEST(PlayersText, IsNoReplacementWhenAFunctionGivesIt) {
  EXPECT_EQ(value_of("(('a'):gsub('a', function() return e.args end))", "%0%9 (a.b)"), "%0%9 (a.b)");
}

TEST(Acting, AMonsterCanTalkToAnother) {
  EXPECT_EQ(outcome_of("e.place:spawn('rat'):act('talk monk')"), "A rat appears!");
}

TEST(PlayersText, IsNoSecondCommand) {
  EXPECT_THAT(outcome_of("e.actor:act('say ' .. e.args)", "hi; get candle"),
              AllOf(HasSubstr("hi; get candle"), Not(HasSubstr("You take"))));
}

TEST(QuietTeleport, ShowsTheTravelerTheRoomAndTellsNoWitnessAtEitherEnd) {
  Scenario game{chapel(trying("e.actor:teleport('yard', true)")), {}};
  auto ada = game.join("Ada");
  auto bo = game.join("Bo");
  auto cy = game.join("Cy");
  cy.does("east");
  bo.reads();
  EXPECT_THAT(ada.does("try"), HasSubstr("The Yard"));
  EXPECT_THAT(bo.reads(), testing::IsEmpty());
  EXPECT_THAT(cy.reads(), testing::IsEmpty());
}

}  // namespace riffle::test

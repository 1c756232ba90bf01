// Vaults hold items and gold out of the world.

#include "tests/world/scripts/vaulted.hpp"

namespace riffle::test {
namespace {

class ScriptVaults : public Strongroom {};

TEST_F(ScriptVaults, HoldAnItemWithAllThatIsInIt) {
  EXPECT_EQ(ada.does("store bag"), "done");
  EXPECT_THAT(ada.does("inventory"), Not(HasSubstr("bag")));
  EXPECT_EQ(tries("e.actor:tell(safe:items()[1]:items()[1].vars.blessed)"), "twice");
  EXPECT_EQ(ada.does("fetch"), "done");
  EXPECT_THAT(ada.does("look in bag"), HasSubstr("bead"));
}

TEST_F(ScriptVaults, TakeAndPayAllOfAnAmountOrNone) {
  EXPECT_EQ(ada.does("save 11"), "You have only 10 gold.");
  EXPECT_EQ(ada.does("save 7"), "done");
  EXPECT_EQ(ada.does("draw 8"), "There is not that much in keeping.");
  EXPECT_EQ(ada.does("draw 2"), "done");
  EXPECT_EQ(ada.does("ledger"), "5");
  EXPECT_THAT(ada.does("inventory"), HasSubstr("Gold: 5"));
}

TEST_F(ScriptVaults, ExistOnlyWhileTheyHoldSomething) {
  ada.does("save 0");
  EXPECT_EQ(vaults(), 0);
  ada.does_all({"save 3", "store bag", "draw 3"});
  EXPECT_EQ(vaults(), 1);
  ada.does("fetch");
  EXPECT_EQ(vaults(), 0);
}

TEST_F(ScriptVaults, BurnAFee) {
  ada.does("save 10");
  EXPECT_EQ(tries("e.actor:tell(tostring(safe:burn_gold(11)) .. ' ' .. tostring(safe:burn_gold(4)))"),
            "false true");
  EXPECT_EQ(game.all_gold(), 6);
}

TEST_F(ScriptVaults, PassThingsToEachOther) {
  ada.does_all({"save 10", "store bag"});
  EXPECT_EQ(tries(R"(local lot, bag = vault('lot', 7), safe:items()[1]
    safe:withdraw(bag, lot) safe:withdraw_gold(lot, 4)
    e.actor:tell(table.concat({ vault('bank:lot', '7').gold, lot.count, vault('lot', 8).count, tostring(bag.vault == lot) }, ' ')))"),
            "4 1 0 true");
  EXPECT_EQ(ada.does("ledger"), "6");
}

TEST_F(ScriptVaults, HandOutOnlyWhatTheyHold) {
  ada.does("store bag");
  EXPECT_EQ(tries("say(e, vault('other'):withdraw(safe:items()[1], e.actor))"),
            "That is no longer within your reach.");
}

TEST_F(ScriptVaults, RefuseWhatIsWorn) {
  ada.does_all({"make helm", "wear helm"});
  EXPECT_EQ(ada.does("store helm"), "Remove the helm first.");
}

TEST_F(ScriptVaults, RefuseWhatIsFixed) {
  Zones zones = strongroom("say(e, safe:deposit(e.place:spawn(e.args, true)))");
  zones["bank.toml"] += "\n[items.altar]\nfixed = true";
  game.reload(zones);
  EXPECT_EQ(ada.does("try altar"), "That cannot be done with the altar.");
  EXPECT_EQ(ada.does("try anvil"), "done");
}

TEST_F(ScriptVaults, RefuseGoldThatAGoalIsStillOwed) {
  Zones zones = strongroom();
  zones["pit.toml"] = R"(private = true
back = 'a'
map = '<*.*'
goal = { kind = 'gold', gold = 20, pay = true }
legend.'*'.gold = 10)";
  game.reload(zones);
  ada.does_all({"pit", "l"});
  EXPECT_THAT(ada.does("save 11"), StartsWith("What you have collected here is not yours."));
  EXPECT_EQ(ada.does("save 10"), "done");
  EXPECT_THAT(ada.does("save 1"), StartsWith("What you have collected here is not yours."));
}

TEST_F(ScriptVaults, RefuseWhatAScriptGuardsEvenInABag) {
  for (const char* event : {"deposited", "dropped"}) {
    Zones zones = strongroom();
    zones["bank.lua"] += fmt::format("item('bead'):before('{}', function() return 'It clings.' end)", event);
    game.reload(zones);
    EXPECT_EQ(ada.does("store bag"), "It clings.") << event;
  }
}

TEST_F(ScriptVaults, AreNoBusinessOfThoseWhoForbidLittering) {
  Zones zones = strongroom();
  zones["bank.lua"] += R"(world:before('dropped', function() return 'No litter.' end)
    world:on('deposited', function(e) e.actor:tell('Noted: ' .. e.item.name) end))";
  game.reload(zones);
  EXPECT_EQ(ada.does("store bag"), "done\nNoted: a bag");
}

TEST_F(ScriptVaults, TakeNothingThatAGuardHasDestroyed) {
  Zones zones = strongroom();
  zones["bank.lua"] += "item('bag'):before('deposited', function(e) e.self:destroy() end)";
  game.reload(zones);
  EXPECT_EQ(ada.does("store bag"), "That is no longer within your reach.");
}

TEST_F(ScriptVaults, RefuseWhatABuilderHasConjured) {
  Scenario::Player bob = game.join("Bob");
  game.order("grant bob builder a");
  game.reload([] {
    Zones zones = strongroom();
    zones["a.toml"] += "\nitems.crown = {}";
    return zones;
  }());
  bob.does("spawn crown");
  EXPECT_EQ(bob.does("store crown"), "That cannot be done with the crown.");
}

TEST_F(ScriptVaults, KeepWhatACreatureCannotCarry) {
  ada.does_all({"make anvil", "store anvil", "make anvil"});
  EXPECT_EQ(tries("e.actor:tell(tostring(e.actor:can_carry(safe:items()[1])))"), "false");
  EXPECT_EQ(ada.does("fetch"), "The anvil is too heavy for you to carry.");
  ada.does("drop anvil");
  EXPECT_EQ(ada.does("try"), "true");
}

TEST_F(ScriptVaults, NameAnItemAsItsViewerSeesIt) {
  Zones zones = strongroom();
  zones["bank.lua"] += "item('anvil'):on('described', function(e) e.view.name = 'a lump' end)";
  game.reload(zones);
  ada.does_all({"make anvil", "store anvil", "make anvil"});
  EXPECT_EQ(ada.does("fetch"), "The lump is too heavy for you to carry.");
  EXPECT_THAT(ada.does("ship ada"), HasSubstr("Waiting until you can carry more: a lump."));
  EXPECT_THAT(ada.does("drop lump"), HasSubstr("Delivered to you: a lump."));
}

TEST_F(ScriptVaults, TakePartOfABundleWhichJoinsTheRestAgain) {
  ada.does("make arrow");
  tries("safe:deposit(e.actor:has_item('arrow'):split(3))");
  EXPECT_EQ(ada.does("ledger"), "0, an arrow (3)");
  EXPECT_EQ(tries("local part = safe:items()[1] safe:withdraw(part, e.actor) e.actor:tell(part.name)"),
            "an arrow (3)");
  EXPECT_THAT(ada.does("inventory"), HasSubstr("(10)"));
}

TEST_F(ScriptVaults, SplitABundleThatTheyHold) {
  ada.does_all({"make arrow", "store arrow"});
  tries("safe:withdraw(safe:items()[1]:split(4), e.actor)");
  EXPECT_EQ(ada.does("ledger"), "0, an arrow (6)");
  EXPECT_THAT(tries("safe:items()[1]:split(7)"),
              HasSubstr("split needs a whole number from 1 to 6, and got 7"));
}

TEST_F(ScriptVaults, KeepTheAlterationsOfASplitBundleInBothParts) {
  ada.does("make arrow");
  tries(R"(local arrows = e.actor:has_item('arrow')
    arrows:set { name = 'a barbed dart', value = 70 }
    safe:deposit(arrows:split(3)))");
  restart();
  EXPECT_EQ(tries("for _, it in ipairs { safe:items()[1], e.actor:has_item('arrow') } do "
                  "e.actor:tell(it.name .. ' ' .. it.value) end"),
            "a barbed dart (3) 70\na barbed dart (7) 70");
  ada.does("fetch");
  EXPECT_THAT(ada.does("inventory"), HasSubstr("a barbed dart (10)"));
}

TEST_F(ScriptVaults, LetAScriptDestroyAnItem) {
  ada.does("store bag");
  tries("safe:items()[1]:destroy()");
  EXPECT_EQ(game.count("bank:bead"), 0);
  EXPECT_EQ(vaults(), 0);
}

TEST_F(ScriptVaults, LetNothingOutButByAWithdrawal) {
  ada.does("store bag");
  EXPECT_THAT(tries("safe:items()[1]:move_to(e.actor)"), HasSubstr("lies in a vault; withdraw it first"));
  EXPECT_EQ(ada.does("ledger"), "0, a bag");
}

TEST_F(ScriptVaults, HoldBackAnItemsTimerUntilItIsOut) {
  Zones zones = strongroom("e.actor:has_item('bag'):after('2s', 'tick')");
  zones["bank.lua"] += "item('bag'):timer('tick', function(e) e.self.holder:tell('Tick.') end)";
  game.reload(zones);
  ada.does_all({"try", "store bag"});
  EXPECT_THAT(read_within(game, ada, seconds(5)), IsEmpty());
  ada.types("fetch");
  EXPECT_THAT(read_within(game, ada, seconds(1)), Contains("Tick."));
}

TEST_F(ScriptVaults, NeedANameAKeyAndAZone) {
  EXPECT_THAT(tries("vault('lot', e.nobody)"), HasSubstr("needs a key that is a whole number"));
  EXPECT_THAT(tries("vault('lot', 1.5)"), HasSubstr("needs a whole number"));
  EXPECT_THAT(tries("vault('bnak:lot'):deposit_gold(e.actor, 1)"), HasSubstr("there is no zone bnak"));
  EXPECT_THAT(tries("safe:deposit_gold(e.actor, -1)"), HasSubstr("needs a whole number from 0"));
  EXPECT_THAT(tries("safe:deposit(e.actor)"), HasSubstr("deposit needs an item"));
}

TEST_F(ScriptVaults, AreShownByWhere) {
  ada.does("store bag");
  EXPECT_THAT(game.order("where bead"), HasSubstr("in the vault bank:safe"));
}

class FewVaults : public Strongroom {
 protected:
  FewVaults() : Strongroom({.vaults = 3, .vaults_per_player = 2, .vault_items = 1}) {}
};

TEST_F(FewVaults, AreOpenedByOnePlayer) {
  EXPECT_EQ(tries("for key = 1, 2 do vault('lot', key):deposit_gold(e.actor, 1) end"), "");
  restart();
  EXPECT_THAT(tries("vault('lot', 3):deposit_gold(e.actor, 1)"),
              HasSubstr("Ada has opened 2 of the vaults of bank already (limits.vaults_per_player)"));
  EXPECT_EQ(
      tries("vault('lot', 1):withdraw_gold(e.actor, 1) say(e, vault('lot', 3):deposit_gold(e.actor, 1))"),
      "done");
  EXPECT_EQ(game.all_gold(), 10);
}

TEST_F(FewVaults, AreInOneZone) {
  tries("for key = 1, 2 do vault('lot', e.actor.name .. key):deposit_gold(e.actor, 1) end");
  Scenario::Player bob = game.join("Bob");
  bob.does_all({"kit", "try"});
  EXPECT_THAT(script_log(game), HasSubstr("the zone bank has 3 vaults already (limits.vaults)"));
  EXPECT_THAT(bob.does("inventory"), HasSubstr("Gold: 10"));
}

TEST_F(FewVaults, HoldOnlySoManyItems) {
  ada.does_all({"store bag", "make helm"});
  EXPECT_EQ(ada.does("store helm"), "There is no room for any more.");
}

}  // namespace
}  // namespace riffle::test

// Whatever becomes of a handler, a zone or the server, each item and coin that went by a vault is there once.

#include "tests/world/scripts/vaulted.hpp"
#include "world/base/words.hpp"

namespace riffle::test {
namespace {

constexpr const char* kDepositing = "safe:deposit(e.actor:has_item('bag')) safe:deposit_gold(e.actor, 7) ";

class VaultKeeping : public Strongroom {
 protected:
  void TearDown() override {
    EXPECT_EQ(game.count("bank:bag"), 1);
    EXPECT_EQ(game.count("bank:bead"), 1);
    EXPECT_EQ(game.all_gold(), 10);
  }

  void expect_all_with(Scenario::Player& player) {
    EXPECT_THAT(player.does("inventory"), AllOf(HasSubstr("bag"), HasSubstr("Gold: 10")));
    EXPECT_EQ(vaults(), 0);
  }

  Scenario::Player bob = game.join("Bob");
};

TEST_F(VaultKeeping, LastsThroughARestartAndAnUpgrade) {
  ada.does_all({"store bag", "save 10"});
  restart();
  game.upgrade();
  ada.does_all({"fetch", "draw 10"});
  expect_all_with(ada);
}

TEST_F(VaultKeeping, OutlastsTheDepositor) {
  ada.does_all({"store bag", "save 10"});
  game.apply(world::Erased{ada.id, "Gone."});
  game.restart();
  ASSERT_EQ(game.game().world().player(ada.id), nullptr);
  bob = game.join("Bob");
  bob.does_all({"fetch", "draw 10"});
  expect_all_with(bob);
}

TEST_F(VaultKeeping, OutlastsTheDefinitionOfAnItemThatNoPlayerHasHeld) {
  tries("safe:deposit(e.place:spawn('helm', true))");
  Zones zones = strongroom();
  zones["bank.toml"] = world::replaced(zones["bank.toml"], "helm = { wear = 'head' }", "");
  game.reload(zones);
  restart();
  ada.does("fetch");
  EXPECT_THAT(ada.does("wear helm"), HasSubstr("helm"));
  EXPECT_THAT(ada.does("inventory"), HasSubstr("a helm"));
}

TEST_F(VaultKeeping, SleepsWhileItsZoneIsMissing) {
  ada.does_all({"store bag", "save 10"});
  Zones zones = strongroom();
  zones.erase("bank.toml");
  zones.erase("bank.lua");
  game.reload(zones);
  restart();
  EXPECT_THAT(game.order("zones"), HasSubstr("missing; asleep: 1 vault"));
  EXPECT_THAT(game.order("forget bank"), HasSubstr("Its vaults are kept"));
  game.reload(strongroom());
  ada.does_all({"fetch", "draw 10"});
  expect_all_with(ada);
}

TEST_F(VaultKeeping, UndoesTheDepositsOfAHandlerThatFails) {
  EXPECT_THAT(tries(std::string{kDepositing} + "safe:burn_gold(2) error('oops')"), HasSubstr("oops"));
  expect_all_with(ada);
}

TEST_F(VaultKeeping, UndoesWithdrawalsToWhomeverTheyWent) {
  game.join("Cy").does("quit");
  ada.does_all({"store bag", "save 10"});
  for (const char* to : {"e.actor", "who 'bob'", "who 'cy'", "vault 'other'", "e.place:spawn('otter')"}) {
    EXPECT_THAT(tries(fmt::format("local to = {} assert(safe:withdraw(safe:items()[1], to)) "
                                  "assert(safe:withdraw_gold(to, 10)) error('oops')",
                                  to)),
                HasSubstr("oops"));
    EXPECT_EQ(ada.does("ledger"), "10, a bag") << to;
    EXPECT_EQ(vaults(), 1) << to;
  }
}

TEST_F(VaultKeeping, UndoesWhatWasSentAndPaid) {
  bob.does("quit");
  EXPECT_THAT(tries("who('bob'):send_item(e.actor:has_item('bag')) who('bob'):pay(5) error('oops')"),
              HasSubstr("oops"));
  expect_all_with(ada);
}

TEST_F(VaultKeeping, PutsTogetherWhatAFailedHandlerDestroyed) {
  ada.does("store bag");
  tries("safe:items()[1]:destroy() error('oops')");
  EXPECT_EQ(tries("e.actor:tell(safe:items()[1]:items()[1].vars.blessed)"), "twice");
}

TEST_F(VaultKeeping, LeavesNoPartOfABundleThatAFailedHandlerGave) {
  EXPECT_THAT(tries("assert(safe:deposit(e.actor:give_item('arrow'):split(3))) error('oops')"),
              HasSubstr("oops"));
  EXPECT_EQ(game.count("bank:arrow"), 0);
}

TEST_F(VaultKeeping, RefundsAWaitingHandlersDepositsAtARestart) {
  tries(std::string{kDepositing} + "wait '5s'");
  EXPECT_EQ(ada.does("ledger"), "7, a bag");
  restart();
  expect_all_with(ada);
}

TEST_F(VaultKeeping, GivesBackAtARestartWhatAWaitingHandlerTookFromAVault) {
  ada.does_all({"store bag", "save 10"});
  for (const char* taking : {"safe:burn_gold(4)", "safe:withdraw_gold(vault 'till', 4)",
                             "safe:items()[1]:destroy()", "safe:withdraw(safe:items()[1], vault 'till')"}) {
    tries(std::string{taking} + " wait '5s' e.actor:give_item('helm')");
    ASSERT_NE(ada.does("ledger"), "10, a bag") << taking;
    restart();
    EXPECT_EQ(ada.does("ledger"), "10, a bag") << taking;
  }
}

TEST_F(VaultKeeping, StopsTheTimerThatAFailedHandlerPaidForFromAVault) {
  ada.does("save 10");
  Zones zones = strongroom("safe:burn_gold(1) e.actor:after('1s', 'prize') assert(e.args == 'well')");
  zones["bank.lua"] += "world:timer('prize', function(e) e.self:give_item('helm') e.self:give_gold(1) end)";
  game.reload(zones);
  ada.does("try badly");
  game.advance(seconds(2));
  EXPECT_EQ(game.count("bank:helm"), 0);
  ada.does("try well");
  game.advance(seconds(2));
  EXPECT_EQ(game.count("bank:helm"), 1);
}

TEST_F(VaultKeeping, RefundsOutsideTheRunThatTheDepositorHasBegun) {
  tries(std::string{kDepositing} + "wait '5s'");
  ada.does("pit");
  game.advance(seconds(6));
  EXPECT_THAT(ada.does("inventory"), AllOf(Not(HasSubstr("bag")), HasSubstr("Gold: 0")));
  game.order("transfer ada a");
  expect_all_with(ada);
}

TEST_F(VaultKeeping, RefundsOnlyWhatNobodyHasWithdrawnSince) {
  tries(std::string{kDepositing} + "wait '5s' error('oops')");
  bob.does_all({"fetch", "draw 5"});
  game.advance(seconds(6));
  EXPECT_THAT(bob.does("inventory"), AllOf(HasSubstr("bag"), HasSubstr("Gold: 5")));
  EXPECT_THAT(ada.does("inventory"), HasSubstr("Gold: 5"));
}

TEST_F(VaultKeeping, RefundsNoItemWhosePriceWasDrawnFromAnotherVault) {
  tries("vault('till'):deposit_gold(e.actor, 10)");
  tries(
      "vault('shelf'):deposit(e.actor:has_item('bag')) vault('till'):withdraw_gold(safe, 10) wait '5s' "
      "e.actor:tell('Sold.')");
  ada.does_all({"draw 10", "quit"});
  game.advance(seconds(6));
  EXPECT_THAT(game.join("Ada").does("inventory"), AllOf(Not(HasSubstr("bag")), HasSubstr("Gold: 10")));
}

TEST_F(VaultKeeping, RefundsNoPriceWhoseItemWasFetchedFromAnotherVault) {
  tries("vault('shelf'):deposit(e.actor:has_item('bag'))");
  tries(
      "local shelf = vault 'shelf' shelf:deposit_gold(e.actor, 10) shelf:withdraw(shelf:items()[1], safe) "
      "wait '5s'");
  ada.does("fetch");
  restart();
  EXPECT_THAT(ada.does("inventory"), AllOf(HasSubstr("bag"), HasSubstr("Gold: 0")));
}

TEST_F(VaultKeeping, RefundsWhatWasOnlyPassedFromVaultToVault) {
  tries(std::string{kDepositing} +
        "safe:withdraw(safe:items()[1], vault 'other') safe:withdraw_gold(vault 'other', 7) wait '5s'");
  restart();
  expect_all_with(ada);
}

TEST_F(VaultKeeping, RefundsNoDepositThatWasBookedAndDrawnSince) {
  for (const std::string account :
       {"store('accounts'):set(1, tonumber(e.args))", "e.actor.vars.due = tonumber(e.args)"}) {
    tries("");
    ada.does("save 5");
    Zones zones = strongroom("safe:deposit_gold(e.actor, 5) " + account + " wait '5s'");
    zones["bank.lua"] +=
        "world:command('settle', function(e) safe:withdraw_gold(e.actor, 5) " + account + " end)";
    game.reload(zones);
    ada.does_all({"try 5", "settle 0"});
    restart();
    EXPECT_EQ(ada.does("ledger"), "5") << account;
    ada.does("draw 5");
  }
}

TEST_F(VaultKeeping, RefundsAtAReloadAllWhoAddedToOneRow) {
  tries("safe:deposit_gold(e.actor, 5) local pot = store 'pot' pot:set(1, (pot:get(1) or 0) + 5) wait '5s'");
  ada.does("try");
  ASSERT_EQ(ada.does("ledger"), "10");
  EXPECT_EQ(tries("e.actor:tell(store('pot').count)").back(), '0');
  expect_all_with(ada);
}

TEST_F(VaultKeeping, LetsASaleStandOnceSomeOfItsBundleIsSoldOn) {
  ada.does_all({"make arrow", "save 10"});
  Zones zones = strongroom("safe:deposit(e.actor:has_item('arrow')) e.actor:give_item('helm') wait '5s'");
  zones["bank.lua"] +=
      "world:command('pluck', function(e) safe:withdraw(safe:items()[1]:split(9), e.actor) end)";
  game.reload(zones);
  ada.does("try");
  bob.does("pluck");
  restart();
  EXPECT_THAT(ada.does("inventory"), AllOf(HasSubstr("helm"), Not(HasSubstr("arrow"))));
}

TEST_F(VaultKeeping, LetsASaleStandOnceItsHandlerWaits) {
  ada.does("store bag");
  bob.does("quit");
  tries(
      "safe:deposit_gold(e.actor, 10) safe:withdraw_gold(who 'bob', 10) safe:withdraw(safe:items()[1], "
      "e.actor) wait '5s'");
  restart();
  EXPECT_THAT(ada.does("inventory"), AllOf(HasSubstr("bag"), HasSubstr("Gold: 0")));
  EXPECT_THAT(game.join("Bob").does("inventory"), HasSubstr("Gold: 10"));
}

TEST_F(VaultKeeping, TakesBackAGiftFromACreationThatIsCutShort) {
  ada.does("save 10");
  Zones zones = strongroom();
  zones["bank.lua"] +=
      "world:on('created', function(e) safe:withdraw_gold(e.actor.character, 3) e.actor:ask('Well?') end)";
  game.reload(zones);
  Scenario::Player cy = game.join("Cy");
  cy.does("/back");
  restart();
  cy = game.join("Cy");
  cy.does("yes");
  EXPECT_THAT(cy.does("inventory"), HasSubstr("Gold: 3"));
  EXPECT_EQ(ada.does("ledger"), "7");
}

}  // namespace
}  // namespace riffle::test

// What is sent to a character is theirs at once, or waits until they can have it.

#include "tests/world/scripts/vaulted.hpp"

namespace riffle::test {
namespace {

/// The vault holds the bag and 10 gold.
class Deliveries : public Strongroom {
 protected:
  Deliveries() {
    ada.does_all({"store bag", "save 10"});
    bob.reads();
  }

  Scenario::Player bob = game.join("Bob");
};

TEST_F(Deliveries, ReachAPlayerWhoIsInTheGameAtOnce) {
  ada.does("ship bob");
  EXPECT_THAT(bob.reads(), ElementsAre("Delivered to you: a bag.", "Delivered to you: 10 gold."));
  EXPECT_THAT(bob.does("inventory"), AllOf(HasSubstr("bag"), HasSubstr("Gold: 10")));
}

TEST_F(Deliveries, WaitThroughRestartsForOneWhoIsAway) {
  bob.does_all({"make helm", "quit"});
  restart();
  EXPECT_EQ(ada.does("ship bob"), "done\ndone");
  EXPECT_THAT(game.order("where bead"), HasSubstr("waiting for Bob"));
  restart();
  bob = game.join("Bob");
  EXPECT_THAT(bob.reads(), Contains("Delivered to you: 10 gold, a bag."));
  EXPECT_THAT(bob.does("inventory"), AllOf(HasSubstr("helm"), HasSubstr("bag"), HasSubstr("Gold: 10")));
  EXPECT_EQ(vaults(), 0);
}

TEST_F(Deliveries, WaitUntilTheyCanBeCarried) {
  ada.does_all({"make anvil", "store anvil"});
  bob.does("make anvil");
  ada.does("ship bob");
  EXPECT_THAT(bob.reads(), Contains("Waiting until you can carry more: an anvil."));
  bob.does("quit");
  bob = game.join("Bob");
  EXPECT_THAT(bob.reads(), Contains("Waiting until you can carry more: an anvil."));
  EXPECT_THAT(bob.does("drop anvil"), HasSubstr("Delivered to you: an anvil."));
}

TEST_F(Deliveries, WaitOutsideARun) {
  bob.does("pit");
  ada.does("ship bob");
  EXPECT_THAT(bob.reads(), Contains("Waiting for you outside: a bag."));
  EXPECT_THAT(bob.does("inventory"), AllOf(Not(HasSubstr("bag")), HasSubstr("Gold: 0")));
  game.order("transfer bob a");
  EXPECT_THAT(bob.does("inventory"), AllOf(HasSubstr("bag"), HasSubstr("Gold: 10")));
}

TEST_F(Deliveries, ComeStraightFromAPlayersHandsAndAsNewGold) {
  bob.does("quit");
  ada.does("make helm");
  tries("who('bob'):send_item(e.actor:has_item('helm')) who('bob'):pay(5)");
  EXPECT_THAT(game.join("Bob").reads(), Contains("Delivered to you: 5 gold, a helm."));
  EXPECT_EQ(game.count("bank:helm"), 1);
}

TEST_F(Deliveries, CannotBeTakenBackByAScript) {
  bob.does("quit");
  EXPECT_THAT(tries("local bag = safe:items()[1] safe:withdraw(bag, who 'bob') wait '1s' safe:deposit(bag)"),
              IsEmpty());
  game.advance(seconds(2));
  EXPECT_THAT(script_log(game), HasSubstr("has been sent to a player"));
  EXPECT_THAT(game.join("Bob").does("inventory"), HasSubstr("bag"));
}

TEST_F(Deliveries, OutlastTheSenderButGoWithTheReceiver) {
  bob.does("quit");
  ada.does("ship bob");
  game.apply(world::Erased{ada.id, "Gone."});
  EXPECT_EQ(game.count("bank:bead"), 1);
  game.apply(world::Erased{bob.id, "Gone."});
  EXPECT_EQ(game.count("bank:bead"), 0);
  EXPECT_EQ(vaults(), 0);
}

}  // namespace
}  // namespace riffle::test

#include "tests/world/building/site.hpp"
#include "world/tools/playtest/playing.hpp"

namespace riffle::test {
namespace {

class ClosedZone : public Site {
 protected:
  ClosedZone() {
    add_to("farm.toml",
           "[[spawn]]\nitem = 'egg'\nat = 'barn'\n[[effects]]\ngive_gold = 5\ngive_experience = 70\nset_flag "
           "= 'was_here'\n");
    game.order("closezone farm");
  }

  /// As an admin with a shell would, while the server is down.
  void restart_with_it_open() {
    zones["farm.toml"] = world::spliced(zones["farm.toml"], {{world::Splice::Kind::remove, {"closed"}}});
    restart();
  }
};

TEST_F(ClosedZone, KeepsPlayersOut) {
  EXPECT_EQ(ada.does("north"), "That part of the world is not open yet.");
}

TEST_F(ClosedZone, OpensWithNothingThatItsBuildersLeft) {
  bob.does_all({"north", "populate hen", "kill hen"});
  game.advance(seconds(5));
  ASSERT_THAT(bob.does("look"), HasSubstr("corpse"));
  game.order("openzone farm");
  EXPECT_THAT(bob.does("look"), Not(HasSubstr("corpse")));
}

TEST_F(ClosedZone, OpensStocked) {
  game.order("openzone farm");
  EXPECT_EQ(game.count("farm:egg"), 1);
}

class PetInAClosedZone : public ClosedZone {
 protected:
  PetInAClosedZone() {
    add_to("farm.toml", "[[spawn]]\nmonster = 'hen'\nat = 'barn'\n");
    add_to("farm.lua", "monster('hen'):command('tame', function(e) e.self:follow(e.actor) end)");
    game.order("reset farm");
  }

  void lead_hen_to_yard(Scenario::Player& tamer) {
    tamer.does_all({"north", "east", "tame", "west"});
    game.advance(seconds(5));
    ASSERT_THAT(tamer.does("look"), AllOf(HasSubstr("The Yard"), HasSubstr("hen")));
  }
};

TEST_F(PetInAClosedZone, GoesAsItOpensIfABuilderTamedIt) {
  lead_hen_to_yard(bob);
  game.order("openzone farm");
  EXPECT_THAT(bob.does("look"), Not(HasSubstr("hen")));
}

TEST_F(PetInAClosedZone, DoesNotFollowItsBuilderOut) {
  lead_hen_to_yard(bob);
  bob.does("south");
  game.advance(seconds(5));
  EXPECT_THAT(bob.does("look"), AllOf(HasSubstr("The Square"), Not(HasSubstr("hen"))));
}

TEST_F(ClosedZone, TellsOneWhoLosesTheirRightsWhyTheyAreMoved) {
  bob.does("north");
  game.order("revoke bob farm");
  EXPECT_THAT(bob.reads(), Contains(HasSubstr("now closed to you")));
}

TEST_F(ClosedZone, KeepsOutOneWhoFollowsItsBuilder) {
  ada.does("follow bob");
  bob.does("north");
  game.advance(seconds(1));
  EXPECT_EQ(zone_of(ada), "town");
}

TEST_F(ClosedZone, KeepsOutTheBuilderOfAnother) {
  game.order("grant ada builder cave");
  ada.does("north");
  EXPECT_EQ(zone_of(ada), "town");
}

TEST_F(ClosedZone, HasItsBuildersThingsWaitOutside) {
  bob.does_all({"get all", "north"});
  EXPECT_THAT(bob.does("inventory"), HasSubstr("You carry nothing."));
  bob.does("south");
  EXPECT_THAT(bob.does("inventory"), AllOf(HasSubstr("cup"), HasSubstr("Gold: 30")));
}

TEST_F(ClosedZone, LetsNothingThatWasGainedLeave) {
  bob.does_all({"north", "east", "get egg"});
  ASSERT_EQ(record_of(body_of(bob)).experience, 70);
  bob.does("recall");
  EXPECT_EQ(game.count("farm:egg"), 0);
  EXPECT_EQ(body_of(bob).amount(), 0);
  EXPECT_EQ(record_of(body_of(bob)).experience, 0);
  EXPECT_THAT(record_of(body_of(bob)).flags, IsEmpty());
}

TEST_F(ClosedZone, KeepsItsWordThroughARestart) {
  bob.does_all({"get cup", "north", "east", "get egg"});
  restart();
  bob.does("recall");
  EXPECT_THAT(bob.does("inventory"), AllOf(HasSubstr("cup"), Not(HasSubstr("egg"))));
}

TEST_F(ClosedZone, LeavesNoCorpse) {
  add_to("farm.toml", "[[rooms.barn.effects]]\ndamage = 1000\n");
  bob.does_all({"get cup", "north", "east"});
  EXPECT_EQ(zone_of(bob), "farm");
  bob.does("south");
  EXPECT_THAT(bob.does("inventory"), HasSubstr("cup"));
}

TEST_F(ClosedZone, GivesABuilderTheirLifeBackAsItOpens) {
  bob.does_all({"get cup", "north", "east", "get egg"});
  game.order("openzone farm");
  EXPECT_THAT(bob.does("inventory"), AllOf(HasSubstr("cup"), Not(HasSubstr("egg"))));
}

TEST_F(ClosedZone, OpensWithoutWhatWasConjuredOrDropped) {
  bob.does_all({"north", "spawn gold 500", "spawn basket", "drop 5 gold"});
  game.order("openzone farm");
  EXPECT_THAT(ada.does("north"), AllOf(HasSubstr("The Yard"), Not(HasSubstr("lies here"))));
}

TEST_F(ClosedZone, CanBeOpenedWhileItsBuilderIsAway) {
  bob.does_all({"get cup", "north", "east", "get egg", "drop 5 gold", "quit"});
  restart_with_it_open();
  EXPECT_THAT(bob.does("inventory"), AllOf(HasSubstr("cup"), Not(HasSubstr("egg")), HasSubstr("Gold: 0")));
  EXPECT_THAT(bob.does("look"), Not(HasSubstr("gold")));
}

TEST_F(ClosedZone, SendsPlayersHomeAsItCloses) {
  game.order("openzone farm");
  ada.does_all({"get cup", "north", "drop cup"});
  game.order("closezone farm");
  EXPECT_EQ(zone_of(ada), "town");
  EXPECT_THAT(ada.does("look"), HasSubstr("lost property"));
}

TEST_F(ClosedZone, SendsHomeOneWhoLeftTheGameInIt) {
  game.order("openzone farm");
  ada.does_all({"north", "quit"});
  game.order("closezone farm");
  EXPECT_EQ(zone_of(game.join("Ada")), "town");
}

TEST_F(ClosedZone, TurnsOutABuilderWhoseRightsAreRevoked) {
  bob.does_all({"get cup", "north"});
  game.order("revoke bob");
  EXPECT_EQ(zone_of(bob), "town");
  EXPECT_THAT(bob.does("inventory"), HasSubstr("cup"));
}

TEST_F(ClosedZone, ClosesTheInstancesOfAPrivateOne) {
  ada.does("down");
  game.order("closezone cave");
  EXPECT_EQ(zone_of(ada), "town");
}

TEST_F(ClosedZone, IsTestedAsIfItWereOpen) {
  EXPECT_TRUE(
      world::run_test({"farm.play", "Ada: east\nAda reads: The Barn\n"}, defs_of(zones), {.start = "town"})
          .holds());
}

TEST_F(ClosedZone, IsOpenedOnlyByAnAdmin) {
  EXPECT_EQ(bob.does("openzone farm"), "Only an admin may do that.");
}

}  // namespace
}  // namespace riffle::test

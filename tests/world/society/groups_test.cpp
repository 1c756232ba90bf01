#include "tests/world/play/play.hpp"
#include "world/engine/sight/paths.hpp"

namespace riffle::test {

/// Ada leads Bram. Cy is a stranger.
class Groups : public testing::Test {
 protected:
  Groups() {
    ada.does("group bram");
    bram.does("group ada");
  }

  world::Place place_of(const Scenario::Player& player) {
    return game.game().world().player(player.id)->place();
  }

  Scenario game{Zones{{"home.toml", R"(spawn = [{ monster = 'rat', at = 'home' }]
monsters.rat = { hp = 1, hostile = false, gold = 5 }
entrance = 'home'
rooms = { home.exits = { in = 'a', north = 'yard' }, yard.exits.south = 'home' })"},
                      {"a.toml", "private = true\nback = 'home'\nnext = 'b'\nmap = '<..+####+...>'"},
                      {"b.toml", "part_of = 'a'\nback = 'a'\nmap = '<..'"}},
                {.start = "home", .player_hittability = 100}};
  Scenario::Player ada = game.join("Ada");
  Scenario::Player bram = game.join("Bram");
  Scenario::Player cy = game.join("Cy");
};

TEST_F(Groups, OutlastARestartAndKeepTheirDungeon) {
  ada.does("in");
  game.restart();
  ada = game.join("Ada");
  bram = game.join("Bram");
  bram.does("in");
  EXPECT_EQ(place_of(ada).level, place_of(bram).level);
}

TEST_F(Groups, KeepAMemberWhoQuits) {
  bram.does("quit");
  EXPECT_THAT(ada.answer_to("group"), ElementsAre(AllOf(HasSubstr("Ada"), HasSubstr("(leader)")),
                                                  AllOf(HasSubstr("Bram"), HasSubstr("away"))));
}

TEST_F(Groups, OfGuestsEndWhenOneGoes) {
  auto one = game.join("Guestone");
  auto other = game.join("Guesttwo");
  one.does("group guesttwo");
  other.does_all({"group guestone", "quit"});
  EXPECT_THAT(one.does("group"), StartsWith("You are in no group."));
}

TEST_F(Groups, HaveAChannelThatNobodyElseHears) {
  bram.does("north");
  ada.does("gtell {red}this way");
  EXPECT_THAT(bram.reads(), Contains("[group] Ada: {red}this way"));
  EXPECT_THAT(cy.reads(), Not(Contains(HasSubstr("this way"))));
  EXPECT_EQ(cy.does("gtell hello"), "You are in no group.");
}

TEST_F(Groups, LetTheLeaderExpel) {
  ada.does("group expel bram");
  EXPECT_THAT(bram.reads(), Contains("Ada expels you from the group."));
  EXPECT_THAT(bram.does("group"), StartsWith("You are in no group."));
}

TEST_F(Groups, LetTheLeaderExpelOneWhoIsAway) {
  bram.does("quit");
  EXPECT_THAT(ada.does("group expel bram"), HasSubstr("Bram is expelled"));
}

TEST_F(Groups, LetNobodyElseExpel) {
  EXPECT_EQ(bram.does("group expel ada"), "Only the leader can do that, and that is Ada.");
}

TEST_F(Groups, PassTheLeadOnWhenTheLeaderLeaves) {
  ada.does("group cy");
  cy.does("group ada");
  ada.does("group leave");
  EXPECT_THAT(bram.reads(), Contains("You lead the group now."));
}

TEST_F(Groups, LetTheLeadBeHandedOn) {
  ada.does("group leader bram");
  EXPECT_THAT(bram.does("group expel ada"), HasSubstr("Ada is expelled"));
}

TEST_F(Groups, FollowAcrossAGridAndDownItsStairs) {
  bram.does("follow ada");
  ada.does_all({"in", "llllllllllll"});
  game.advance(seconds(1));
  EXPECT_EQ(world::distance(place_of(ada), place_of(bram)), 1);
  ada.does(">");
  game.advance(seconds(1));
  EXPECT_EQ(place_of(bram).level->key.zone, "b");
}

TEST_F(Groups, ShowAFollowerOneMapForAWalk) {
  bram.does("follow ada");
  ada.does("in");
  game.advance(seconds(1));
  bram.reads();
  ada.does("llllllllllll");
  game.advance(seconds(1));
  EXPECT_THAT(bram.reads(), Contains(HasSubstr("@")).Times(1));
}

TEST_F(Groups, KeepSeveralInvitationsOpen) {
  auto dov = game.join("Dov");
  ada.does_all({"group cy", "group dov"});
  EXPECT_EQ(cy.does("group ada"), "You join Ada's group.");
  EXPECT_EQ(dov.does("group ada"), "You join Ada's group.");
}

TEST_F(Groups, AreKnownByTheirLeaderWhoeverInvites) {
  bram.does("group cy");
  EXPECT_EQ(cy.does("group bram"), "You join Ada's group.");
}

TEST_F(Groups, TravelToAFriendWhoIsOutOfSight) {
  ada.does_all({"in", "lllllllllll"});
  bram.does_all({"in", "travel ada"});
  EXPECT_EQ(world::distance(place_of(ada), place_of(bram)), 1);
}

TEST_F(Groups, AloneMayFollowOneWhoRefusesFollowers) {
  ada.does("followers off");
  EXPECT_EQ(cy.does("follow ada"), "Ada does not want to be followed.");
  EXPECT_EQ(bram.does("follow ada"), "You now follow Ada.");
}

TEST_F(Groups, ShareAKillThatStrangersMustLeaveForAMinute) {
  ada.does("kill rat");
  EXPECT_THAT(cy.does("get all from corpse"), HasSubstr("That is Ada's kill"));
  EXPECT_THAT(bram.does("get all from corpse"), HasSubstr("5 gold"));
}

TEST_F(Groups, LoseTheirRightToAKillInTime) {
  ada.does("kill rat");
  game.advance(seconds(61));
  EXPECT_THAT(cy.does("get all from corpse"), HasSubstr("You take 5 gold"));
}

using Ignoring = Groups;

TEST_F(Ignoring, ShedsAFollower) {
  cy.does("follow ada");
  ada.does_all({"ignore cy", "north"});
  game.advance(seconds(1));
  EXPECT_NE(place_of(cy), place_of(ada));
}

TEST_F(Ignoring, HidesSteps) {
  ada.does("ignore cy");
  cy.does_all({"north", "south"});
  game.advance(seconds(1));
  EXPECT_THAT(ada.reads(), IsEmpty());
}

TEST_F(Ignoring, HidesMailThatCameBefore) {
  cy.does("mail ada you smell");
  ada.does("ignore cy");
  EXPECT_THAT(ada.does("mail"), Not(HasSubstr("smell")));
}

TEST(IdlePlayers, AreNoWallBetweenAMonsterAndItsQuarry) {
  Scenario game = corridor("<....M", R"(legend.M.monster = 'miser'
spawn = [{ item = 'bow', at = 'x0y0' }]
items.bow = { damage = 1, range = 8 }
monsters.miser = { hp = 100, damage = 1, behavior = 'hunt' })");
  auto ada = game.join("Ada");
  auto bram = game.join("Bram");
  ada.does("ll");
  bram.does_all({"get bow", "wield bow"});
  for (int shot = 0; shot < 6; ++shot) bram.does("shoot miser");
  EXPECT_THAT(bram.does("shoot miser"), HasSubstr("The miser hit you."));
}

}  // namespace riffle::test

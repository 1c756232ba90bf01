#include "tests/world/circle/market.hpp"
#include "tests/world/runs/runs.hpp"

namespace riffle::test {

class Stewarding : public testing::Test {
 protected:
  Stewarding() { game.order("grant ada admin"); }
  void TearDown() override { EXPECT_THAT(game.game().broken_invariants(), IsEmpty()); }

  Scenario game;
  Scenario::Player ada = game.join("Ada");
  Scenario::Player bram = game.join("Bram");
};

TEST_F(Stewarding, EachCommandChecksItsRoleAndIsAudited) {
  for (const std::string line :
       {"freeze cy", "thaw cy", "transfer cy", "adjust cy gold 1", "unseen", "unharmed", "reports"}) {
    game.take_audit();
    EXPECT_THAT(bram.does(line),
                testing::MatchesRegex("Only (an admin or a moderator|the staff) may do that."))
        << line;
    ada.does(line);
    EXPECT_THAT(game.take_audit(), ElementsAre(testing::FieldsAre("Bram", testing::_, false),
                                               testing::FieldsAre("Ada", line, true)));
  }
}

TEST_F(Stewarding, TransferBringsAPlayerToTheAdmin) {
  ada.does("north");
  EXPECT_THAT(ada.does("transfer bram"), HasSubstr("Bram is now at village:forge."));
  EXPECT_THAT(bram.reads(), AllOf(Contains("An admin has moved you."), Contains("The Forge")));
}

TEST_F(Stewarding, TransferMovesOneWhoIsAwayOutOfTheirInstance) {
  bram.does_all({"quest", "quit"});
  EXPECT_EQ(game.order("transfer bram village:vault"), "Bram is now at village:vault.");
  EXPECT_EQ(game.game().counts().instances, 0);
  game.restart();
  EXPECT_THAT(game.join("Bram").reads(), Contains("The Vault"));
}

TEST_F(Stewarding, TransferRefusesWhatIsNoSharedPlace) {
  EXPECT_THAT(game.order("transfer bram moon"), HasSubstr("There is no place, creature or item \"moon\""));
  EXPECT_THAT(game.order("transfer bram quest"), HasSubstr("That is a private adventure."));
}

TEST_F(Stewarding, AdjustSetsAddsAndTakesAndIsSaved) {
  EXPECT_EQ(game.order("adjust bram gold 50"), "Bram's gold was 0, and is now 50.");
  EXPECT_EQ(game.order("adjust bram gold +5"), "Bram's gold was 50, and is now 55.");
  game.restart();
  EXPECT_EQ(game.order("adjust bram gold -100"), "Bram's gold was 55, and is now 0.");
}

TEST_F(Stewarding, AdjustNeitherKillsNorOverfills) {
  EXPECT_THAT(game.order("adjust bram health 0"), HasSubstr("is now 1."));
  EXPECT_THAT(game.order("adjust bram health 999"), HasSubstr("is now 20."));
}

TEST_F(Stewarding, AdjustingExperienceChangesTheLevel) {
  game.order("adjust bram experience 100000");
  EXPECT_THAT(bram.does("score"), Not(HasSubstr("level 1\n")));
  game.order("adjust bram experience 0");
  EXPECT_THAT(bram.does("score"), AllOf(HasSubstr("level 1\n"), HasSubstr("Health: 20/20")));
}

TEST_F(Stewarding, AdjustRefusesWhatItCannotRead) {
  for (const char* line :
       {"adjust bram", "adjust bram luck 3", "adjust bram gold lots", "adjust bram gold -"})
    EXPECT_THAT(game.order(line), StartsWith("failed: Usage:")) << line;
}

TEST_F(RunTest, NothingIsAdjustedInARun) {
  ada.does("pit");
  EXPECT_THAT(game.order("adjust ada gold 500"), HasSubstr("is in a run"));
}

TEST_F(RunTest, ATransferOutOfARunGivesThePlayersOwnThingsBack) {
  ada.does_all({"get all", "pit", "dig"});
  game.order("transfer ada gate:yard");
  EXPECT_THAT(ada.does("inventory"), AllOf(HasSubstr("a cup"), Not(HasSubstr("gem"))));
}

TEST_F(RunTest, ARunThatIsBegunUnharmedIsMarked) {
  game.order("grant ada builder");
  ada.does_all({"unharmed", "pit"});
  EXPECT_TRUE(record_of(*game.game().world().player(ada.id)).run->marks.is_aided);
}

TEST_F(Stewarding, TheUnseenAreInNoRoomAndOnNoList) {
  ada.does("unseen");
  EXPECT_THAT(bram.does("look"), Not(HasSubstr("Ada")));
  EXPECT_THAT(bram.does("who"), AllOf(StartsWith("1 player"), Not(HasSubstr("Ada"))));
  EXPECT_THAT(bram.does("tell ada Hi"), StartsWith("Ada is not in the game."));
  EXPECT_THAT(bram.does("tell ad Hi"), Not(HasSubstr("Ada")));
}

TEST_F(Stewarding, TheUnseenComeAndGoUnnoticed) {
  ada.does("unseen");
  bram.reads();
  ada.does_all({"north", "south", "goto village:forge", "goto village:green", "quit"});
  game.join("Ada");
  EXPECT_THAT(bram.reads(), IsEmpty());
}

TEST_F(Stewarding, TheUnseenCanBeAnswered) {
  ada.does_all({"unseen", "tell bram Behave."});
  EXPECT_EQ(bram.does("reply Sorry."), "You tell Ada, \"Sorry.\"");
}

TEST_F(Stewarding, StaffSeeTheUnseen) {
  game.order("grant bram builder");
  ada.does("unseen");
  EXPECT_THAT(bram.does("who"), HasSubstr("(unseen)"));
}

TEST_F(Stewarding, NoMonsterHurtsTheUnharmedEvenIfTheyStrikeIt) {
  ada.does_all({"unharmed", "climb the wall", "kill ogre"});
  game.advance(seconds(60));
  EXPECT_THAT(ada.does("score"), HasSubstr("Health: 20/20"));
}

TEST_F(Market, NoImportedMonsterHurtsTheUnharmed) {
  game.order("grant ada builder");
  ada.does_all({"unharmed", "d", "n", "kill ogre"});
  EXPECT_THAT(wait(300), Not(HasSubstr("You have died.")));
}

TEST_F(Stewarding, BothEndWithTheRole) {
  ada.does_all({"unseen", "unharmed"});
  game.order("revoke ada");
  EXPECT_THAT(bram.does("look"), HasSubstr("Ada"));
  EXPECT_FALSE(record_of(*game.game().world().player(ada.id)).is_unharmed);
}

TEST_F(Stewarding, TheUnseenLeaveNoTrail) {
  ada.does("unseen");
  EXPECT_THAT(bram.does("track ada"), StartsWith("You find no trail"));
}

TEST_F(Stewarding, TheUnseenFollowUnnoticed) {
  ada.does("unseen");
  bram.reads();
  EXPECT_EQ(ada.does("follow bram"), "You now follow Bram.");
  EXPECT_THAT(bram.reads(), IsEmpty());
}

TEST_F(RunTest, TheUnseenWatchUnnoticed) {
  game.order("grant bram builder");
  bram.does("unseen");
  ada.does_all({"watchers on", "pit"});
  bram.types("watch ada");
  game.apply(world::KeysSettled{bram.id, false});
  game.advance({2});
  EXPECT_THAT(bram.reads(), Contains(HasSubstr("You see what Ada sees")));
  EXPECT_THAT(ada.reads(), IsEmpty());
}

TEST_F(Stewarding, NobodyIgnoresAnAdmin) {
  bram.does("ignore ada");
  ada.does_all({"tell bram Behave.", "mail bram Really."});
  EXPECT_THAT(bram.reads(), Contains(HasSubstr("Behave.")));
  EXPECT_THAT(bram.does("mail"), HasSubstr("Really."));
}

TEST_F(Stewarding, ATitleIsTakenAway) {
  bram.does("title sells gold");
  EXPECT_EQ(game.order("adjust bram title none"), "Bram has no title now.");
  EXPECT_THAT(ada.does("who"), Not(HasSubstr("gold")));
}

}  // namespace riffle::test
